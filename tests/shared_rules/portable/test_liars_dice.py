"""A bid is written as its count and then its face: 34 is three 4s, and 70 a sum of seven."""

from tests.shared_rules.kit import play, refused, table

PERUDO = {"raise": "perudo"}
PALIFICO = {"dice": 2, "palifico": True, "exact": True}
TO_ONE_DIE = "0 roll, 0 claim 66, 1 lift 23/23/23"


def liars(script="", rules=None, players=3):
    return table("liars-dice", players, rules, script)


def test_a_bid_holds_with_at_least_that_many():
    for bid, wild, found, lives in (
        (33, True, 43, [2, 1, 2]),
        (43, True, 43, [2, 1, 2]),
        (53, True, 43, [1, 2, 2]),
        (23, False, 23, [2, 1, 2]),
        (33, False, 23, [1, 2, 2]),
        (21, True, 21, [2, 1, 2]),
        (31, True, 21, [1, 2, 2]),  # a one isn't counted both as itself and as wild
        (12, False, 2, [1, 2, 2]),
    ):
        game = liars(f"0 roll, 0 claim {bid}, 1 lift 13/36/51", {"dice": 2, "wild-ones": wild})
        assert (game.result.found, game.lives, game.turn) == (found, lives, lives.index(1)), bid


def test_raises_reach_the_dice_in_play():
    game = liars("0 roll, 0 claim 25", {"dice": 1})
    assert list(game.claims()) == [26, 31, 32, 33, 34, 35, 36]
    assert refused(game, "1 claim 25") == refused(game, "1 claim 16") == "too-low"
    for bid in (42, 37, 30, 6):
        assert refused(game, "1 claim " + str(bid)) == "such-claim"
    assert refused(play(game, "1 claim 36"), "2 claim 36") == "top-claim"


def test_only_the_starter_rolls_and_only_once():
    game = liars()
    assert refused(game, "0 claim 12") == "roll-first"
    assert refused(game, "1 roll") == "not-your-turn"
    assert refused(play(game, "0 roll"), "0 roll") == refused(play(game, "0 claim 12"), "1 roll") == "rolled"


def test_a_reveal_shows_each_seats_own_number_of_dice():
    game = liars("1 leave, 0 take-life, 0 roll, 0 claim 12", {"dice": 2})
    for dice in ("1/23", "12//3", "1/2/3", "1//27", "1//23/"):
        assert refused(game, "2 lift " + dice) == "bad-dice"
    assert play(game, "2 lift 1//23").lives == [1, 0, 1]


def test_never_lower():
    game = liars("0 roll, 0 claim 25", {"dice": 1, "raise": "never-lower"})
    assert list(game.claims()) == [26, 35, 36]
    assert refused(game, "1 claim 34") == "never-lower"


def test_perudo_raises():
    assert refused(liars("0 roll", PERUDO), "0 claim 21") == "open-on-ones"
    for bid, ones in ((12, 11), (26, 11), (32, 21), (76, 41), (86, 41), (92, 51)):
        game = liars("0 roll, 0 claim " + str(bid), PERUDO)
        assert min(claim for claim in game.claims() if claim % 10 == 1) == ones
    game = liars("0 roll, 0 claim 75", PERUDO)
    assert refused(game, "1 claim 31") == "perudo-raise"
    play(game, "1 claim 41")
    assert refused(game, "2 claim 86") == "perudo-raise"
    assert refused(game, "2 claim 41") == "too-low"
    assert list(game.claims())[:11] == [92, 93, 94, 95, 96, 102, 103, 104, 105, 106, 51]


def test_perudo_ends_on_all_ones():
    game = liars("0 roll, 0 claim 36", {"dice": 1, "raise": "perudo"})
    assert list(game.claims()) == [21, 31]
    assert refused(play(game, "1 claim 31"), "2 claim 31") == "top-claim"


def test_perudo_without_wild_ones_is_any_face():
    plain = liars("0 roll", {"raise": "perudo", "wild-ones": False})
    assert list(plain.claims()) == list(liars("0 roll").claims())


def test_the_last_two_dice_are_bid_on_their_sum():
    duel = "0 roll, 0 claim 36, 1 lift 2/3/4, 1 roll"
    game = liars(duel, {"dice": 1, "exact": True})
    assert list(game.claims()) == list(range(20, 130, 10))
    assert refused(game, "1 claim 12") == "such-claim"
    assert refused(play(game, "1 claim 60"), "2 exact /1/5") == "exact-now"
    assert play(game, "2 lift /1/5").winner == 1
    assert liars(duel + ", 1 claim 70, 2 lift /1/5", {"dice": 1}).winner == 2


