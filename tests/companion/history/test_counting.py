import re
from pathlib import Path

import pytest

import companion.history
from companion import words
from companion.history import awards
from companion.history.rounds import Story, Tally
from shared_rules import games, moves, undoing
from shared_rules.record import Record
from tests.companion.history.kit import SHORT, game, go_on, start_of, totals, watch
from tests.shared_rules.random_games import any_record

THREE = ("Anna", "Ben", "Cleo")
CAUGHT = "0 roll, 0 claim 54, 1 lift 31, "  # Anna, by Ben


def tallies(*arguments, **more):
    return Story.of(game(*arguments, **more)).tallies()


def titles(record):
    say = words.speaker("en")
    return [
        (each.title(say), each.holders(record.game, say), each.reason(say))
        for each in awards(Story.of(record))
    ]


def test_a_lift_counts_for_both_sides():
    assert tallies(SHORT) == [Tally(1, 0, caught=1, bad_lifts=1), Tally(1, 1, doubted=1, good_lifts=1)]


def test_dice_that_stay_hidden_count_for_nothing():
    assert tallies("0 roll, 0 claim 66, 1 roll, 1 claim 21, 0 give-up") == [Tally(), Tally()]


def test_a_corrected_claim_is_the_one_that_counts():
    assert tallies("0 roll, 0 claim 66, 0 correct 41, 1 lift 43") == [Tally(doubted=1), Tally(bad_lifts=1)]


def test_an_exact_call_counts_for_the_caller_alone():
    script = "0 roll, 0 claim 24, 1 exact 44/23, 1 roll, 1 claim 16, 0 exact 66/23"
    counted = tallies(script, kind="liars-dice", rules={"dice": 2, "exact": True})
    assert counted == [Tally(bad_lifts=1), Tally(good_lifts=1)]


def test_a_voided_round_does_not_count_even_if_it_won_the_game(history):
    record = game(SHORT)
    watch(history, record)
    history.keep(go_on(record, "void"))
    assert totals(history) == {"Anna": Tally(caught=1), "Ben": Tally(good_lifts=1)}
    assert [(entry.rounds, entry.winner) for entry in history.games()] == [(1, None)]


def test_a_void_reaches_past_other_business():
    assert tallies(CAUGHT + "2 sit-out, 1 give-life, void", THREE) == [Tally()] * 3


@pytest.mark.parametrize("slip", ["2 leave", "0 roll, 2 leave", "0 take-life"])
def test_voiding_a_slip_leaves_the_round_before_it_standing(slip):
    assert tallies(CAUGHT + slip + ", void", THREE) == [Tally(caught=1), Tally(good_lifts=1), Tally()]


def test_rounds_cover_every_move_once_and_account_for_every_life():
    for seed in range(150):
        record = any_record(seed, 150)
        story = Story.of(record)
        assert [index for at in range(len(story.rounds)) for index in story.moves_in(at)] == list(
            range(len(record.moves))
        )
        assert story.rounds[-1].lives == record.game.lives
        assert all(each.over for each in story.rounds[:-1])


def figures(record):
    story = Story.of(record)
    rounds = [(each.lives, each.void, each.result and each.result.seat) for each in story.rounds]
    return story.tallies(), story.places(), awards(story), rounds


def test_whatever_is_taken_back_counts_as_if_it_had_never_been():
    kinds = set()
    for seed in range(120):
        whole = any_record(seed, 120)
        record, before = Record(whole.setup), None
        for move in whole.moves:
            kind, undoable = moves.kind_of(move), record.game.aside or record.game.undoable
            is_play = kind not in (moves.TAKE_BACK, *undoing.BESIDE_THE_PLAY)
            if is_play and not undoing.undone_together(undoable, kind):
                before = len(record.moves)
            record.play(move)
            if kind == moves.TAKE_BACK:
                kinds.add(undone := moves.kind_of(record.game.undone))
                length = len(record.moves) - 1 if undone in undoing.BESIDE_THE_PLAY else before
                assert figures(record) == figures(start_of(whole, length))
    assert {moves.VERDICT, moves.VOID, moves.JOIN, moves.LEAVE, moves.ROLL} <= kinds


