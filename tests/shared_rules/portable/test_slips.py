"""Looks, hand-overs, take-backs and corrections."""

from tests.shared_rules.kit import play, refused, table


def test_a_shake_is_taken_back_to_the_moment_before_it():
    game = table("mia", 3, None, "0 roll, 0 claim 54, 1 roll, 1 take-back")
    assert refused(game, "1 take-back") == "late-take-back"
    assert refused(game, "1 look") == "roll-first"
    assert play(game, "1 lift 53").lives == [5, 6, 6]


def test_a_look_makes_a_shake_final_and_so_does_a_claim_that_is_taken_back():
    for name, claim in (("mia", 54), ("liars-dice", 24), ("common-hand", 200)):
        assert refused(table(name, 3, None, "0 roll, 0 look"), "0 take-back") == "late-take-back"
        game = table(name, 3, None, "0 roll, 0 claim " + str(claim))
        assert refused(game, "1 take-back") == "late-take-back"
        assert (play(game, "0 take-back").standing, game.turn, game.rolls) == (0, 0, 1)
        assert refused(game, "0 take-back") == "late-take-back"


def test_another_seats_look_makes_the_shake_final():
    game = table("liars-dice", 3, None, "0 roll, 1 hand-over, 1 look")
    assert refused(game, "0 take-back") == "late-take-back"


def test_taking_back_a_blind_roll_leaves_the_roll_that_was_seen():
    game = table("mia", 3, {"blind-roll": True}, "0 roll, 0 claim 41, 1 roll, 1 look, 1 roll, 1 take-back")
    assert (game.rolls, game.looks) == (1, 1)
    assert refused(game, "1 take-back") == "late-take-back"
    assert refused(game, "1 lift 41") == "believed"
    assert play(game, "1 look").again


def test_a_reroll_can_be_taken_back_but_not_believing():
    game = table("common-hand", 2, None, "0 roll, 0 claim 200, 1 believe, 1 reroll 2, 1 take-back")
    assert refused(game, "1 take-back") == "late-take-back"
    assert refused(game, "1 lift 12346") == "believed"
    assert refused(play(game, "1 reroll 4, 1 look"), "1 take-back") == "late-take-back"


def test_repeat_looks_are_loud_and_the_next_player_is_told():
    game = table("mia", 3, None, "0 roll, 0 look")
    assert not game.again
    assert play(game, "0 look").again
    assert refused(game, "1 look") == "not-your-turn"
    assert (play(game, "0 claim 43").claimer_looks, game.looks, game.again) == (2, 0, False)
    assert refused(game, "0 look") == "not-your-turn"


def test_a_correction_keeps_the_turn_and_the_reveal_shows_both_claims():
    game = table("mia", 3, None, "0 roll, 0 claim 43, 1 roll, 1 look, 1 claim 65, 1 correct 52")
    assert (game.turn, game.standing) == (2, 52)
    assert refused(game, "1 look") == "not-your-turn"
    result = play(game, "2 lift 53").result
    assert (result.claim, result.corrected, result.held) == (52, 65, True)


def test_a_correction_is_a_claim_that_would_have_been_legal():
    game = table("mia", 3, None, "0 roll, 0 claim 43, 1 roll, 1 claim 65")
    assert refused(game, "1 correct 43") == "too-low"
    assert refused(game, "1 correct 65") == "same-claim"
    assert refused(game, "0 correct 52") == refused(game, "2 correct 52") == "not-your-claim"
    perudo = table("liars-dice", 3, {"raise": "perudo"}, "0 roll, 0 claim 22")
    assert refused(perudo, "0 correct 21") == "open-on-ones"


def test_a_correction_comes_before_the_next_player_acts():
    game = table("mia", 3, None, "0 roll, 0 claim 43, 1 roll")
    assert refused(game, "0 correct 52") == "late-correction"
    assert play(game, "1 take-back, 0 correct 52").standing == 52
    game = table("liars-dice", 3, None, "0 roll, 0 claim 22, 1 hand-over, 1 look")
    assert refused(game, "0 correct 23") == "late-correction"


def test_the_look_round_goes_once_round_from_the_starter():
    game = table("liars-dice", 4, None, "3 leave, 2 roll, 2 look", 2)
    assert game.next_to_look() == 0
    assert refused(game, "0 look") == "hand-over-first"
    assert refused(game, "3 hand-over") == "out"
    assert not play(game, "0 hand-over, 0 look").again and game.next_to_look() == 1
    assert refused(game, "2 look") == "hand-over-first"
    assert play(game, "1 hand-over, 1 look").next_to_look() is None
    assert refused(play(game, "ready"), "ready") == "look-round-over"
    assert refused(game, "1 look") == "hand-over-first"
    assert play(game, "2 hand-over, 2 look").again


def test_after_a_bid_nobody_looks_until_they_say_they_have_the_box():
    game = table("liars-dice", 3, None, "0 roll, 0 look, 0 claim 22")
    assert refused(game, "0 look") == refused(game, "1 look") == "hand-over-first"
    assert not play(game, "1 hand-over, 1 look").again
    assert not play(game, "2 hand-over, 2 look").again and game.marks() == []


def test_a_hand_that_is_seen_twice_is_marked_until_the_round_ends():
    game = table("liars-dice", 3, None, "0 roll, 0 look, 1 hand-over, 1 look, 0 claim 22")
    assert not play(game, "1 hand-over, 1 look").again
    assert 1 in play(game, "1 claim 23, 2 claim 24").seen_again()
    assert play(game, "1 hand-over, 1 look").again and game.hand_looks == [1, 3, 0]
    assert play(game, "0 lift 11111/11111/11111").marks() == []


def test_hand_overs_cannot_hide_a_second_look():
    game = table("liars-dice", 3, None, "0 roll, 1 hand-over, 1 look, 2 hand-over, 1 hand-over, 1 look")
    assert game.again
    play(game, "0 claim 22, 1 hand-over, 1 look, 0 hand-over, 1 hand-over, 1 look")
    assert game.again and game.looks == 2


def test_one_person_among_bots_keeps_the_box():
    game = table("liars-dice", 3, None, "0 roll", 0, b"\1\0\3")
    assert not game.look_round and not play(game, "1 look").again
    assert not play(game, "0 claim 22, 1 look").again
    for text in ("0 look", "0 hand-over", "0 correct 23"):
        assert refused(game, text) == "bot-seat"
