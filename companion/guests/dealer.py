"""Tells the box whose hands to seal after each roll, and holds the envelopes that come."""

from companion.link import Link, State
from companion.notifier import Notifier
from shared_rules import moves, sealing, wire
from shared_rules.record import Record

from .background_task import BackgroundTask
from .seating import Seating

Order = tuple[bytes, list[int]]  # a game's id, and seats


def is_current(envelope: bytes, record: Record) -> bool:
    """Whether it holds dice that are in the cup now."""
    game_id, count = sealing.sealed_at(envelope)
    rolled_since = any(moves.kind_of(move) == moves.ROLL for move in record.moves[count:])
    return game_id == record.setup.id and record.game.can(moves.DEAL) and not rolled_since


class Dealer:
    def __init__(self, link: Link, seating: Seating, notifier: Notifier) -> None:
        self._link, self._seating, self._notifier = link, seating, notifier
        self._envelopes: dict[int, bytes] = {}
        self._pushed = b""  # the last parcel that the box sent by itself
        self._ordered: Order | None = None
        self._ordering = BackgroundTask(link, lambda: self._wanted() != self._ordered, self._order)

    def hand_of(self, seat: int | None) -> bytes:
        """Its envelope of this round, or nothing."""
        record, envelope = self._link.record, b"" if seat is None else self._envelopes.get(seat, b"")
        return envelope if record and envelope and is_current(envelope, record) else b""

    def follow_link(self) -> None:
        if self._link.state is not State.CONNECTED:
            self._ordered = None  # the box forgets it with the connection, and may come back with other dice
        if self._link.parcel != self._pushed:
            self._pushed = self._link.parcel
            self._take(self._pushed)

    def follow_seats(self) -> None:
        self._ordering.check()

    def _wanted(self) -> Order | None:
        record, seats = self._link.record, self._seating.taken()
        if not (record and moves.DEAL in record.game.MOVES):
            return self._ordered
        must_cancel = self._ordered is not None and self._ordered[0] == record.setup.id
        return (record.setup.id, seats) if seats or must_cancel else self._ordered

    async def _order(self) -> None:
        order = self._wanted()
        assert order
        self._take(await self._link.ask(wire.DEAL, wire.write_seats(*order)))
        self._ordered = order
        self._notifier.notify()

    def _take(self, parcel: bytes) -> None:
        if not parcel:
            return
        self._envelopes = sealing.envelopes(parcel)
        record = self._link.record
        if record and set(self._seating.taken()) & set(record.game.playing()) - set(self._envelopes):
            self._seating.refetch()  # another host has freed a seat

    async def close(self) -> None:
        await self._ordering.close()
