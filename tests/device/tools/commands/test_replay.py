import json
import zipfile

import pytest

from companion import words
from device.tools.cli import main
from shared_rules import saved

say = words.speaker("en")

WON = {
    "format": 1,
    "game": "mia",
    "players": ["Jürgen", "Søren"],
    "rules": {"lives": 1},
    "starts": 0,
    "moves": [
        {"seat": 0, "do": "roll"},
        {"seat": 0, "do": "claim", "claim": 21},
        {"seat": 1, "do": "give-up"},
    ],
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "won.json").write_text(json.dumps(WON))
    (tmp_path / "late.json").write_text(json.dumps(WON | {"moves": WON["moves"] * 2}))
    (tmp_path / "big.json").write_bytes(b" " * (saved.MAX_BYTES + 9))


def test_a_game_is_told_to_its_winner(capsys):
    assert main(["replay", "won.json"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Mia: Jürgen, Søren. Jürgen starts.",
        "Jürgen rolls.",
        "Jürgen says Mia.",
        "Søren gives up against Jürgen's Mia. Søren loses a life and is out.",
        "    Jürgen 1  Søren 0",
        "Jürgen wins",
    ]


def test_in_another_language(capsys):
    main(["replay", "--language", "da", "won.json"])
    assert capsys.readouterr().out.endswith("Jürgen vinder\n")


def test_each_file_gets_its_line_whatever_is_wrong_with_the_others(capsys):
    assert main(["replay", "--json", "late.json", "missing.json", "big.json", "won.json"]) == 1
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [
        {"refused": 3, "why": "The game is over."},
        {"refused": None, "why": "The file can't be read: No such file or directory"},
        {"refused": None, "why": "A saved game may take 4 MB at most."},
        {"lives": [1, 0], "turn": None, "winner": 0},
    ]


def test_an_export_of_all_games_is_known_for_an_archive(capsys):
    with zipfile.ZipFile("all.zip", "w") as archive:
        archive.write("won.json")
    assert main(["replay", "all.zip"]) == 1
    assert "ZIP archive. Unpack it" in capsys.readouterr().err


def test_a_refused_game_is_told_up_to_the_move_at_fault(capsys):
    assert main(["replay", "late.json"]) == 1
    told = capsys.readouterr()
    assert "Søren gives up" in told.out and told.err == "late.json: move 3: The game is over.\n"


THREE = WON | {"players": ["Anna", "Ben", "Cara"]}
STOP = {"do": "stop"}
ENDINGS = {
    "first out, with a tie": (
        THREE | {"rules": {"lives": 1, "ends": "first-out"}},
        {"lives": [1, 0, 1], "turn": None, "winner": None},
        ["Ben"],
    ),
    "stopped in a round, with a winner": (
        WON | {"rules": {"lives": 3}, "moves": [*WON["moves"], {"seat": 1, "do": "roll"}, STOP]},
        {"lives": [3, 2], "turn": None, "winner": 0},
        ["Søren"],
    ),
    "stopped at once": (
        WON | {"moves": [STOP]},
        {"lives": [1, 1], "turn": None, "winner": None},
        ["Jürgen", "Søren"],
    ),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_game_that_ends_early_has_no_turn_and_says_who_pays(tmp_path, capsys, ending):
    game, state, payers = ENDINGS[ending]
    (tmp_path / "early.json").write_text(json.dumps(game))
    assert main(["replay", "--json", "early.json"]) == 0
    assert json.loads(capsys.readouterr().out) == state
    assert main(["replay", "early.json"]) == 0
    *before, last = capsys.readouterr().out.splitlines()
    assert before[-len(payers) :] == [say("pays", name) for name in payers]
    assert last == (say("tie") if state["winner"] is None else "Jürgen wins")
