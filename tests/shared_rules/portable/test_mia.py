from shared_rules import moves
from tests.shared_rules.kit import play, refused, table

LADDER = [31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21]
ROLLS = [bytes((one, other)) for one in range(1, 7) for other in range(1, 7)]


def mia(script="", rules=None, players=4):
    return table("mia", players, rules, script)


def test_a_fresh_round_allows_every_score():
    assert list(mia("0 roll").claims()) == LADDER


def test_how_many_of_the_36_rolls_reach_each_claim():
    def holds(claim, dice):
        game = mia("0 roll, 0 claim " + str(claim))
        game.play(moves.make(moves.LIFT, 1, dice))
        return game.result.held

    reach = [sum(holds(claim, dice) for dice in ROLLS) for claim in LADDER]
    assert reach == [36, 34, 32, 30, 28, 26, 24, 22, 20, 18, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2]


def test_whoever_was_wrong_loses_and_starts():
    for claim, dice, lives, turn in (
        (62, "26", [6, 5, 6, 6], 1),
        (62, "16", [5, 6, 6, 6], 0),
        (64, "33", [6, 5, 6, 6], 1),  # understated: a double beats any plain score
        (11, "56", [5, 6, 6, 6], 0),
        (66, "12", [6, 5, 6, 6], 1),  # an unclaimed Mia costs only one
        (21, "11", [5, 6, 6, 6], 0),
        (21, "66", [5, 6, 6, 6], 0),
        (21, "12", [6, 4, 6, 6], 1),
        (21, "21", [6, 4, 6, 6], 1),
    ):
        game = mia(f"0 roll, 0 claim {claim}, 1 lift {dice}")
        assert (game.lives, game.turn, game.standing) == (lives, turn, 0), (claim, dice)


def test_a_claim_must_be_a_score_and_higher():
    game = mia("0 roll, 0 claim 22, 1 roll")
    for claim in (22, 11, 65):
        assert refused(game, "1 claim " + str(claim)) == "too-low"
    for claim in (0, 12, 45, 70, 77, 65535):
        assert refused(game, "1 claim " + str(claim)) == "such-claim"
    assert list(game.claims()) == [33, 44, 55, 66, 21]


def test_only_the_next_player_lifts_and_only_a_claim():
    game = mia()
    assert refused(game, "0 lift 43") == "nothing-claimed"
    assert refused(game, "0 claim 43") == "roll-first"
    play(game, "0 roll, 0 claim 43")
    assert refused(game, "0 lift 43") == refused(game, "2 lift 43") == "not-your-turn"
    for dice in ("", "4", "431", "47", "4/3"):
        assert refused(game, "1 lift " + dice) == "bad-dice"
    assert refused(play(game, "1 roll"), "1 lift 43") == "believed"


def test_facing_mia_there_is_only_giving_up_or_lifting():
    everything = {"equal-claims": True, "pass": True, "blind-roll": True}
    game = mia("0 roll, 0 claim 21", everything)
    assert refused(game, "1 roll") == refused(game, "1 claim 21") == "top-claim"
    assert not list(game.claims())
    play(game, "1 give-up")
    assert (game.lives, game.turn, game.result.dice) == ([6, 5, 6, 6], 1, b"")
    assert refused(play(game, "1 roll, 1 claim 66"), "2 give-up") == "not-mia"


def test_lives_stop_at_0_and_the_next_living_seat_starts():
    game = mia("0 roll, 0 claim 41, 1 lift 31, 1 roll, 1 claim 42, 2 roll, 2 claim 21", {"lives": 1})
    play(game, "3 lift 21")
    assert (game.lives, game.turn, game.result.change) == ([0, 1, 1, 0], 1, -1)
    play(game, "1 roll, 1 claim 21, 2 give-up")
    assert game.winner == 1
    assert refused(game, "1 roll") == refused(game, "1 leave") == refused(game, "2 give-life") == "game-over"


def test_false_mia_cost():
    game = mia("0 roll, 0 claim 21, 1 lift 44", {"false-mia-cost": 2})
    assert game.lives == [4, 6, 6, 6]
    assert play(game, "0 roll, 0 claim 66, 1 lift 44").lives == [3, 6, 6, 6]
    assert play(game, "0 roll, 0 claim 21, 1 give-up").lives == [3, 5, 6, 6]


def test_equal_claims():
    game = mia("0 roll, 0 claim 55, 1 roll", {"equal-claims": True})
    assert list(game.claims()) == [55, 66, 21]
    assert play(game, "1 claim 55, 2 lift 44").lives == [6, 5, 6, 6]


def test_blind_roll():
    assert refused(mia("0 roll, 0 look"), "0 roll") == "blind-roll-off"
    game = mia("0 roll, 0 look, 0 roll", {"blind-roll": True})
    assert refused(game, "0 look") == "blind"
    assert refused(game, "0 roll") == "rolled"
    assert play(game, "0 claim 53, 1 roll, 1 roll, 1 claim 54").claimer_rolls == 2


def test_a_passer_never_looks_and_answers_for_the_dice():
    assert refused(mia("0 roll, 0 claim 53"), "1 claim 54") == "pass-off"
    assert refused(mia("", {"pass": True}), "0 claim 53") == "roll-first"
    game = mia("0 roll, 0 claim 53", {"pass": True})
    assert refused(game, "1 look") == "roll-first"
    assert play(game, "1 claim 54, 2 lift 53").lives == [6, 5, 6, 6]


def test_a_pass_raises_even_where_claims_may_be_equal():
    game = mia("0 roll, 0 claim 53", {"pass": True, "equal-claims": True})
    assert refused(game, "1 claim 53") == "pass-raises"
    assert refused(play(game, "1 claim 54"), "1 correct 53") == "pass-raises"
    assert play(game, "2 roll, 2 claim 61, 2 correct 54").standing == 54


def test_danish_order():
    rules = {"order": "danish"}
    assert list(mia("0 roll", rules).claims()) == LADDER[1:20] + [31, 21]
    assert mia("0 roll, 0 claim 66, 1 lift 13", rules).lives == [6, 5, 6, 6]
    assert mia("0 roll, 0 claim 31, 1 lift 66", rules).lives == [5, 6, 6, 6]
    assert refused(mia("0 roll, 0 claim 31", rules), "1 give-up") == "not-mia"


def test_other_games_moves_are_refused():
    game = mia("0 roll, 0 claim 43")
    for text in ("1 exact 43", "1 believe", "1 reroll 1", "1 said 54", "1 hand-over", "ready"):
        assert refused(game, text) == "other-game"
