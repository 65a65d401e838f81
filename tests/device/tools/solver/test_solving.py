import pytest

from device.tools.bots import tables
from device.tools.bots.games.liars_dice import ENDGAME_RULES
from device.tools.bots.position import Position, duel
from device.tools.solver import solve
from device.tools.solver.exploit import liars_dice
from device.tools.solver.games.liars_dice.endgame import solve_endgame
from device.tools.solver.packing import pack
from shared_rules import moves
from shared_rules.bots.tables import FIRST_KIND, VERSION
from shared_rules.games.liars_dice.bots import GameDecision


def serve(monkeypatch, name, strategy):
    """Instead of the shipped table of that name."""
    shipped, table = tables.read, bytes([VERSION]) + pack(strategy)
    monkeypatch.setattr(
        tables,
        "read",
        lambda asked, at, size: table[at : at + size] if asked == name else shipped(asked, at, size),
    )


def test_the_box_finds_what_was_packed_and_nothing_else(monkeypatch):
    lift = FIRST_KIND + moves.LIFT
    serve(monkeypatch, "test", {(0, 7): {31: 1, lift: 4}, (0, 255): {32: 0.3, 41: 0}, (9, 0, 0): {32: 1}})
    position = Position(duel("mia", {}))
    decision = GameDecision(position.bots, position.game, b"", bytes(8), b"")
    found = {
        key: decision._look_up("test", list(key)) for key in [(0, 7), (0, 255), (9, 0, 0), (0, 2), (9, 1, 0)]
    }
    assert found == {
        (0, 7): [((moves.make(moves.CLAIM, 0, 31), 0), 50), ((moves.make(moves.LIFT, 0), 0), 200)],
        (0, 255): [((moves.make(moves.CLAIM, 0, 32), 0), 250)],
        (9, 0, 0): [((moves.make(moves.CLAIM, 0, 32), 0), 250)],
        (0, 2): [],
        (9, 1, 0): [],
    }


def test_leaves_that_are_alike_are_stored_once():
    alike = pack({(key,): {31: 1} for key in range(50)})
    different = pack({(key,): {key: 1} for key in range(50)})
    assert len(different) - len(alike) == 49 * 2


@pytest.mark.parametrize("raises", ENDGAME_RULES)
def test_with_no_naive_opponent_the_solver_comes_near_perfect_play(raises, monkeypatch):
    strategy = solve_endgame(ENDGAME_RULES[raises], 1, 1, naive_weight=0)
    assert strategy == solve_endgame(ENDGAME_RULES[raises], 1, 1, naive_weight=0)
    serve(monkeypatch, f"{raises}-1", strategy)
    assert 0 <= liars_dice.gain("", ENDGAME_RULES[raises], 1, 1).mean() < 0.02


def test_the_solver_writes_the_shipped_tables(tmp_path, monkeypatch, long):
    chosen = ["mia", "liars-dice", "common-hand"] if long else ["mia"]
    shipped = {
        path.name: path.stat().st_size for game in chosen for path in tables.folder(game).glob("*.bin")
    }
    monkeypatch.setattr(tables, "folder", lambda game: tmp_path)
    solve.main([f"--game={game}" for game in chosen])
    # Equally good solutions are many, so another processor or scipy may write other bytes.
    assert {path.name: path.stat().st_size for path in tmp_path.iterdir()} == pytest.approx(shipped, rel=0.2)
