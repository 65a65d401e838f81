"""The moves that a seat may make from its own phone. The page has a key for each, and no other is taken."""

from shared_rules import moves
from shared_rules.table import Table

_IN_TURN = (moves.LIFT, moves.EXACT, moves.GIVE_UP, moves.SPEAK, moves.WAVE_OFF)
_THEIRS_TO_UNDO = (moves.CLAIM, moves.SPEAK, moves.GIVE_UP, moves.WAVE_OFF, moves.VERDICT)


def moves_of(game: Table, seat: int | None) -> list[bytes]:
    if seat is None:
        return []
    offered = [moves.make(kind, seat) for kind in _IN_TURN if game.can(kind, seat)]
    if game.can(moves.CLAIM, seat):
        offered += [moves.make(moves.CLAIM, seat, claim) for claim in game.claims()]
    if _may_show(game, seat):
        offered.append(moves.make(moves.SHOW))
    if game.can(moves.VERDICT, seat):
        _, costs = game.verdicts()
        offered += [moves.make(moves.VERDICT, seat, cost) for cost in costs]
    if game.can(moves.TAKE_BACK, seat) and moves.kind_of(game.undoable) in _THEIRS_TO_UNDO:
        offered.append(moves.make(moves.TAKE_BACK, seat))
    return offered


def _may_show(game: Table, seat: int) -> bool:
    """Where spoken claims leave no move, the box can't know whose turn it is."""
    may_be_next = seat == game.turn if moves.SPEAK in game.MOVES else seat in game.playing()
    return may_be_next and game.can(moves.SHOW, seat)
