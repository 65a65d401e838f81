"""What only a phone has room to say: whose turn it is, what they can do, and who ended the round."""

from shared_rules import moves, offers, phrases
from shared_rules.result import Result
from shared_rules.table import Table
from shared_rules.words import NameOf, Say


def about(offer: offers.Offer, say: Say) -> str:
    """A sentence on what it does or costs."""
    return say("about-offer-" + offer.name, phrases.amount(offer.game, 1, say))


def call(result: Result, say: Say, name_of: NameOf) -> str:
    """Who ended the round and how. After a spoken claim that is a guess, so it isn't said."""
    if result.kind in (moves.SHOW, moves.VERDICT):
        return ""
    return say("reveal-" + moves.name(result.kind), name_of(result.caller))


def prompts(game: Table, say: Say, name_of: NameOf) -> list[tuple[int, str]]:
    """A seat and its next step. After a look the box may have been handed on, so the next seat follows."""
    seat = game.waiting_for()
    if game.over or game.shown:
        return []
    if game.bots[seat]:
        return [(seat, say("hint-bot"))]
    if game.looks_go_round():
        return [(seat, _in_the_look_round(game, say, name_of))]
    found = [(seat, say(_step(game)))]
    if offers.implied_speak(game) and (game.looks or not game.can(moves.LOOK)):
        found.append(
            (game.after(seat), say("hint-believe" if moves.BELIEVE in game.MOVES else "hint-decide"))
        )
    return found


def _in_the_look_round(game: Table, say: Say, name_of: NameOf) -> str:
    following = game.looks_after(game.waiting_for())
    if following is None:
        return say("hint-looked-last" if game.looks else "hint-look-last", name_of(game.turn))
    return say("hint-looked" if game.looks else "hint-look", name_of(following))


def _step(game: Table) -> str:
    if not game.under_way():
        return "hint-shake-all" if len(game.hands()) > 1 else "hint-shake"
    if game.claimed() and (game.can(moves.LIFT) or game.can(moves.SHOW)):
        return _answer(game)
    if len(game.hands()) > 1:
        return "hint-open-aloud" if game.can(moves.SHOW) else "hint-open"
    return _with_the_cup(game)


def _answer(game: Table) -> str:
    if game.can(moves.BELIEVE):
        return "hint-believe"
    if game.can(moves.ROLL):
        return "hint-decide-pass" if game.can(moves.CLAIM) else "hint-decide"
    if game.can(moves.GIVE_UP):
        return "hint-facing-mia"
    return "hint-raise" if game.can(moves.CLAIM) else "hint-top"


def _with_the_cup(game: Table) -> str:
    if game.can(moves.REROLL):
        return "hint-reroll"
    if not game.can(moves.LOOK):
        return "hint-blind"
    if not game.looks:
        return (
            "hint-peek-or-blind"
            if game.claimed() and game.can(moves.WAS_BLIND, game.claimer)
            else "hint-peek"
        )
    return "hint-claim" if game.can(moves.SPEAK) else "hint-claim-for-bot"