def test_no_sum_finish_while_anyone_has_more_or_it_is_off():
    assert liars("", {"dice": 1}, 2).summing
    assert not liars("", {"dice": 1, "sum-finish": False}, 2).summing
    assert not liars("0 take-life", {"dice": 2}, 2).summing
    assert not liars("2 sit-out", {"dice": 1}).summing


def test_exact():
    assert refused(liars("0 roll, 0 claim 12"), "1 exact 11111/11111/11111") == "exact-off"
    rules = {"dice": 2, "exact": True}
    for bid, lives in ((24, [2, 0, 2]), (34, [2, 2, 2]), (44, [2, 0, 2])):
        game = liars(f"1 take-life, 0 roll, 0 claim {bid}, 1 exact 14/4/23", rules)
        assert (game.lives, game.turn) == (lives, 1 if lives[1] else 2)
    game = liars("0 roll, 0 claim 34, 1 exact 14/46/23", rules)
    assert (game.lives, game.turn, game.result.change) == ([2, 2, 2], 1, 0)


def test_a_palifico_round_has_a_fixed_face_and_nothing_wild():
    game = liars(TO_ONE_DIE + ", 0 roll, 0 claim 23", PALIFICO)
    assert list(game.claims()) == [33, 43, 53]
    assert refused(game, "1 claim 24") == refused(game, "1 claim 34") == "palifico"
    assert refused(game, "1 claim 23") == refused(game, "1 claim 13") == "too-low"
    assert refused(game, "1 exact 1/13/11") == "exact-now"
    assert play(game, "1 lift 1/13/11").lives == [0, 2, 2]
    assert not game.palifico


def test_a_palifico_round_may_open_on_ones():
    game = liars(TO_ONE_DIE + ", 0 roll, 0 claim 11", {"dice": 2, "palifico": True, "raise": "perudo"})
    assert list(game.claims()) == [21, 31, 41, 51]


def test_palifico_comes_once_for_each_player():
    game = liars(TO_ONE_DIE + ", 0 roll, 0 claim 12, 1 lift 2/23/23", PALIFICO)
    assert game.palifico and game.lives == [1, 1, 2]
    play(game, "1 roll, 1 claim 12, 2 lift 2/2/23, 0 give-life, 2 roll, 2 claim 12, 0 lift 22/2/2")
    assert not game.palifico and game.lives == [1, 1, 1]


def test_palifico_needs_the_rule_three_players_and_a_lost_call():
    assert not liars(TO_ONE_DIE, {"dice": 2}).palifico
    assert not liars("0 roll, 0 claim 46, 1 lift 23/23", PALIFICO, 2).palifico
    assert not liars("0 take-life", PALIFICO).palifico


def test_a_void_round_uses_palifico_up_and_a_sum_round_overrides_it():
    assert not liars(TO_ONE_DIE + ", 0 roll, 2 leave", PALIFICO).palifico
    assert not liars(TO_ONE_DIE + ", 0 roll, 0 claim 12, 1 lift 3/33/33, void", PALIFICO).palifico
    game = liars(TO_ONE_DIE + ", 2 leave", PALIFICO)
    assert game.palifico
    assert play(game, "1 take-life").summing and not game.palifico


def test_voiding_the_round_that_earned_palifico_gives_it_back():
    game = liars(TO_ONE_DIE + ", void", PALIFICO)
    assert not game.palifico
    assert play(game, TO_ONE_DIE).palifico


def test_a_table_that_bids_aloud_enters_only_the_challenged_bid():
    game = liars("0 roll, 2 said 31", {"dice": 1, "raise": "perudo"})
    assert (game.claimer, game.turn) == (2, 0)
    assert play(game, "2 correct 21, 0 lift 1/2/3").lives == [1, 1, 0]
    assert refused(liars("0 roll, 0 claim 34"), "2 said 33") == "too-low"
    assert refused(liars("2 leave, 0 roll"), "2 said 33") == "out"
    assert refused(table("liars-dice", 3, None, "0 roll", 0, b"\0\0\1"), "1 said 33") == "bots-listen"
