"""What there is to say about the round, from public moves alone."""

from companion import words
from companion.screens.games import view_of
from companion.screens.kit import brief
from shared_rules import telling
from shared_rules.table import Table
from shared_rules.words import Say


def hint(game: Table, say: Say) -> str:
    """What the seat that the table waits for can do next."""
    return say("hint-bot") if game.bots[game.waiting_for()] else view_of(game, say).hint()


def about_round(game: Table, say: Say) -> list[str]:
    return [_tell(name, blank, say) for name, blank in game.facts()]


def about_claim(game: Table, say: Say) -> list[str]:
    return [
        _tell(name, game.tell(game.corrected, say) if name == "was" else blank, say)
        for name, blank in game.notes()
    ]


def to_beat(game: Table, claim: int, say: Say) -> str:
    return say("claim-to-beat", game.tell(claim, say)) if claim else ""


def _tell(name: str, blank: object, say: Say) -> str:
    """The app has room for longer words than the box, and has its own for some."""
    longer = "fact-" + name
    return say(longer if longer in words.KEYS else name, blank)


def last_round(game: Table, say: Say) -> str:
    if not game.result:
        return ""
    outcome = telling.outcome(game, game.result, brief(telling.name(game, game.result.seat, say)), say)
    return f"{telling.verdict(game.result, say)} · {outcome}"
