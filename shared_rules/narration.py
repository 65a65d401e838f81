"""Whole sentences about moves, house rules and refusals, for phones and the command line."""

from shared_rules import games, moves, telling
from shared_rules.game_setup import Setup
from shared_rules.refusal import Refused
from shared_rules.table import Table
from shared_rules.words import Say


def move(played: bytes, game: Table, say: Say) -> str:
    """Tell a move, given the state after it."""
    kind = moves.kind_of(played)
    seat = len(game.names) - 1 if kind == moves.JOIN else moves.seat_of(played)
    key, what = "told-" + moves.name(kind), ""
    if game.result and game.result.kind == kind:
        return result(game, say)
    if kind in moves.CLAIMS:
        what = game.tell(game.standing, say)
    elif kind == moves.ROLL and game.rolls > 1:
        key = "told-blind-roll"
    elif kind == moves.LOOK and game.again:
        key = "told-look-again"
    elif moves.argument(kind) == moves.A_COUNT:
        what = str(moves.number_of(played))
    elif moves.argument(kind) == moves.A_SEAT:
        what = telling.name(game, moves.number_of(played), say)
    elif kind in (moves.GIVE_LIFE, moves.TAKE_LIFE):
        what = telling.amount(game, 1, say)
    return say(key, telling.name(game, seat, say), what)


def ending(game: Table, say: Say) -> list[str]:
    """The last lines of a game that is over: who pays, if anyone does, and then who wins."""
    lines = [say("pays", telling.name(game, seat, say)) for seat in game.payers]
    if game.winner is None:
        return [*lines, say("tie")]
    return [*lines, say("wins", telling.name(game, game.winner, say))]


def result(game: Table, say: Say) -> str:
    """Tell how the last round ended: who called, what was there, and who pays."""
    ended = game.result
    if not ended:
        return ""
    caller, claimer, who = (
        telling.name(game, seat, say) for seat in (ended.caller, ended.claimer, ended.seat)
    )
    claim = game.tell(ended.claim, say)
    if ended.corrected:
        claim = say("corrected-from", claim, game.tell(ended.corrected, say))
    text = say("told-" + moves.name(ended.kind), caller, claimer, claim)
    if ended.dice:
        hands = " | ".join(" ".join(map(str, hand)) for hand in ended.hands() if hand)
        text += f" {say('told-found', hands, game.tell(ended.found, say))} {telling.verdict(ended, say)}"
    text += f" {telling.outcome(game, ended, who, say)}."
    if game.loser_drinks(ended):
        text += f" {say(game.FORFEIT, who)}"
    return text


def preset(setup: Setup) -> str:
    """The preset by whose rules its rounds are played; else the game's own."""
    for name, game, rules in games.presets():
        if game == setup.game and rules == setup.round_rules():
            return name
    return setup.game


def refusal(refused: Refused, say: Say) -> str:
    return say("no-" + refused.why, refused.detail)
