"""Seats that are played on their own phones, and the hands that are dealt to them."""

from tests.shared_rules.kit import play, refused, table


def test_the_look_round_skips_those_who_were_dealt_to():
    game = table("liars-dice", 4, script="0 roll, deal 02")
    assert (game.look_round, game.holder, game.waiting, game.dealt) == (True, None, [1, 3], [0, 2])


def test_there_is_none_if_everyone_was():
    game = table("liars-dice", 3, script="0 roll, deal 012")
    assert (game.look_round, game.waiting, game.turn) == (False, [], 0)


def test_the_starter_may_be_the_only_one_to_look_on_the_box():
    game = table("liars-dice", 3, script="0 roll, deal 12")
    assert (game.look_round, game.holder, game.waiting) == (True, 0, [])


def test_a_deal_is_a_first_look_so_the_shake_is_final_and_one_on_the_box_is_marked():
    game = table("liars-dice", 3, script="0 roll, deal 012")
    assert refused(game, "0 take-back") == "late-take-back"
    assert ("seen-twice", 1, 2) in play(game, "1 hand-over, 1 look").marks()


def test_it_holds_for_one_round():
    game = table("liars-dice", 2, script="0 roll, deal 01, restart")
    assert game.dealt == []
    assert play(game, "0 take-back").dealt == [0, 1]
    assert play(game, "restart, 0 roll").look_round


def test_only_peoples_hidden_hands_are_dealt():
    assert refused(table("mia", script="0 roll"), "deal 0") == "other-game"
    game = table("liars-dice", 4, script="2 leave", bots=b"\0\0\0\1")
    assert refused(game, "deal 0") == "roll-first"
    play(game, "0 roll")
    for seats in ("", "00", "2", "3", "4"):
        assert refused(game, "deal " + seats) == "such-seat"


def test_a_seat_is_taken_between_rounds_and_leaves_the_last_result_in_view():
    game = table("mia", 3, script="0 roll, 0 claim 66", bots=b"\0\0\1")
    assert refused(game, "0 take-seat") == "mid-round"
    play(game, "1 lift 31, 1 take-seat")
    assert (game.result.seat, game.turn, game.names) == (0, 0, ["", "", ""])
    assert refused(game, "2 take-seat") == "bot-seat"


def test_no_voided_round_comes_back_to_a_seats_new_phone():
    game = table("liars-dice", 3, script="0 roll, restart, 1 take-seat")
    assert refused(game, "0 take-back") == refused(game, "1 take-back") == "late-take-back"
