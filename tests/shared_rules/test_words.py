import ast
from pathlib import Path

import pytest

import shared_rules
from companion import words
from shared_rules import games, moves, narration, phrases
from shared_rules.game_setup import BOT_LEVELS
from shared_rules.record import Record
from tests.shared_rules.kit import move, setup
from tests.shared_rules.random_games import any_record


def results(node):
    """The strings that an expression can come to."""
    if isinstance(node, ast.IfExp):
        return results(node.body) | results(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


def reasons_in_the_source():
    found = set()
    for path in Path(shared_rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in (
                "Illegal",
                "Malformed",
                "Unavailable",
            ):
                found |= results(node.args[0])
            elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "why":
                found |= results(node.value)
            elif isinstance(node, ast.FunctionDef) and "why_not" in node.name:
                found.update(*(results(end.value) for end in ast.walk(node) if isinstance(end, ast.Return)))
    return found


def told(game, rules, script, language="en"):
    played = Record(setup(game, 2, rules))
    for text in script.split(","):
        played.play(move(text))
    return narration.move(played.moves[-1], played.game, words.speaker(language))


def test_every_refusal_has_its_words():
    reasons = reasons_in_the_source()
    assert reasons >= {"too-low", "exact-now", "bad-count", "long-name", "big-file"}
    assert {"no-" + reason for reason in reasons} - words.KEYS == set()


def test_every_game_option_preset_move_and_level_has_its_words():
    keys = {*BOT_LEVELS[1:], *("preset-" + name for name, _, _ in games.presets())}
    keys |= {"told-" + moves.name(kind) for kind in moves.ALL} - {"told-verdict"}
    business = set(moves.BY_THE_TABLE) - {moves.LATER, moves.TAKE_SEAT}
    keys |= {prefix + moves.name(kind) for prefix in ("do-", "undo-") for kind in business}
    for game in games.GAMES:
        keys.add("game-" + game)
        for _, option, _, choices in games.load(game).all_options():
            keys |= {"rule-" + option, "about-" + option}
            assert len({phrases.choice(one, words.speaker()) for one in choices}) == len(choices)
    assert keys - words.KEYS == set()


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_every_move_of_random_games_is_told_as_a_sentence(language):
    say = words.speaker(language)
    for seed in range(60):
        for played, game in any_record(seed).steps():
            text = narration.move(played, game, say)
            assert text[-1] in ".!" and "{" not in text
            assert not game.undoable or phrases.undo(game, say)


def test_a_reveal_says_who_loses_what_and_why():
    assert told("mia", {"lives": 2}, "0 roll, 0 claim 66, 0 correct 21, 1 lift 12") == (
        "Player 2 lifts Player 1's Mia (was 66). The dice show 1 2: Mia. True! "
        "Player 2 loses 2 lives and is out."
    )
    assert told("liars-dice", {"dice": 2}, "0 roll, 0 claim 34, 1 lift 14/26", "de") == (
        "Spieler 2 deckt 3 × 4er von Spieler 1 auf. Die Würfel zeigen 1 4 | 2 6: 2 × 4er. Bluff! "
        "Spieler 1 verliert einen Würfel."
    )


def test_sips_are_told_only_when_asked_for_and_only_to_a_loser():
    sips = {"sips": True}
    assert told("mia", {}, "0 roll, 0 claim 21, 1 give-up").endswith("loses a life.")
    assert told("mia", sips, "0 roll, 0 claim 21, 1 give-up").endswith("Player 2 takes a drink.")
    assert told("common-hand", sips, "0 roll, 0 claim 900, 1 lift 12346").endswith("Player 1 takes a drink.")
    liars = sips | {"dice": 2, "exact": True}
    assert told("liars-dice", liars, "0 roll, 0 claim 14, 1 lift 34/26").endswith("2 takes three sips.")
    assert told("liars-dice", liars, "0 roll, 0 claim 14, 1 exact 34/26").endswith("keeps a full hand.")


def test_a_preset_is_known_by_its_rules_whatever_the_lives():
    for name, game, rules in games.presets():
        lives = games.load(game).LIVES
        assert narration.preset(setup(game, 2, dict(rules) | {lives: 2, "ends": "first-out"})) == name
    assert narration.preset(setup("mia", 2, {"order": "danish"})) == "mia"


def test_a_record_keeps_the_rounds_claims_until_the_next_begins():
    played = Record(setup("mia"))
    for text in ("0 roll", "0 claim 41", "1 roll", "1 claim 65", "1 correct 52", "2 lift 31"):
        played.play(move(text))
    assert played.round_claims == [(0, 41), (1, 52)]
    played.play(move("1 roll"))
    assert played.round_claims == []
