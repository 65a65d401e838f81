"""What there is to say about the round, from public moves alone."""

from copy import copy

from companion import words
from companion.screens.games import view_of
from companion.screens.kit import brief
from shared_rules import narration, telling
from shared_rules.table import Table
from shared_rules.words import Say


def hint(game: Table, say: Say) -> str:
    """What the seat that the table waits for can do next."""
    return say("hint-bot") if game.bots[game.waiting_for()] else view_of(game, say).hint()


def about_round(game: Table, say: Say) -> str:
    """With the last entered claim, where a spoken one has taken its place."""
    earlier = [say("claim-last-entered", game.tell(game.floor, say))] if game.spoken() and game.floor else []
    return " · ".join([*earlier, *(_tell(name, blank, say) for name, blank in game.facts())])


def marks(game: Table, say: Say) -> str:
    """All that is unusual about the standing claim and the round."""
    return " · ".join(_tell(name, _filled(game, name, blank, say), say) for name, blank in game.notes())


def _filled(game: Table, name: str, blank: object, say: Say) -> object:
    if name == "was":
        return game.tell(game.corrected, say)
    if name == "seen-again" and isinstance(blank, int):
        return brief(telling.name(game, blank, say), 7)
    return blank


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


def _tell(name: str, blank: object, say: Say) -> str:
    """The app has room for longer words than the box, and has its own for some."""
    longer = "fact-" + name
    return say(longer if longer in words.KEYS else name, blank)


def last_round(game: Table, say: Say) -> str:
    if not game.result:
        return ""
    outcome = telling.outcome(game, game.result, brief(telling.name(game, game.result.seat, say), 7), say)
    return f"{telling.verdict(game.result, say)} {outcome}"
