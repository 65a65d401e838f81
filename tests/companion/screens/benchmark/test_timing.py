from tests.companion.screens.benchmark import timing
from tests.companion.screens.benchmark.__main__ import report

# isort: split
from shared_rules import moves
from shared_rules.game_setup import Setup


def test_every_kind_of_move_is_timed():
    played = set()
    for name, rules, script in (*timing.GAMES, ("mia", {}, timing.COMINGS)):
        game = Setup(name, list(timing.NAMES[:9]), rules, starts=0).start()
        for text in script.split(","):
            move = timing.legal_move(text, game)
            assert move, text
            game.play(move)
            played.add(moves.kind_of(move))
    assert played == set(moves.ALL)


def test_the_report_gives_median_worst_and_the_share_within_a_frame():
    few, many = {"move: roll": [10, 30, 200, 40]}, {"move: roll": [4, 6, 20], "move: speak": [5]}
    lines = [line.split() for line in report({("2 players",): few, ("10 players",): many}).splitlines()]
    assert ["move:", "speak", "-", "5", "/", "5"] in lines
    assert lines[-2][2:] == ["35", "/", "200", "6", "/", "20"]
    assert lines[-1][3:] == ["25%", "75%"]
