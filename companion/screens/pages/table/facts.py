"""What there is to say about the round, from public moves alone."""

from companion.screens.kit import brief
from shared_rules import moves, telling
from shared_rules.record import Record
from shared_rules.table import Table
from shared_rules.words import Say


def spotlight(game: Table) -> int:
    """Whom everyone is waiting for: in a look round, the one with the box."""
    if not game.can(moves.READY):
        return game.turn
    return next(iter(getattr(game, "waiting", [])), game.turn) if game.holder is None else game.holder


def hint(game: Table, say: Say) -> str:
    """What they can do next."""
    if game.bots[spotlight(game)]:
        return say("hint-bot")
    if game.can(moves.READY):
        waiting = [seat for seat in getattr(game, "waiting", []) if seat != spotlight(game)]
        who = brief(telling.name(game, waiting[0] if waiting else game.turn, say))
        return say("hint-look" if waiting else "hint-look-last", who)
    if game.can(moves.GIVE_UP):
        return say("hint-facing-mia")
    if game.can(moves.LIFT):
        if game.can(moves.ROLL):
            return say("hint-decide-pass" if game.can(moves.CLAIM) else "hint-decide")
        if game.can(moves.BELIEVE):
            return say("hint-believe")
        return say("hint-raise" if game.can(moves.CLAIM) else "hint-top")
    if not game.under_way():
        return say("hint-shake-all" if game.OWN_HANDS else "hint-shake")
    if game.OWN_HANDS:
        return say("hint-open")
    if game.can(moves.REROLL):
        return say("hint-reroll")
    if not game.can(moves.LOOK):
        return say("hint-blind")
    return say("hint-claim" if game.looks else "hint-peek")


def about_round(game: Table, say: Say) -> list[str]:
    facts = []
    if game.OWN_HANDS:
        facts.append(say("fact-dice", sum(game.hands())))
    for key, attribute in (("fact-wild", "wild"), ("fact-palifico", "palifico"), ("fact-sum", "summing")):
        if getattr(game, attribute, False):
            facts.append(say(key))
    if pot := getattr(game, "pot", 0):
        facts.append(say("pot", pot))
    return facts


def about_claim(game: Table, say: Say) -> list[str]:
    """How the standing claim came about, where that is worth knowing before believing it."""
    facts = [say("fact-was", game.tell(game.corrected, say))] if game.corrected else []
    if not game.standing or game.OWN_HANDS:
        return facts
    if moves.REROLL in game.MOVES:
        if game.floor and not game.claimer_rolls:
            facts.append(say("fact-kept"))
        elif game.floor and not game.rolls:
            facts.append(say("fact-rerolled", getattr(game, "rerolled", 0)))
    elif game.claimer_rolls != 1:
        facts.append(say("fact-blind" if game.claimer_rolls else "fact-passed"))
    elif not game.claimer_looks and not game.bots[game.claimer]:
        facts.append(say("fact-unseen"))
    if game.claimer_looks > 1:
        facts.append(say("looked", game.claimer_looks))
    return facts


def last_round(record: Record, say: Say) -> str:
    game = record.game
    if not game.result:
        return ""
    outcome = telling.outcome(game, game.result, brief(telling.name(game, game.result.seat, say)), say)
    return f"{telling.verdict(game.result, say)} · {outcome}"
