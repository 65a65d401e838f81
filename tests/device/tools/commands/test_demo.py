import pytest

from companion import words
from device.tools.cli import main
from shared_rules import moves, narration, saved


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


def test_guests_play_perudo_over_http_with_no_look_round(demo):
    lines, record = demo("--game", "perudo", "--guests", "3", "--ends", "first-out")
    kinds = [moves.name(moves.kind_of(move)) for move in record.moves]
    assert (len(record.game.names), record.game.over, kinds.count("take-seat")) == (3, True, 3)
    assert kinds.count("deal") == kinds.count("roll") and not {"look", "hand-over"} & set(kinds)
    assert lines[-1] == narration.ending(record.game, words.speaker("en"))[-1]


def test_guests_share_a_table_with_the_box_and_a_bot(demo):
    _, record = demo("--game", "liars-dice", "--guests", "1", "--bots", "1", "--stop-after", "25")
    lookers = {moves.seat_of(move) for move in record.moves if moves.kind_of(move) == moves.LOOK}
    assert lookers == {1}


def test_more_guests_than_seats_are_refused(capsys):
    assert main(["demo", "--guests", "3", "--players", "2"]) == 1
    assert "don't fit" in capsys.readouterr().err
