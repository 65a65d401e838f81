import json
from pathlib import Path

import pytest

from companion import words
from shared_rules import games, narration, record, saved
from shared_rules.refusal import Refused
from shared_rules.table import MAX_MOVES
from tests.shared_rules.kit import Chance
from tests.shared_rules.random_games import any_record

FIXTURES = Path(__file__).with_name("fixtures")
ROLL = {"seat": 0, "do": "roll"}
GAME = {"format": 1, "game": "mia", "players": ["Jürgen", "Søren"], "starts": 0, "moves": [ROLL]}
STRANGE = (None, True, 0, -1, 7, 256, 2**70, 1.0, float("nan"), "", "roll", "\ud800", [], [[]], [1, 2], {})


def load(**changes):
    return saved.loads(json.dumps(GAME | changes).encode())


def refusal(raw=None, **changes):
    """The index of the move at fault, the reason and its detail."""
    with pytest.raises(Refused) as caught:
        load(**changes) if raw is None else saved.loads(raw)
    return getattr(caught.value, "index", None), caught.value.why, caught.value.detail


@pytest.mark.parametrize(
    ("name", "lives", "turn", "order"),
    [
        ("mia", [2, 2, 4, 6, 3, 2, 1], 6, [1, 0, 2, 4, 5, 3, 6]),
        ("liars-dice", [0, 4, 1, 0, 0, 0, 0], 2, [2, 0, 1, 3, 4, 5, 6]),
        ("common-hand", [0, 4, 2, 0, 2, 0, 1], 2, [1, 2, 4, 3, 5, 0, 6]),
    ],
)
def test_games_saved_by_version_1_still_open(name, lives, turn, order):
    """Each holds every move of its game. Never write these files anew."""
    from_text = saved.loads((FIXTURES / f"{name}-v1.json").read_bytes())
    from_flash = record.unpack((FIXTURES / f"{name}-v1.record").read_bytes())
    assert from_text.packed == from_flash.packed and len(from_text.moves) == 110
    assert (from_text.game.lives, from_text.game.turn, from_text.game.order) == (lives, turn, order)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_from_a_text_editor_reads_as_a_clean_one(encoding, newline):
    text = json.dumps(GAME, indent="\t", ensure_ascii=False) + "\n\n"
    assert saved.loads(text.replace("\n", newline).encode(encoding)).packed == load().packed


def test_a_legacy_encoding_is_refused_rather_than_guessed():
    assert refusal(json.dumps(GAME, ensure_ascii=False).encode("cp1252")) == (None, "not-utf-8", "")


def test_only_what_differs_from_the_defaults_is_written():
    written = saved.dumps(load(rules={"lives": 6, "pass": True}, note="ignored", id=17))
    assert json.loads(written) == GAME | {"rules": {"pass": True}}
    assert "Jürgen".encode() in written
    assert json.loads(saved.dumps(load(moves=[])))["moves"] == []


@pytest.mark.parametrize(
    ("changes", "why", "detail"),
    [
        ({"format": 2}, "format", 2),
        ({"format": True}, "field-int", '"format": true'),
        ({"format": "1"}, "field-quoted", '"format": "1"'),
        ({"game": 1}, "field-str", '"game": 1'),
        ({"game": "yahtzee"}, "such-game", "yahtzee"),
        ({"game": "\x1b[2J" + "x" * 99}, "such-game", "?[2J" + "x" * 36 + "..."),
        ({"players": ["Ida"]}, "players", 1),
        ({"players": ["Ida"] * 11}, "players", 11),
        ({"players": ["Ida", 7]}, "bad-name", ""),
        ({"players": ["Ida", "\ud800"]}, "bad-name", ""),
        ({"players": ["Ida", "x" * 49]}, "long-name", 48),
        ({"rules": {"jokers": True}}, "such-rule", "jokers"),
        ({"rules": {"j" * 999: True}}, "such-rule", "j" * 40 + "..."),
        ({"rules": {"lives": 3.0}}, "rule-value", "lives"),
        ({"rules": []}, "field-dict", '"rules": []'),
        ({"starts": None}, "field-int", '"starts": null'),
        ({"starts": 255}, "field-range", '"starts": 255'),
        ({"starts": 2}, "such-seat", ""),
        ({"bots": ["easy"]}, "such-bot", ""),
        ({"bots": [None, "clever"]}, "such-bot", ""),
        ({"moves": None}, "field-list", '"moves": null'),
    ],
)
def test_a_bad_setup_is_refused_by_name(changes, why, detail):
    assert refusal(**changes) == (None, why, detail)


