"""Runs the examples and checks the tables of docs/rules.md and docs/saved-games.md."""

import itertools
import json
import re
from pathlib import Path

import pytest

from companion import words
from device.tools.cli import main
from shared_rules import games, moves, saved
from shared_rules.game_setup import MAX_NAME_BYTES, MAX_PLAYERS
from shared_rules.table import MAX_MOVES
from tests.shared_rules.kit import move, table, why
from tests.support.paths import ROOT

DOCS = ROOT / "docs"
RULES = (DOCS / "rules.md").read_text("utf-8")
SAVED = (DOCS / "saved-games.md").read_text("utf-8")
ON_THE_PAGE = re.findall(r"```json\n(.*?)```\s*```console\n(.*?)```", SAVED, re.DOTALL)
EXAMPLES = ON_THE_PAGE + [
    (path.read_text("utf-8"), path.with_suffix(".txt").read_text("utf-8"))
    for path in sorted(DOCS.glob("examples/*.json"))
]
say = words.speaker()


def rows(page, heading):
    """The table whose first cell is `heading`, from its head down."""
    lines = page[page.index(f"\n| {heading} |") :].strip().split("\n\n")[0].splitlines()
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines if "---" not in line]


def spelled(value):
    return json.dumps(value).strip('"')


@pytest.mark.parametrize(("game", "console"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_prints_what_the_page_says(game, console, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    commands = re.findall(r"\$ bluffbox (.*)\n([^$]*)", console)
    assert commands
    for command, output in commands:
        Path(command.split()[-1]).write_text(game)
        assert main(command.split()) == int('"refused"' in output)
        assert capsys.readouterr().out == output


def test_every_move_is_listed_and_has_an_example():
    assert len(ON_THE_PAGE) == SAVED.count("```json")
    names = {moves.name(do) for do in moves.ALL}
    keys = {}
    for one in (one for game, _ in EXAMPLES for one in json.loads(game)["moves"]):
        keys.setdefault(one["do"], set()).update(set(one) - {"seat", "do"})
    assert set(keys) == names
    listed = {name: {key} - {""} for cell, key, _ in rows(SAVED, "Move")[1:] for name in cell.split("`, `")}
    assert listed == keys


def test_the_spellings_of_claims():
    tables = {
        "Mia": ("mia", {}),
        "Liar's Dice": ("liars-dice", {}),
        "Liar's Dice, sum round": ("liars-dice", {"dice": 1}),
        "Common Hand": ("common-hand", {}),
        "Common Hand, faces": ("common-hand", {"claims": "faces"}),
    }
    for name, claim, reads in rows(SAVED, "Game")[1:]:
        game = table(tables[name][0], 2, tables[name][1], "0 roll")
        game.play(saved.move_from_json({"seat": 0, "do": "claim", "claim": json.loads(claim)}, game))
        assert game.describe(game.standing, say) == reads


def test_the_limits():
    stated = [int(row[1].replace(",", "")) for row in rows(SAVED, "Limit")[1:]]
    assert stated == [MAX_PLAYERS, MAX_NAME_BYTES, MAX_MOVES, saved.MAX_BYTES]


@pytest.mark.parametrize("game", games.GAMES)
def test_the_options(game):
    options = []
    for _, option, default, choices in games.load(game).all_options():
        others = ", ".join(spelled(one) for one in choices if one != default)
        options.append([option, spelled(default), f"1 to {choices[-1]}" if len(choices) > 3 else others])
    listed = rows(RULES, say("game-" + game) + " option")[1:] + rows(RULES, "Option of every game")[1:]
    assert sorted(row[:3] for row in listed) == sorted(options)


def test_the_presets():
    assert [[name, options.replace("`", "")] for name, options in rows(RULES, "Preset")[1:]] == [
        [
            say("preset-" + name),
            ", ".join(f"{rule} {spelled(value)}" for rule, value in rules.items()) or "defaults",
        ]
        for name, _, rules in games.presets()
    ]


def test_mias_scores():
    game = table("mia")
    ranks = [game.rank(game.score(bytes(dice))) for dice in itertools.product(range(1, 7), repeat=2)]
    assert [[int(cell) for cell in row[1:]] for row in rows(RULES, "Score")] == [
        list(game.ladder()),
        [sum(rank >= game.rank(claim) for rank in ranks) for claim in game.ladder()],
    ]


def test_the_raises():
    for rule, standing, bid, allowed in rows(RULES, "Raise")[1:]:
        game = table("liars-dice", 2, {"raise": rule}, "0 roll, 0 said " + re.sub(r"\D", "", standing))
        assert (why(game.play, move("1 claim " + re.sub(r"\D", "", bid))) is None) == (allowed == "yes")


def test_the_hands():
    game = table("common-hand")
    scores = [game.score(bytes(dice)) for dice in itertools.product(range(1, 7), repeat=5)]
    for claim, (name, example, count) in zip(game.ladder(), rows(RULES, "Hand")[1:], strict=True):
        assert (name, count) == (game.describe(claim, say), f"{scores.count(claim):,}")
        assert game.score(bytes(map(int, example.split()))) == claim
