"""What the first launch says about its game of Mia, a line at a time. It reads only the public record."""

from shared_rules import moves, telling
from shared_rules.game_setup import BOT_LEVELS, Setup
from shared_rules.record import Record
from shared_rules.table import Table
from shared_rules.words import Say

_GAME = "mia"
_PERSON, _BOT = 0, BOT_LEVELS.index("steady")
_TO_LEARN = {moves.SPEAK, moves.CLAIM, moves.VERDICT}
_ROUND_ENDS = (moves.LIFT, moves.VERDICT, moves.GIVE_UP)
_MOST_ROUNDS = 4


def first_table() -> Setup:
    """Two people, so that a claim can be spoken, and a bot, so that one has to be entered."""
    return Setup(_GAME, [""] * 3, starts=0, bots=bytes((_PERSON, _PERSON, _BOT)))


def against_bots() -> Setup:
    return Setup(_GAME, [""] * 3, starts=0, bots=bytes((_PERSON, _BOT, _BOT)))


def is_learnt(record: Record) -> bool:
    """Once every step was taken in rounds that have ended, or after a few rounds in any case."""
    taken: set[int] = set()
    rounds = 0
    for move in record.moves:
        kind = moves.kind_of(move)
        if not record.game.bots[moves.seat_of(move)]:
            taken.add(kind)
        if kind in _ROUND_ENDS:
            rounds += 1
            if taken >= _TO_LEARN or rounds == _MOST_ROUNDS:
                return True
    return record.game.over


def line(record: Record, say: Say) -> str:
    if is_learnt(record):
        return say("lesson-learnt")
    step, seats = _step(record.game)
    return say("lesson-" + step, *(telling.name(record.game, seat, say) for seat in seats))


def _step(game: Table) -> tuple[str, tuple[int, ...]]:
    """Its name, and the seats that its words mention."""
    turn = game.turn
    if game.shown:
        return "verdict", (game.claimer, turn)
    if game.bots[turn]:
        return "bot", (turn,)
    if game.rolls and not game.looks:
        return "peek", (turn,)
    if game.rolls:
        return "say" if game.can(moves.SPEAK) else "enter", (turn, game.after(turn))
    if game.claimed():
        return "decide" if game.can(moves.ROLL) else "top", (turn, game.claimer)
    return "next-round" if game.result else "shake", (turn,)
