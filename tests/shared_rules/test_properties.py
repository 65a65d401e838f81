"""What holds in every game: each combination of options, 2 to 10 players, with and without bots."""

import copy

import pytest

from shared_rules import games, moves, record, saved
from shared_rules.record import Record
from tests.shared_rules.kit import Chance, state, why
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
    common = {moves.ROLL, moves.CLAIM, moves.LIFT, moves.CORRECT, moves.LOOK, *KINDS[moves.TAKE_BACK :]}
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
                    assert why(game.check, move) is None
                else:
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
def test_no_slip_buys_a_second_roll_after_a_look(name):
    """Follows which throw lies in the cup, as a take-back brings the one before it back."""
    looks = 0
    for _, move, game in sampled_games(name, 200, 80):
        do = move[0]
        if game.count == 1:
            throws, seen, blind = [], 0, False
        if do in (moves.ROLL, moves.REROLL):
            if seen:
                assert do == moves.REROLL or game.rules.get("blind-roll")
                assert len(throws) == 1
            blind = do == moves.ROLL and bool(throws)
            throws.append(game.count)
        elif do == moves.TAKE_BACK:
            assert throws.pop() > seen
            blind = False
        elif do in (moves.LOOK, moves.BELIEVE):
            assert not blind and move[1] == game.holder
            throws = throws or [0]
            seen, looks = game.count, looks + 1
        elif (do in (moves.CLAIM, moves.SAID) and len(game.hands()) == 1) or not game.under_way():
            throws, seen, blind = [], 0, False
    assert looks > 100


@each_game
def test_a_void_puts_the_lives_and_starter_back(name):
    voided = 0
    for _, move, game in sampled_games(name, 30, 80):
        if move[0] == moves.ROLL:
            before = (list(game.lives), game.starter, getattr(game, "pot", 0))
        elif move[0] in (*moves.REVEALS, moves.GIVE_UP):
            undone = copy.deepcopy(game)
            undone.play(moves.make(moves.VOID))
            assert (undone.lives, undone.turn, getattr(undone, "pot", 0)) == before
            voided += 1
    assert voided > 50
