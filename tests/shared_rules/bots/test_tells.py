"""No claim of steady or sharp gives its dice away, and an opponent who studies a bot is a real test of it."""

from collections import Counter
from random import Random

import pytest

from device.tools.bots import tables, tournament
from device.tools.bots.cup import Cup
from device.tools.bots.games.mia import Partner
from shared_rules import bots, moves
from shared_rules.bots.deciding import SHARP
from shared_rules.game_setup import Setup
from tests.shared_rules.bots.test_play import choices

STEADY = 2
GAMES = 300
OFTEN = 150  # claims of one kind in those games


def claims_made(name, rules, level):
    """By how a claim looks to the table: how often it was true, and how often false."""
    random, truths = Random(1), Counter()
    for _ in range(GAMES):
        game = Setup(name, [""] * 3, rules | {"ends": "first-out"}, 0, bytes([level] * 3)).start()
        all_bots = bots.create(game, tables.read)
        cup = Cup(lambda count: bytes(random.choices(range(1, 7), k=count)))
        while not game.over:
            hand = cup.hand(game)
            move, marks = all_bots.decide(game, hand, random.randbytes(8))
            if moves.kind_of(move) == moves.CLAIM and hand:
                claim = moves.claim_of(move)
                look = "kept all" if not game.rolls else (game.standing, claim)
                truths[look, game.rank(game.score(hand)) >= game.rank(claim)] += 1
            all_bots.watch(game, cup.play(game, move, marks))
    return truths


@pytest.mark.parametrize("level", [STEADY, SHARP])
@pytest.mark.parametrize(
    ("name", "rules", "lowest"),
    [("mia", {}, 31), ("common-hand", {}, 100), ("common-hand", {"claims": "faces"}, 100)],
)
def test_no_common_claim_is_always_true(name, rules, lowest, level):
    truths = claims_made(name, rules, level)
    common = {look for (look, _), times in truths.items() if times >= OFTEN} - {(0, lowest)}
    assert common
    assert [look for look in common if not truths[look, False]] == []


def pretences(name, script, hand, level):
    """The claims that it makes when it pretends, whatever it then draws."""
    entropies = [bytes([0, 0, 0, 0, what, 0, 0, 0]) for what in range(250)]
    return set(choices(name, script, hand, level, entropies=entropies))


@pytest.mark.parametrize("level", [STEADY, SHARP])
def test_any_opening_may_be_a_bluff_and_so_may_keeping_all(level):
    assert pretences("mia", "0 roll", (3, 1), level) >= {11, 22, 33, 44, 55, 66, 21}
    assert pretences("common-hand", "0 roll", (1, 1, 2, 3, 5), level) >= {300, 400, 500, 600, 700, 800}
    assert pretences("common-hand", "0 roll, 0 claim 300, 1 believe", (1, 1, 2, 2, 5), level) >= {400, 700}


def test_liars_dice_may_bid_on_a_face_that_it_lacks():
    bids = pretences("liars-dice", "0 roll", (2, 2, 3, 4, 4), SHARP)
    assert len({bid % 10 for bid in bids}) > 1


def test_the_learner_gains_from_practice(monkeypatch):
    """Against a bot that always tells the truth if it can, and lifts by the odds alone."""
    open_book = Partner("baseline", Random(0))
    monkeypatch.setattr(
        "shared_rules.games.mia.bots.Bots.decide", lambda _, game, hand, *rest: open_book.decide(game, hand)
    )
    fresh = sum(tournament.wins("mia", "sharp", "learner", 1, range(nth, nth + 1)) for nth in range(60))
    practised = tournament.wins("mia", "sharp", "learner", 1, range(60))
    assert practised < fresh / 2