@pytest.mark.parametrize(
    ("move", "why", "detail"),
    [
        ("look", "not-a-move", ""),
        ({"seat": 0, "do": "peek"}, "such-move", "peek"),
        ({"do": "look"}, "field-missing", "seat"),
        ({"seat": 0, "do": "claim", "claim": "54"}, "field-quoted", '"claim": "54"'),
        ({"seat": False, "do": "look"}, "field-int", '"seat": false'),
        ({"seat": -1, "do": "leave"}, "such-seat", ""),
        ({"seat": 256, "do": "leave"}, "such-seat", ""),
    ],
)
def test_a_bad_move_is_refused_with_its_index(move, why, detail):
    assert refusal(moves=[ROLL, move]) == (1, why, detail)


@pytest.mark.parametrize(
    ("game", "rules", "claims"),
    [
        ("mia", {}, [45, 54.0, True, None, "", 0, [5, 4], 65536 + 54]),
        ("liars-dice", {}, [34, 7, [3], [3, 4, 1], [3.0, 4], [True, 2], [2, 14], [7, 0], [11, 2]]),
        ("liars-dice", {"dice": 1}, [1, 13, 7.0, [7, 0], [1, 2]]),
        ("common-hand", {}, ["Pair", ["pair"], ["pair", 4], 200]),
        ("common-hand", {"claims": "faces"}, ["high-die", ["pair"], ["pair", True], ["two-pair", 2, 5]]),
    ],
)
def test_a_claim_has_one_spelling(game, rules, claims):
    for claim in claims:
        moves = [ROLL, {"seat": 0, "do": "claim", "claim": claim}]
        assert refusal(game=game, rules=rules, moves=moves) == (1, "such-claim", ""), claim


@pytest.mark.parametrize("dice", [[], [4], [4, 3, 1], [4, 0], [4, 7], [4, True], [4, 3.0], [[4, 3]]])
def test_a_reveal_needs_the_dice_in_play(dice):
    moves = [ROLL, {"seat": 0, "do": "claim", "claim": 54}, {"seat": 1, "do": "lift", "dice": dice}]
    assert refusal(moves=moves) == (2, "bad-dice", "")


def test_what_is_no_saved_game():
    for raw in (b"[" * 100_000, b"9" * 5000):
        assert refusal(raw)[1] == "not-json"
    for raw in (b"", b"milk", b"[]"):
        assert refusal(raw)[1] == "not-a-game"


def test_the_limits():
    clean = json.dumps(GAME).encode()
    assert saved.loads(clean.ljust(saved.MAX_BYTES)).game.count == 1
    assert refusal(clean.ljust(saved.MAX_BYTES + 1)) == (None, "big-file", 4)
    assert refusal(moves=[ROLL] + [{"seat": 0, "do": "look"}] * MAX_MOVES) == (MAX_MOVES, "long-game", "")


def test_a_game_of_the_longest_moves_is_written_within_the_file_limit():
    one_round = [
        ROLL,
        {"seat": 0, "do": "claim", "claim": [50, 6]},
        {"seat": 1, "do": "exact", "dice": [[6] * 5] * 10},
        {"seat": 1, "do": "roll"},
        {"seat": 9, "do": "said", "claim": [50, 6]},
        {"seat": 0, "do": "exact", "dice": [[6] * 5] * 10},
    ]
    short = load(game="liars-dice", players=["W" * 48] * 10, rules={"exact": True}, moves=one_round * 10)
    assert len(saved.dumps(short)) / len(short.moves) * MAX_MOVES < saved.MAX_BYTES


def spoil(chance, value):
    """The same JSON with one part of it replaced or dropped."""
    if not isinstance(value, list | dict) or not value or not chance.below(8):
        return chance.pick(STRANGE)
    copy = value.copy()
    key = chance.pick(list(value) + ["moves"] * 9 * ("moves" in value)) if isinstance(value, dict) else None
    key = chance.below(len(value)) if key is None else key
    copy[key] = spoil(chance, value[key])
    if not chance.below(8):
        del copy[key]
    return copy


@pytest.mark.parametrize("name", games.GAMES)
def test_a_spoiled_file_opens_or_is_refused_in_words(name):
    chance, say, reasons = Chance(5), words.speaker(), set()
    for seed in range(20):
        raw = saved.dumps(any_record(seed, 12, name))
        for _ in range(40):
            for spoiled in (chance.spoil(raw), json.dumps(spoil(chance, json.loads(raw))).encode()):
                try:
                    opened = saved.loads(spoiled)
                except Refused as refused:
                    assert narration.refusal(refused, say).isprintable()
                    reasons.add(refused.why)
                else:
                    assert saved.loads(saved.dumps(opened)).packed == opened.packed
    assert reasons >= {"not-json", "not-a-game", "field-missing", "not-a-move", "such-move", "such-claim"}
