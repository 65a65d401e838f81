"""The house rule `ends`, the move `stop`, and options in a packed setup."""

from shared_rules import moves
from shared_rules.game_setup import Setup
from shared_rules.record import pack_setup, unpack_setup
from shared_rules.refusal import Illegal, Malformed
from tests.shared_rules.kit import play, refused, table, why

FIRST_OUT = {"ends": "first-out", "lives": 1}
BLUFF = "0 roll, 0 claim 66, 1 lift 31"
STOP, VOID = moves.make(moves.STOP), moves.make(moves.VOID)


def ending(game):
    return game.over, game.winner, game.payers


def test_the_first_one_out_pays_and_a_tie_has_no_winner():
    game = table("mia", 3, FIRST_OUT, BLUFF)
    assert ending(game) == (True, None, [0])
    assert refused(game, moves.make(moves.ROLL, 1)) == "game-over"


def test_the_one_with_most_lives_wins_even_if_sitting_out():
    assert ending(table("mia", 4, FIRST_OUT, "3 give-life, 3 sit-out, " + BLUFF)) == (True, 3, [0])


def test_only_a_round_puts_the_first_one_out():
    assert ending(table("mia", 4, FIRST_OUT, "2 leave, 3 take-life")) == (False, None, [])


def test_by_default_play_goes_on_and_nobody_pays():
    assert ending(table("mia", 3, {"lives": 1}, BLUFF)) == (False, None, [])
    assert ending(table("mia", 2, {"lives": 1}, BLUFF)) == (True, 1, [])


def test_a_first_out_ending_can_be_voided():
    game = table("mia", 3, FIRST_OUT, BLUFF)
    game.play(VOID)
    assert (ending(game), game.lives, game.turn) == ((False, None, []), [1, 1, 1], 0)


def test_stopping_voids_the_round_and_those_with_the_fewest_pay():
    game = table("mia", 4, {}, "0 take-life, 2 take-life, 1 give-life, 0 roll, 0 claim 54")
    game.play(STOP)
    assert (ending(game), game.under_way(), game.result) == ((True, 1, [0, 2]), False, None)
    assert refused(game, STOP) == "game-over"


def test_voiding_a_stop_changes_no_lives_and_no_pot():
    game = table("common-hand", 2, {}, "0 roll, 0 claim 900, 1 lift 12346, 0 roll, 0 claim 200")
    game.play(STOP)
    game.play(VOID)
    assert (ending(game), game.lives, game.pot, game.turn) == ((False, None, []), [2, 3], 1, 1)
    assert play(game, "1 roll").under_way()


def test_a_later_option_takes_no_room_at_its_default_and_never_anothers_place():
    for game, options in (("mia", 7), ("liars-dice", 7), ("common-hand", 3)):
        usual = pack_setup(Setup(game, ["", ""], {"sips": True}))
        later = pack_setup(Setup(game, ["", ""], {"sips": True, "ends": "first-out"}))
        assert (usual[6], later[6]) == (options, 8)
        assert later[8 : 8 + options] == usual[8 : 8 + options]
        assert unpack_setup(usual).changed_rules() == {"sips": True}
        assert unpack_setup(later).changed_rules() == {"sips": True, "ends": "first-out"}


def test_an_option_or_game_from_a_later_release_is_refused_by_name():
    packed = bytearray(pack_setup(Setup("common-hand", ["", ""], {"ends": "first-out"})))
    packed[8 + 5] = 1
    assert why(unpack_setup, bytes(packed)) == "such-rule"
    packed[4] = 99
    assert why(unpack_setup, bytes(packed)) == "such-game"


def test_an_illegal_move_and_a_malformed_one_are_different_errors():
    for move, error in ((moves.make(moves.LIFT, 0, b"\1\2"), Illegal), (b"\xff\0", Malformed)):
        try:
            table("mia").play(move)
        except error:
            continue
        raise AssertionError(move)
