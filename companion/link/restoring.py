"""Gives a box its live game back, if a damaged flash has left it with less than this phone holds."""

from shared_rules import moves, wire
from shared_rules.record import Record

from .conversation import Ask


def is_needed(own: Record, on_box: Record | None, was_damaged: bool) -> bool:
    """`own` is the live game as this phone last saw it. `was_damaged` is the box's word on that game."""
    if not on_box:
        return bool(own.moves) and not own.game.over
    if own.setup.id != on_box.setup.id:
        return False
    left = on_box.moves
    if left and moves.kind_of(left[-1]) == moves.RESTART and own.moves[: len(left)] != left:
        left = left[:-1]  # the box's own, as it recovered
    if own.moves == on_box.moves[: len(own.moves)] or len(own.moves) < len(left):
        return False
    # Otherwise, moves that the phone doesn't know mean that the table has played on since.
    return was_damaged or own.moves[: len(left)] == left


async def give_back(ask: Ask, own: Record) -> None:
    """A box that takes it hangs up, so that every phone starts afresh. Otherwise this raises Refused."""
    packed = bytes(own.packed)
    for place in range(0, len(packed), wire.OFFERED_BYTES):
        await ask(wire.OFFER, wire.write_offer(place, packed[place : place + wire.OFFERED_BYTES]))
    await ask(wire.RESTORE, wire.write_restore(packed))
