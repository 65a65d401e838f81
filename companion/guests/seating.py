"""Which phone has which seat. The box knows, and the host keeps a copy of its roster."""

import asyncio

from companion.link import Link, State
from companion.notifier import Notifier
from shared_rules import moves, sealing, wire
from shared_rules.refusal import Unavailable
from shared_rules.table import Table

from .background_task import BackgroundTask


def open_seats(game: Table) -> list[int]:
    """Those that a phone may take. One that is taken may be taken again, as a phone can be lost."""
    return [seat for seat in game.order if game.lives[seat] and not game.bots[seat] and not game.over]


class Seating:
    """A phone is known by its proof of a seat's code, and no guest's code ever comes here."""

    def __init__(self, link: Link, notifier: Notifier) -> None:
        self._link, self._notifier = link, notifier
        self.token = b""  # the invitation's, while one is open
        self._address = b""
        self._game_id = b""  # whose roster this is
        self._roster: dict[bytes, int] = {}
        self._present: set[bytes] = set()  # the fingerprints of the phones that have called
        # What happened, as a count, and how much of it the box and the roster are level with.
        self._changes = self._level_with = 0
        self._told_address: bytes | None = None
        self._one_proof_at_a_time = asyncio.Lock()
        self._keeping_up = BackgroundTask(
            link, lambda: self.token and self._level_with != self._changes, self._catch_up
        )

    def serve(self, token: str, address: str) -> None:
        """With no token, the invitation is closed."""
        if token.encode() != self.token:
            self._game_id, self._roster, self._present = b"", {}, set()
        if (token.encode(), address.encode()) != (self.token, self._address):
            self.token, self._address = token.encode(), address.encode()
            self.refetch()

    # Who sits where.

    @property
    def is_known(self) -> bool:
        """False for a moment after a new game has begun."""
        return self._link.record is not None and self._link.record.setup.id == self._game_id

    def taken(self) -> list[int]:
        """A code from another evening doesn't count until its phone calls."""
        seats = (self._seat_of(fingerprint) for fingerprint in self._present)
        return sorted(seat for seat in seats if seat is not None)

    def free(self) -> list[int]:
        record, taken = self._link.record, self.taken()
        return [seat for seat in open_seats(record.game) if seat not in taken] if record else []

    def recognise(self, proof: bytes) -> int | None:
        """The seat of the phone that has just called with this proof."""
        fingerprint = sealing.fingerprint(proof)
        seat = self._seat_of(fingerprint)
        if seat is not None and fingerprint not in self._present:
            self._present.add(fingerprint)
            self._notifier.notify()
        return seat

    def _seat_of(self, fingerprint: bytes) -> int | None:
        record, seat = self._link.record, self._roster.get(fingerprint)
        # The roster may be ahead of the record.
        return seat if record and self.is_known and seat in record.game.order else None

    # What host and guests do.

    async def go_round(self, seats: list[int]) -> None:
        """The box offers those seats' codes. With none, it stops."""
        await self._tell_address()
        await self._link.ask(wire.SEAT, wire.write_seats(self._live_id(), seats))

    async def sit(self, proof: bytes, former_proof: bytes = b"") -> None:
        """With the code that is on the box's screen, or one that counts already. Raises Refused."""
        async with self._one_proof_at_a_time:
            if not self.is_known:
                raise Unavailable("not-connected")
            if self.recognise(proof) is None:
                await self._prove(proof)
        if former_proof != proof:
            self._present.discard(sealing.fingerprint(former_proof))

    async def _prove(self, proof: bytes) -> None:
        record = self._link.record
        # In a round no code is on the screen, and no guest gets to keep the box busy.
        if not record or record.game.under_way():
            raise Unavailable("such-code")
        await self._link.ask(wire.PROVE, wire.write_prove(proof, self.token))
        await self._fetch_roster()
        self.recognise(proof)

    async def unseat(self, seat: int) -> None:
        await self._link.ask(wire.UNSEAT, wire.write_seats(self._live_id(), [seat]))
        await self._fetch_roster()

    def _live_id(self) -> bytes:
        return self._link.record.setup.id if self._link.record else wire.NO_GAME

    # Keeping up with the box.

    def follow_link(self, move: bytes | None) -> None:
        is_connected = self._link.state is State.CONNECTED
        if not is_connected:
            self._told_address = None  # the box forgets it with the connection
        was_taken = move is not None and moves.kind_of(move) == moves.TAKE_SEAT
        if was_taken or not is_connected or self._live_id() != self._game_id:
            self.refetch()
        self._keeping_up.check()

    def refetch(self) -> None:
        self._changes += 1
        self._keeping_up.check()

    async def _catch_up(self) -> None:
        changes = self._changes
        await self._fetch_roster()
        await self._tell_address()
        self._level_with = changes

    async def _tell_address(self) -> None:
        if (address := self._address) != self._told_address:
            await self._link.ask(wire.ADDRESS, address)
            self._told_address = address

    async def _fetch_roster(self) -> None:
        token = self.token
        roster = sealing.read_roster(await self._link.ask(wire.ROSTER, token))
        if token == self.token:
            self._game_id, self._roster = roster
            self._present &= set(self._roster)
            self._notifier.notify()

    async def close(self) -> None:
        await self._keeping_up.close()
