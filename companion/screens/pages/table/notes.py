"""What there is to say about the round, from public moves alone."""

from collections.abc import Iterable
from copy import copy

from companion.screens.games import view_of
from companion.screens.kit import brief
from companion.words import notes
from shared_rules import narration, telling
from shared_rules.table import Table
from shared_rules.words import Say


def hint(game: Table, say: Say) -> str:
    """What the seat that the table waits for can do next."""
    return say("hint-bot") if game.bots[game.waiting_for()] else view_of(game, say).hint()


def about_round(game: Table, say: Say) -> str:
    """With the last entered claim, where a spoken one has taken its place."""
    earlier = [say("claim-last-entered", game.tell(game.floor, say))] if game.spoken() and game.floor else []
    return " · ".join([*earlier, *_tell(game.facts(), game, say)])


def marks(game: Table, say: Say) -> str:
    """All that is unusual about the standing claim and the round."""
    return " · ".join(_tell(game.notes(), game, say))


def _tell(noted: Iterable[tuple[str, object]], game: Table, say: Say) -> list[str]:
    return notes.tell(noted, game, say, lambda seat: brief(telling.name(game, seat, say), 7))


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


def to_beat(game: Table, claim: int, say: Say) -> str:
    return say("claim-to-beat", game.tell(claim, say)) if claim else ""


def last_round(game: Table, say: Say) -> str:
    if not game.result:
        return ""
    outcome = telling.outcome(game, game.result, brief(telling.name(game, game.result.seat, say), 7), say)
    return f"{telling.verdict(game.result, say)} {outcome}"
