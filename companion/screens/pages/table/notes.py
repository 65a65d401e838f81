"""What there is to say about the round, from public moves alone."""

from copy import copy

from companion.words import KEYS
from shared_rules import narration, phrases
from shared_rules.record import Record
from shared_rules.table import Table
from shared_rules.words import Say

from ..ending import namer

_EARLIER_CLAIMS = 2


def about_round(game: Table, say: Say) -> str:
    """Such as the dice in play, or that all will be told."""
    return " · ".join(
        say("fact-" + fact if "fact-" + fact in KEYS else fact, blank) for fact, blank in game.facts()
    )


def marks(game: Table, say: Say) -> str:
    """All that is unusual, each with the name of whose it is."""
    return " · ".join(phrases.mark(game, mark, say, namer(game, say, 6)) for mark in game.marks())


def comings_and_goings(game: Table, say: Say) -> str:
    """The first that waits for the round's end, or those that its end has just let take effect."""
    if game.postponed:
        first, *others = game.postponed
        return narration.postponed(first, game, say) + (f" +{len(others)}" if others else "")
    if not game.carried_out:
        return ""
    after_the_first = copy(game)
    first, *after_the_first.carried_out = game.carried_out
    return narration.move(first, after_the_first, say)


def earlier(record: Record, say: Say) -> str:
    """The claims entered before the one that stands, or between rounds who lost the last."""
    game, name = record.game, namer(record.game, say, 5)
    if game.claimed():
        entered = [(seat, claim) for seat, claim in record.round_claims[:-1] if claim]
        return " · ".join(
            f"{name(seat)}: {game.describe(claim, say)}" for seat, claim in entered[-_EARLIER_CLAIMS:]
        )
    if game.result and not game.under_way():
        return phrases.outcome(game, game.result, name(game.result.seat), say)
    return ""
