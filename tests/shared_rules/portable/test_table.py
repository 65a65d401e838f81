"""Leaving, the table's business and the limits."""

from shared_rules import moves
from shared_rules.game_setup import Setup
from shared_rules.table import MAX_MOVES
from tests.shared_rules.kit import play, refused, table, why

ROUND = "0 roll, 0 claim 54, 1 lift 61"


def mia(script="", players=4, lives=3):
    return table("mia", players, {"lives": lives}, script)


def test_leaving_voids_the_round_and_skips_nobody():
    for leaver, turn in ((0, 2), (1, 2), (2, 3), (3, 2)):
        game = mia(f"0 roll, 0 claim 41, 1 roll, 1 claim 52, {leaver} leave")
        assert game.lives == [0 if seat == leaver else 3 for seat in range(4)]
        assert (game.turn, game.standing, game.result) == (turn, 0, None)
        assert refused(game, str(leaver) + " leave") == "out"
    assert mia("1 leave", 2).winner == 0


def test_business_waits_for_the_end_of_the_round():
    game = mia(ROUND + ", 1 roll")
    for text in ("0 give-life", "0 take-life", "0 sit-out", "0 sit-in", "0 reseat 2", "join Eva", "void"):
        assert refused(game, text) == "mid-round"


def test_giving_and_taking_lives():
    game = mia("0 take-life, 1 give-life", 3, 1)
    assert (game.lives, game.turn) == ([0, 2, 1], 1)
    assert refused(game, "0 take-life") == "out"
    assert play(game, "0 give-life").playing() == [0, 1, 2]
    assert refused(game, "3 give-life") == "such-seat"
    assert refused(mia("", 2, 9), "0 give-life") == "most-lives"
    assert refused(table("liars-dice", 2, {"dice": 3}), "0 give-life") == "most-lives"


def test_a_void_restores_lives_and_starter_once():
    assert refused(mia(), "void") == "nothing-to-void"
    game = mia("0 roll, 0 claim 21, 1 lift 12, void")
    assert (game.lives, game.turn, game.result) == ([3, 3, 3, 3], 0, None)
    assert refused(game, "void") == "nothing-to-void"


def test_a_void_gives_back_only_what_was_lost_even_after_the_win():
    game = mia("0 roll, 0 claim 21, 1 lift 12", 2, 1)
    assert game.winner == 0
    assert (play(game, "void").lives, game.winner) == ([1, 1], None)


def test_a_void_undoes_a_leave_or_a_last_life_taken():
    assert (mia("1 leave, void", 2).lives, mia("1 leave, void", 2).left) == ([3, 3], [])
    assert mia("1 take-life, void", 2, 1).lives == [1, 1]


def test_sitting_out():
    game = mia("1 sit-out, 0 sit-out")
    assert game.turn == 2
    assert refused(game, "1 sit-out") == "away"
    assert refused(game, "2 sit-out") == "too-few"
    assert refused(game, "2 sit-in") == "not-away"
    assert play(game, "1 sit-in, 2 roll, 2 claim 41, 3 roll, 3 claim 42").turn == 1


def test_nobody_wins_while_someone_sits_out():
    game = mia("2 sit-out, " + ROUND, 3, 1)
    assert (game.winner, game.playing(), game.turn) == (None, [0, 2], 2)


def test_whoever_sits_out_has_no_dice_in_the_round():
    game = table("liars-dice", 3, {"dice": 2}, "1 sit-out, 0 roll")
    assert refused(game, "1 hand-over") == "away"
    assert refused(game, "0 claim 52") == "such-claim"
    assert play(game, "0 claim 42, 2 lift 22//21").lives == [2, 2, 1]


def test_changing_seats_keeps_numbers_and_the_starter():
    game = mia("0 reseat 2")
    assert (game.order, game.turn) == ([1, 2, 0, 3], 0)
    assert refused(game, "1 reseat 1") == refused(game, "1 reseat 4") == "such-seat"
    assert play(game, "0 roll, 0 claim 41").turn == 3


def test_a_newcomer_gets_the_lowest_living_total():
    game = mia(ROUND + ", 2 leave, join Søren")
    assert (game.lives, game.names[4], game.order[-1]) == ([3, 2, 0, 3, 2], "Søren", 4)
    assert refused(game, "join " + "x" * 49) == "long-name"
    assert refused(mia("", 10), "join Eva") == "table-full"


def test_past_the_move_limit_players_can_only_leave():
    game = mia(ROUND)
    game.count = MAX_MOVES - 1
    play(game, "1 give-life")
    assert [do for do in moves.ALL if game.can(do)] == [moves.LEAVE, moves.STOP]
    assert refused(play(game, "0 leave"), "void") == "long-game"
    assert play(game, "1 leave, 2 leave").winner == 3


def test_setups_are_checked():
    two = ["Anna", "Ben"]
    for arguments, reason in (
        (("chess", two), "such-game"),
        (("mia", two[:1]), "players"),
        (("mia", [""] * 11), "players"),
        (("mia", two, {"dice": 3}), "such-rule"),
        (("mia", two, {"lives": 0}), "rule-value"),
        (("mia", two, {"lives": 10}), "rule-value"),
        (("mia", two, {"lives": True}), "rule-value"),
        (("mia", two, {"pass": 1}), "rule-value"),
        (("liars-dice", two, {"dice": 6}), "rule-value"),
        (("mia", two, None, 2), "such-seat"),
        (("mia", two, None, 0, b"\0"), "such-bot"),
        (("mia", two, None, 0, b"\0\4"), "such-bot"),
        (("mia", ["Anna", "ü" * 24]), None),
        (("mia", ["Anna", "ü" * 24 + "x"]), "long-name"),
        (("mia", ["Anna", "B\nen"]), "bad-name"),
        (("mia", ["Anna", "\ud83c"]), "bad-name"),
    ):
        assert why(Setup, *arguments) == reason, reason
    assert why(Setup("mia", two).start) == "such-seat"  # the roll-off is still to come


def test_who_left_misses_the_next_game_unless_it_needs_them():
    assert rematch(3, "1 leave") == ["A", "C"]
    assert rematch(2, "1 leave") == ["A", "B"]
    assert rematch(3, "0 leave", b"\0\2\2") == ["A", "B", "C"]


def test_a_name_is_strict_utf_8_on_both_pythons():
    for raw in (
        b"\xff",
        b"\xc3",
        b"\xc1\x81",
        b"\xe0\x81\x81",
        b"\xed\xa0\x80",
        b"\xf4\x90\x80\x80",
        b"\x1b",
    ):
        assert refused(mia(), moves.make(moves.JOIN, 0, raw)) == "bad-name", raw


def rematch(players, script, bots=b""):
    return play(Setup("mia", ["A", "B", "C"][:players], None, 0, bots).start(), script).rematch().names
