from collections import Counter
from copy import deepcopy

import pytest

from device.simulator import micropython
from device.tools.bots import tables
from shared_rules import bots, games, moves, snapshot
from tests.shared_rules import random_games
from tests.shared_rules.bots import mixed_table
from tests.shared_rules.kit import Chance, setup, state, why

KINDS = {
    "mia": {"roll", "claim", "lift", "give-up"},
    "liars-dice": {"roll", "claim", "lift", "exact"},
    "common-hand": {"roll", "claim", "lift", "believe", "reroll"},
}


@pytest.mark.parametrize("name", games.GAMES)
def test_every_move_is_legal_under_every_rule_whatever_people_do(name):
    made, peoples = Counter(), set()
    rule_sets = [rules for rules in random_games.every_rule_set(name) if not rules["sips"]]
    for seed, rules in enumerate(rule_sets * (1 + 150 // len(rule_sets))):
        chance = Chance(seed)
        game = mixed_table.any_setup(chance, name, rules).start()
        for move, marks in mixed_table.steps(chance, game, mixed_table.seat_bots(game), 120):
            if marks is None:
                peoples.add(moves.kind_of(move))
                continue
            made[moves.name(moves.kind_of(move))] += 1
            assert marks < 32 and marks.bit_count() == (
                moves.number_of(move) if moves.kind_of(move) == moves.REROLL else 0
            )
    assert set(made) == KINDS[name]
    assert peoples >= {moves.TAKE_BACK, moves.CORRECT, moves.VOID, moves.JOIN, moves.LEAVE, moves.SIT_OUT}
    assert moves.STOP in peoples


@pytest.mark.parametrize("name", games.GAMES)
@pytest.mark.parametrize("levels", [(1,), (2,), (3,), (1, 2, 3)])
def test_games_of_bots_alone_end(name, levels):
    for players in range(2, 11):
        chance = Chance(players * 100 + sum(levels))
        game = mixed_table.any_setup(chance, name, None, players, levels).start()
        for _ in mixed_table.steps(chance, game, mixed_table.seat_bots(game), 3000, people=False):
            pass
        assert game.over


@pytest.mark.parametrize("seed", range(12))
def test_deciding_changes_nothing_and_replayed_bots_are_the_same(seed):
    chance = Chance(seed)
    setup = mixed_table.any_setup(chance, games.GAMES[seed % 3], levels=(0, 3, 3))
    game, replayed = setup.start(), setup.start()
    all_bots, after_boot = mixed_table.seat_bots(game), mixed_table.seat_bots(replayed)
    for move, _ in mixed_table.steps(chance, game, all_bots, 200):
        replayed.play(move)
        after_boot.watch(replayed, move)
        if not game.over and game.bots[game.turn]:
            hand, entropy = mixed_table.hand(chance, game), chance.bytes(8)
            assert all_bots.decide(game, hand, entropy) == deepcopy(after_boot).decide(
                replayed, hand, entropy
            )
        assert snapshot.of(all_bots) == snapshot.of(after_boot)
        assert state(game) == state(replayed)


def test_micropython_makes_the_same_moves():
    script = (
        "from tests.shared_rules.bots.mixed_table import digest\nfor seed in range(90): print(digest(seed))"
    )
    assert micropython.run(script).split() == [mixed_table.digest(seed) for seed in range(90)]


@pytest.mark.parametrize("name", games.GAMES)
def test_only_the_game_in_play_is_imported(name):
    script = f"""
import sys
from shared_rules import game_setup
from tests.shared_rules.bots.mixed_table import seat_bots
seat_bots(game_setup.Setup("{name}", ["", ""], starts=0).start())
print(" ".join(sys.modules))
"""
    loaded = {module.split(".")[-1] for module in micropython.run(script).split()}
    assert loaded & set(map(games.module_name, games.GAMES)) == {games.module_name(name)}


def test_a_table_of_another_version_is_refused():
    game = mixed_table.any_setup(Chance(0), "mia").start()
    with pytest.raises(ValueError, match="mia.bin"):
        bots.create(game, lambda name, offset, size: b"\x63" * size)


@pytest.mark.parametrize("name", games.GAMES)
def test_bots_play_on_when_a_stop_in_mid_round_is_voided(name):
    chance = Chance(1)
    game = setup(name, 3, {"ends": "first-out"}, bots=b"\1\2\3").start()
    all_bots = mixed_table.seat_bots(game)
    for _ in mixed_table.steps(chance, game, all_bots, 2, people=False):
        assert game.under_way()
    for kind in (moves.STOP, moves.VOID):
        game.play(moves.make(kind))
        all_bots.watch(game, moves.make(kind))
    for _ in mixed_table.steps(chance, game, all_bots, 3000, people=False):
        pass
    assert game.over
    assert game.lives.count(0) == 1


@pytest.mark.parametrize("name", games.GAMES)
def test_a_game_says_truly_whether_it_has_bots(name):
    assert tables.folder(name).is_dir() == games.load(name).HAS_BOTS


def test_a_game_without_bots_seats_only_people(monkeypatch):
    monkeypatch.setattr(games.load("mia"), "HAS_BOTS", False)
    assert why(setup, "mia", 2, None, 0, b"\0\2") == "bots-here"
    assert why(setup, "mia", 2, None, 0, b"\0\0") is None
