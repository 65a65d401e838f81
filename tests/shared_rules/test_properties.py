"""What holds in every game: each combination of options, 2 to 10 players, with and without bots."""

import copy

import pytest

from shared_rules import games, moves, record, saved, undoing
from shared_rules.game_setup import Setup
from shared_rules.record import Record
from tests.shared_rules.kit import Chance, as_text, state, why
from tests.shared_rules.random_games import PROGRESS, any_record, any_setup, complete, every_rule_set, steps

KINDS = moves.ALL
each_game = pytest.mark.parametrize("name", games.GAMES)


def sole_leader(game):
    leaders = [seat for seat, lives in enumerate(game.lives) if lives == max(game.lives)]
    return leaders[0] if len(leaders) == 1 else None


def sampled_games(name, count, limit):
    """Each state of some seeded games, with the move that led to it."""
    for seed in range(count):
        chance = Chance(seed)
        played = Record(any_setup(chance, name, players=2 + seed % 9))
        for move in steps(chance, played, limit):
            yield chance, move, played.game


@each_game
def test_under_every_rule_set_play_can_go_on_and_records_round_trip(name):
    made = set()
    for seed, rules in enumerate(every_rule_set(name)):
        chance = Chance(seed)
        played = Record(any_setup(chance, name, rules, 2 + seed % 9))
        game = played.game
        for move in steps(chance, played, 40):
            made.add(move[0])
            living = [seat for seat, lives in enumerate(game.lives) if lives]
            assert min(game.lives) >= 0 and max(game.lives) <= game.most_lives
            assert game.over == (len(living) == 1 or bool(game.payers))
            assert game.winner == (sole_leader(game) if game.over else None)
            assert game.turn in game.playing() and sorted(game.order) == list(range(len(game.names)))
            assert game.over or any(game.can(do) for do in PROGRESS)
        for again in (record.unpack(played.packed), saved.loads(saved.dumps(played))):
            assert again.packed == played.packed and state(again.game) == state(game)
    common = {moves.ROLL, moves.CLAIM, moves.LIFT, moves.CORRECT, moves.LOOK, moves.TAKE_BACK}
    common |= {moves.SHOW, moves.VERDICT, *moves.BY_THE_TABLE}
    common |= {moves.TELL} if "tell-all" in rules else set()
    assert made == common | set(games.load(name).MOVES)


@each_game
def test_games_end_with_one_player_left_or_with_someone_paying(name):
    for seed in range(12):
        game = any_record(seed, 5000, name).game
        assert game.over
        assert game.payers or [seat for seat, lives in enumerate(game.lives) if lives] == [game.winner]


@each_game
def test_the_kinds_of_move_offered_are_those_accepted_and_a_refusal_changes_nothing(name):
    for chance, _, game in sampled_games(name, 18, 40):
        before = state(game)
        for do in KINDS:
            for seat in {game.turn, max(game.claimer, 0), chance.below(len(game.names))}:
                move = complete(chance, game, do, seat)
                if game.can(do, seat):
                    assert why(game.check, move) is None or do == moves.LATER
                else:
                    assert why(game.check, move) == game.why_not(do, seat)
                    if not (game.shown and do in (moves.STOP, moves.RESTART)):
                        assert why(game.play, move) == game.why_not(do, seat)
        assert state(game) == before


@each_game
def test_the_claims_offered_are_those_accepted_from_low_to_high(name):
    for _, _, game in sampled_games(name, 9, 30):
        for do, seat in ((moves.CLAIM, game.turn), (moves.SAID, game.turn), (moves.CORRECT, game.claimer)):
            if game.can(do, seat):
                accepted = [one for one in range(1000) if not why(game.check, moves.make(do, seat, one))]
                assert accepted and list(game.claims(do)) == sorted(accepted, key=game.rank)


@each_game
def test_the_top_claim_is_known_without_the_ladder(name):
    for _, _, game in sampled_games(name, 90, 60):
        if game.standing:
            assert game.can_raise() == any(game.claims())