def test_a_spoken_claim_is_neither_a_bluff_nor_a_truth_but_the_call_counts():
    script = "0 roll, 0 speak, show 31, 0 verdict 1, 0 roll, 0 speak, show 66, 1 verdict 1"
    assert tallies(script) == [Tally(), Tally(good_lifts=1, bad_lifts=1)]


def test_after_spoken_bids_only_a_right_exact_call_is_known():
    script = (
        "0 roll, show 44/23, 0 verdict 1, 0 roll, show 4/23, 0 verdict -1, 0 roll, show 44/23, 0 verdict -1"
    )
    record = game(script + ", 0 leave", kind="liars-dice", rules={"dice": 2, "exact": True})
    assert Story.of(record).tallies() == [Tally(1, 0, good_lifts=2), Tally(1, 1)]
    assert ("Bullseye", "Anna", "2 exact calls") in titles(record)


def test_an_overruled_lift_is_gone_from_the_figures_even_if_it_ended_the_game(history):
    record = game("0 roll, 0 claim 54, 1 lift 31", rules={"lives": 1})
    watch(history, record)
    history.keep(go_on(record, "1 verdict 1"))
    assert totals(history) == {"Anna": Tally(games=1, wins=1), "Ben": Tally(games=1)}
    assert [line.name for line in history.evening(history.clock()).payers] == ["Ben"]
    history.keep(go_on(record, "1 take-back"))
    assert totals(history) == {"Anna": Tally(1, 0, caught=1), "Ben": Tally(1, 1, good_lifts=1)}
    assert [(entry.rounds, entry.winner) for entry in history.games()] == [(1, 1)]


def test_a_restarted_round_is_no_round_and_leaves_the_one_before_it_to_be_voided():
    assert tallies(CAUGHT + "0 roll, 0 claim 42, restart", THREE) == tallies(CAUGHT, THREE)
    assert tallies(CAUGHT + "0 roll, restart, void", THREE) == [Tally()] * 3
    assert tallies("0 roll, 0 claim 54, restart, take-back, 1 lift 31", THREE) == tallies(CAUGHT, THREE)


def test_a_void_after_a_leaving_that_waited_leaves_the_round_standing():
    assert tallies("0 roll, later 2 leave, 0 claim 54, 1 lift 31, void", THREE) == tallies(CAUGHT, THREE)


def test_a_waved_off_claim_was_never_made():
    assert tallies("0 roll, 0 claim 66, 1 wave-off, show 31, 1 verdict 1") == [Tally(), Tally(bad_lifts=1)]


def test_awards_of_a_short_game():
    assert titles(game(SHORT)) == [
        ("Untouched", "Ben", "lost none of 2 rounds"),
        ("Lie detector", "Ben", "a good lift"),
        ("Long nose", "Anna", "caught bluffing once"),
        ("Honest soul", "Ben", "wrongly doubted once"),
        ("Trusts nobody", "Anna", "a bad lift"),
    ]


def test_a_comeback_is_rounds_survived_on_the_last_life():
    script = CAUGHT * 2 + "0 roll, 0 claim 31, 1 lift 31, " + "1 roll, 1 claim 54, 0 lift 31, " * 2
    assert titles(game(script, rules={"lives": 3}))[0] == ("Comeback", "Anna", "3 rounds on the brink")


def test_two_may_share_an_award_but_not_the_whole_table():
    script = CAUGHT + "0 roll, 0 claim 31, 1 roll, 1 claim 54, {} lift 31"
    assert ("Long nose", "Anna & Ben", "caught bluffing once") in titles(game(script.format(2), THREE))
    assert titles(game(script.format(0))) == []


def test_every_award_has_its_words_in_every_language():
    seen = set()
    for seed in range(90):
        record, say = any_record(seed, 400), words.speaker(words.LANGUAGES[seed % len(words.LANGUAGES)])
        for award in awards(Story.of(record)):
            assert award.title(say) and award.holders(record.game, say)
            assert award.count == 1 or str(award.count) in award.reason(say)
            seen.add(award.key)
    assert seen == {
        key.removeprefix("award-").removesuffix("-reason") for key in words.KEYS if key.startswith("award-")
    }


def test_the_history_names_no_game():
    for source in Path(companion.history.__file__).parent.glob("*.py"):
        assert not re.search(rf"\b({'|'.join(games.GAMES).replace('-', '.')})\b", source.read_text("utf-8"))
