"""What the first launch says about its game of Mia, a line at a time. It reads only the public state."""

from shared_rules import moves, phrases
from shared_rules.game_setup import BOT_LEVELS, Setup
from shared_rules.table import Table
from shared_rules.words import Say

_GAME = "mia"
_PERSON, _BOT = 0, BOT_LEVELS.index("steady")
# Over within four rounds, so that the box takes the next game without asking whether to end this one.
_SHORT_GAME = {"lives": 2, "ends": "first-out"}
# Two people, so that a claim can be spoken, and a bot, so that one has to be entered.
_SEATS = bytes((_PERSON, _PERSON, _BOT))


def first_table() -> Setup:
    return Setup(_GAME, [""] * len(_SEATS), _SHORT_GAME, starts=0, bots=_SEATS)


def same_table() -> Setup:
    return Setup(_GAME, [""] * len(_SEATS), starts=0, bots=_SEATS)


def against_bots() -> Setup:
    return Setup(_GAME, [""] * 3, starts=0, bots=bytes((_PERSON, _BOT, _BOT)))


def line(game: Table, say: Say) -> str:
    step, seats = _step(game)
    return say("lesson-" + step, *(phrases.name(game, seat, say) for seat in seats))


def _step(game: Table) -> tuple[str, tuple[int, ...]]:
    """Its name, and the seats that its words mention."""
    turn = game.turn
    if game.over:
        return "over", ()
    if game.shown:
        return "verdict", (game.claimer, turn)
    if game.bots[turn]:
        return "bot", (turn,)
    if game.rolls and not game.looks:
        return "peek", (turn,)
    if game.rolls:
        return "hand-on" if game.can(moves.SPEAK) else "enter", (turn, game.after(turn))
    if game.claimed():
        return "decide" if game.can(moves.ROLL) else "facing-mia", (turn, game.claimer)
    return "next-round" if game.result else "begin", (turn,)