@each_game
def test_a_take_back_restores_the_state_before_the_move(name):
    bookkeeping = {"count", "again", "undone", "undoable", "before_undoable", "undo_resumes_round"}
    bookkeeping |= {"carried_out", "withdrawn", "aside", "before_aside", "untold"}

    def essence(game):
        return as_text(
            {key: value for key, value in vars(game).items() if key not in bookkeeping | {"setup"}}
        )

    undone, before, before_that, last = set(), None, None, b""
    for _, move, game in sampled_games(name, 40, 60):
        if game.count > 2 and game.undoable == move and move[0] not in undoing.BESIDE_THE_PLAY:
            again = copy.deepcopy(game)
            again.play(moves.make(moves.TAKE_BACK, move[1]))
            assert essence(again) == (before_that if undoing.undone_together(last, move[0]) else before)
            undone.add(move[0])
        before_that, before, last = before, essence(game), game.aside or game.undoable
    assert undone >= {moves.ROLL, moves.CLAIM, moves.VERDICT, moves.JOIN, moves.VOID}


def cheats_games(name):
    """People who undo, restart and look far more than they play."""
    kinds = [moves.ROLL, moves.REROLL, moves.LOOK, moves.BELIEVE, moves.HAND_OVER, moves.TAKE_BACK] * 3
    kinds += [moves.RESTART, moves.LEAVE, moves.STOP, moves.VOID, moves.VERDICT, moves.SHOW]
    kinds += [moves.SPEAK, moves.CLAIM, moves.GIVE_UP, moves.LIFT, moves.WAVE_OFF]
    for seed in range(60):
        chance = Chance(seed)
        setup = any_setup(chance, name, players=3)
        game = Setup(name, setup.names, setup.rules, 0).start()
        for _ in range(600):
            kind, seat = chance.pick(kinds), chance.below(3)
            if game.can(kind, seat):
                move = complete(chance, game, kind, seat)
                game.play(move)
                yield move, game


@each_game
def test_no_run_of_undo_restart_and_verdict_gives_an_unmarked_second_roll_or_look(name):
    """Follows the cup as the box does, and what each seat has seen in private since the last result."""
    second_rolls = second_looks = 0
    for move, game in cheats_games(name):
        kind, seat = move[0], move[1]
        if game.count == 1:
            cup, cup_before, seen, was_under_way = 0, 0, [], False
        if kind in moves.SHAKES:
            cup, cup_before = game.count, cup
        elif kind == moves.TAKE_BACK and (game.undone[0] in moves.SHAKES or not was_under_way):
            assert game.undone[0] not in moves.SHAKES or cup not in [throw for _, throw, _ in seen]
            cup, cup_before = cup_before, 0
        if not game.under_way():
            cup, cup_before = 0, cup
        was_under_way = game.under_way()
        assert bool(cup) == was_under_way
        # Dice that were shown, or paid for, are done with. So is a turn once the cup has gone on.
        if kind in (*moves.REVEALS, moves.GIVE_UP):
            seen = []
        if kind not in (moves.LOOK, moves.BELIEVE):
            continue
        shared_cup = len(game.hands()) == 1
        turn = (game.claimer, game.to_beat(), game.claimer_looks) if shared_cup else None
        seen = [look for look in seen if not shared_cup or look[0] == seat]
        marks = [mark for mark, _, _ in game.marks()]
        if (seat, cup, turn) in seen and kind == moves.LOOK:
            assert game.looks > 1 or "seen-again" in marks or game.only_person() == seat
            second_looks += 1
        elif not game.claimed() and any(looker == seat for looker, _, _ in seen):
            assert "restarted" in marks
            second_rolls += 1
        seen.append((seat, cup, turn))
    assert second_looks > 20 and second_rolls > 5


@each_game
def test_a_void_puts_the_lives_and_starter_back(name):
    voided = 0
    for _, move, game in sampled_games(name, 30, 80):
        if game.under_way():
            before = (list(game.lives), game.starter, getattr(game, "pot", 0))
        elif game.result and game.result.overruled:
            continue  # a roll may have come between, and been taken back
        elif game.result and move[0] == game.result.kind and not game.carried_out:
            undone = copy.deepcopy(game)
            undone.play(moves.make(moves.VOID))
            assert (undone.lives, undone.turn, getattr(undone, "pot", 0)) == before
            voided += 1
    assert voided > 50
