"""Whole sentences about moves, house rules and refusals, for phones and the command line."""

from typing import Any

from shared_rules import games, moves, telling
from shared_rules.game_setup import Setup
from shared_rules.refusal import Refused
from shared_rules.table import Table
from shared_rules.words import Say


def move(played: bytes, game: Table, say: Say) -> str:
    """Tell a move, given the state after it."""
    do, seat = played[0], played[1]
    who = telling.name(game, len(game.names) - 1 if do == moves.JOIN else seat, say)
    key, what = "told-" + moves.name(do), ""
    if do in (moves.LIFT, moves.EXACT, moves.GIVE_UP):
        return result(game, say)
    if do in moves.CLAIMS:
        what = game.tell(game.standing, say)
    elif do == moves.ROLL and game.rolls > 1:
        key = "told-blind-roll"
    elif do == moves.LOOK and game.again:
        key = "told-look-again"
    elif do == moves.REROLL:
        what = str(played[2])
    elif do == moves.RESEAT:
        what = telling.name(game, played[2], say)
    elif do in (moves.GIVE_LIFE, moves.TAKE_LIFE):
        what = telling.amount(game, 1, say)
    return say(key, who, what)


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
    text = say("told-" + moves.name(ended.do), caller, claimer, claim)
    if ended.dice:
        hands = " | ".join(" ".join(map(str, hand)) for hand in ended.dice.split(b"\0") if hand)
        text += f" {say('told-found', hands, game.tell(ended.found, say))} {telling.verdict(ended, say)}"
    text += f" {telling.outcome(game, ended, who, say)}."
    if game.rules["sips"] and ended.change < 0:
        text += f" {say(game.FORFEIT, who)}"
    return text


def preset(setup: Setup) -> str:
    """The preset whose rules these are, lives and sips aside; else the game's own."""
    for name, game, rules in games.PRESETS:
        if game == setup.game:
            wanted = Setup(game, setup.names, dict(rules)).rules
            if all(wanted[option] == setup.rules[option] for option, _, _ in setup.kind.OPTIONS[1:-1]):
                return name
    return setup.game


def choice(value: Any, say: Say) -> str:
    """One value of an option. The option's own name is "rule-NAME", and its meaning "about-NAME"."""
    if isinstance(value, bool):
        return say("on" if value else "off")
    return say("choice-" + value) if isinstance(value, str) else str(value)


def refusal(refused: Refused, say: Say) -> str:
    return say("no-" + refused.why, refused.detail)
