"""The one undo, restarts, and comings and goings that wait."""

from tests.shared_rules.kit import play, refused, table


def test_a_shake_that_ended_a_spoken_claim_is_taken_back_with_it():
    game = table("mia", 3, None, "0 roll, 0 look, 0 speak, 1 roll, 1 take-back")
    assert (game.turn, game.rolls, game.looks, game.claimed()) == (0, 1, 1, False)
    assert play(game, "0 look").again


def test_a_claim_that_is_taken_back_and_changed_is_marked():
    game = table("mia", 3, None, "0 roll, 0 look, 0 claim 65, 0 take-back, 0 claim 43")
    assert game.marks() == [("was", 0, 65)]
    assert table("mia", 3, None, "0 roll, 0 look, 0 claim 65, 0 take-back, 0 claim 65").marks() == []


def test_two_corrections_keep_the_first_claim():
    game = table("mia", 3, None, "0 roll, 0 claim 65, 0 correct 64, 0 correct 43, 1 lift 43")
    assert game.result.corrected == 65


def test_nothing_is_taken_back_once_dice_were_seen_because_of_it():
    for script in ("0 claim 54, 1 lift 54", "0 speak, show 54", "0 speak, 1 roll, 1 look"):
        game = table("mia", 3, None, "0 roll, " + script)
        assert refused(game, "0 take-back") == refused(game, "1 take-back") == "late-take-back"


def test_a_bots_move_is_not_taken_back():
    assert refused(table("mia", 2, None, "0 roll, 0 claim 54", 0, b"\1\0"), "0 take-back") == "late-take-back"


def test_a_verdict_is_taken_back_to_the_shown_dice_or_to_the_result_that_it_replaced():
    game = table("mia", 3, None, "0 roll, 0 speak, show 54, 2 verdict 1, 2 take-back")
    assert (game.lives, game.shown) == ([6, 6, 6], b"\5\4")
    game = table("mia", 3, None, "0 roll, 0 claim 66, 1 lift 54, 2 verdict 1, 2 take-back")
    assert (game.lives, game.result.overruled) == ([5, 6, 6], False)
    assert play(game, "1 verdict 1").lives == [6, 5, 6]


def test_what_ended_a_round_unseen_is_taken_back_with_the_round():
    for text, seat in (("1 give-up", 1), ("2 leave", 2), ("stop", 0), ("restart", 0)):
        game = table("mia", 3, None, "0 roll, 0 look, 0 claim 21, " + text)
        assert game.undo_resumes_round
        play(game, str(seat) + " take-back")
        assert (game.lives, game.standing, game.over, game.marks()) == ([6, 6, 6], 21, False, [])


def test_a_round_that_begins_again_is_marked_until_it_has_a_result():
    for script in ("restart", "2 leave, void", "stop, void"):
        game = table("mia", 3, None, "0 roll, 0 look, " + script + ", 0 roll, 0 look, 0 claim 54")
        assert [name for name, _, _ in game.marks()] == ["restarted"]
        assert play(game, "1 lift 54").marks() == []
    assert refused(table("mia"), "restart") == "no-round"


def test_a_bystanders_leaving_waits_for_the_result():
    game = table("mia", 4, None, "0 roll, 0 claim 21, later leave, later join Bo")
    assert game.standing == 21 and len(game.postponed) == 2
    play(game, "1 lift 21")
    assert (game.lives, game.result.seat, len(game.carried_out)) == ([0, 4, 6, 6, 4], 1, 2)
    assert play(game, "2 verdict 1").lives == [0, 6, 5, 6, 5]


def test_what_may_wait():
    game = table("mia", 9, None, "0 roll, later leave, later join")
    assert refused(game, "later leave") == "already-asked"
    assert refused(game, "later join") == "table-full"
    assert refused(game, "later sit-in") == "not-away"
    assert refused(game, "later stop") == refused(game, "later later leave") == "not-later"
    assert refused(table("mia"), "later leave") == "no-round"


def test_what_has_become_illegal_by_the_rounds_end_is_dropped():
    game = table("mia", 3, {"lives": 1}, "0 roll, later sit-out, 0 claim 54, 1 lift 54")
    assert (game.away, game.postponed, game.carried_out) == ([], [], [])


def test_a_new_name_leaves_the_round_alone():
    game = table("mia", 3, None, "0 roll, 0 claim 54, 2 rename Uta")
    assert (game.names, game.standing) == (["", "", "Uta"], 54)
    assert play(game, "2 take-back").names == ["", "", ""]
