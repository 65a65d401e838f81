import pytest

from companion import words
from device.tools.cli import main
from shared_rules import moves, saved


@pytest.fixture
def demo(tmp_path, capsys):
    """Plays a game, and gives what was told and what was saved. `replay` must tell the same."""

    def play(*options):
        path = tmp_path / "game.json"
        assert main(["demo", "--save", str(path), *options]) == 0
        told = capsys.readouterr().out
        main(["replay", str(path)])
        assert capsys.readouterr().out == told
        return told.splitlines(), saved.loads(path.read_bytes())

    return play


def test_a_game_ends_with_the_first_one_out(demo):
    lines, record = demo("--game", "common-hand", "--players", "4", "--ends", "first-out")
    game = record.game
    assert (game.over, game.lives.count(0)) == (True, 1)
    assert lines[-2] == words.speaker("en")("pays", game.names[game.lives.index(0)])


def test_a_game_that_is_stopped_in_its_first_round_has_no_winner(demo):
    lines, record = demo("--stop-after", "2")
    assert moves.kind_of(record.moves[-1]) == moves.STOP
    assert (record.game.over, record.game.winner) == (True, None)
    assert lines[-1] == words.speaker("en")("tie")
