"""Claims made aloud, and the table's verdicts."""

from tests.shared_rules.kit import play, refused, table

PERUDO = {"raise": "perudo", "exact": True, "palifico": True, "sum-finish": False, "dice": 2}


def test_a_spoken_claim_passes_the_turn_and_is_shown_not_lifted():
    game = table("mia", 3, None, "0 roll, 0 speak")
    assert (game.turn, game.spoken(), game.under_way()) == (1, True, True)
    assert refused(game, "1 lift 54") == "spoken"
    assert refused(game, "0 verdict 1") == "nothing-to-judge"
    play(game, "show 54")
    for text in ("1 roll", "1 give-up", "0 correct 54", "show 54", "2 leave"):
        assert refused(game, text) == "verdict-first"
    assert (play(game, "0 verdict 1").lives, game.turn, game.result.found) == ([5, 6, 6], 0, 54)


def test_speaking_is_legal_just_when_a_claim_is_and_a_person_is_next():
    assert refused(table("mia"), "0 speak") == "roll-first"
    assert refused(table("mia", 3, None, "0 roll, 0 speak"), "1 speak") == "pass-off"
    assert table("mia", 3, {"pass": True}, "0 roll, 0 speak, 1 speak").was_a_pass()
    assert refused(table("mia", 3, {"pass": True}, "0 roll, 0 claim 21"), "1 speak") == "top-claim"
    assert refused(table("mia", 3, None, "0 roll", 0, b"\0\1\0"), "0 speak") == "bots-listen"
    assert refused(table("common-hand", 2, None, "0 roll, 0 speak"), "1 speak") == "believe-first"
    assert refused(table("liars-dice", 2, None, "0 roll"), "0 speak") == "other-game"


def test_a_later_claim_need_only_beat_the_last_entered_one():
    game = table("mia", 3, None, "0 roll, 0 claim 54, 1 roll, 1 speak, 2 roll, 2 speak, 0 roll")
    assert refused(game, "0 claim 54") == "too-low"
    assert play(game, "0 claim 61").standing == 61
    assert table("mia", 3, None, "0 roll, 0 speak, 1 roll, 1 claim 31").standing == 31


def test_a_correction_enters_a_spoken_claim():
    game = table("mia", 3, None, "0 roll, 0 claim 54, 1 roll, 1 speak")
    assert refused(game, "1 correct 53") == "too-low"
    assert refused(play(game, "1 correct 62"), "show 61") == "entered"
    assert play(game, "2 lift 61").lives == [6, 5, 6]


def test_against_a_spoken_claim_one_may_give_up_but_not_show_after_believing():
    assert table("mia", 3, None, "0 roll, 0 speak, 1 give-up").lives == [6, 5, 6]
    assert refused(table("mia", 3, None, "0 roll, 0 speak, 1 roll"), "show 54") == "believed"
    assert refused(table("common-hand", 2, None, "0 roll, 0 speak, 1 believe"), "show 12345") == "believed"


def test_a_claim_that_is_waved_off_counts_as_spoken_and_is_marked():
    game = table("mia", 3, None, "0 roll, 0 claim 54, 1 wave-off")
    assert game.spoken() and ("was", game.claimer, 54) in game.marks()
    assert refused(table("mia", 2, None, "0 roll, 0 claim 54", 0, b"\1\0"), "1 wave-off") == "bot-seat"


def test_liars_dice_are_shown_at_any_time_after_the_roll_unless_a_bot_plays():
    assert refused(table("liars-dice", 2, {"dice": 1}), "show 1/2") == "roll-first"
    for script in ("0 roll", "0 roll, 0 claim 14"):
        game = play(table("liars-dice", 3, {"dice": 1}, script), "show 1/4/4")
        assert game.totals(game.shown, game.wild) == [1, 1, 1, 3, 1, 1]
        assert (play(game, "2 verdict 1").lives, game.turn, game.result.claim) == ([1, 1, 0], 0, 0)
    assert refused(table("liars-dice", 3, {"dice": 1}, "0 roll", 0, b"\0\0\1"), "show 1/4/4") == "bots-listen"


def test_what_a_verdict_may_cost():
    assert table("mia", 3, None, "0 roll, 0 speak, show 21, 1 verdict 2").lives == [6, 4, 6]
    assert refused(table("mia", 3, None, "0 roll, 0 speak, show 21"), "1 verdict -1") == "bad-cost"
    assert refused(table("common-hand", 2, None, "0 roll, 0 speak, show 12345"), "1 verdict 2") == "bad-cost"
    assert refused(table("liars-dice", 2, {"dice": 1}, "0 roll, show 1/2"), "1 verdict -1") == "bad-cost"
    game = table("liars-dice", 3, PERUDO, "1 take-life, 0 roll, show 22/3/44, 1 verdict -1")
    assert (game.lives, game.turn) == ([2, 2, 2], 1)


def test_a_verdict_counts_as_a_lost_call_for_palifico_and_the_pot():
    game = table("liars-dice", 3, PERUDO, "0 roll, show 22/33/44, 1 verdict 1")
    assert game.palifico
    assert refused(play(game, "1 roll, show 22/3/44"), "0 verdict -1") == "bad-cost"
    assert table("common-hand", 2, None, "0 roll, 0 speak, show 12345, 1 verdict 1, 0 verdict 1").pot == 1


def test_a_verdict_replaces_a_result_as_if_it_had_never_been():
    game = table("liars-dice", 3, PERUDO, "0 roll, 0 claim 22, 1 lift 22/33/44")
    assert (game.lives, game.palifico) == ([2, 1, 2], True)
    assert (play(game, "2 verdict -1").lives, game.palifico, game.turn) == ([2, 2, 2], False, 2)
    assert play(game, "1 verdict 1").palifico and game.result.overruled
    assert play(game, "void").lives == [2, 2, 2]


def test_a_verdict_replaces_the_result_that_ended_the_game():
    for ends in ("last-standing", "first-out"):
        game = table("mia", 2, {"lives": 1, "ends": ends}, "1 give-life, 0 roll, 0 claim 66, 1 lift 54")
        assert game.over
        assert (play(game, "1 verdict 1").lives, game.over, game.payers) == ([1, 1], False, [])


def test_a_verdict_names_someone_who_played_the_round_and_comes_before_anything_else():
    game = table("mia", 4, None, "3 sit-out, 0 roll, 0 claim 66, 1 lift 54")
    assert refused(game, "3 verdict 1") == "not-playing"
    assert refused(play(game, "0 roll"), "1 verdict 1") == "nothing-to-judge"
    assert play(game, "0 take-back, 1 verdict 1").lives == [6, 5, 6, 6]
    assert refused(play(game, "2 give-life"), "0 verdict 1") == "nothing-to-judge"
    assert (
        refused(table("mia", 2, None, "0 roll, 0 claim 21, 1 give-up"), "0 verdict 1") == "nothing-to-judge"
    )
