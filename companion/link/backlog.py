"""Fetches the games that were played without this phone, oldest first, and tells of any that are gone.

The history remembers up to which number it has each box's games, so only later ones are asked for.
"""

from collections.abc import Callable
from typing import NamedTuple

from shared_rules import crc_repair, record, wire
from shared_rules.record import Record
from shared_rules.refusal import Malformed, Refused, Unavailable

from . import refusals
from .conversation import Ask
from .store import GameStore

_LONGEST_RECORD = 1 << 20  # bytes; no game has moves enough


class Listing(NamedTuple):
    number: int
    game_id: bytes
    length: int
    crc: int
    age: int | None


class Backlog:
    """`tell` is given what the user should know, while the fetching goes on."""

    def __init__(self, ask: Ask, store: GameStore, box_id: bytes, tell: Callable[[Refused], object]) -> None:
        self._ask, self._store, self._box_id, self._tell = ask, store, box_id, tell
        self._needs_update = False  # a game is left for a newer app, which must come back to it

    async def fetch(self, live: int) -> None:
        """`live` is the live game's number, or 0. Raises Refused if the link or the history fails."""
        after, lost = self._store.caught_up_to(self._box_id), 0
        while not live or after < live - 1:
            dropped, last, listings = wire.read_listings(await self._ask(wire.LIST, wire.write_list(after)))
            if max(dropped, last) <= after:
                return
            gone = max(0, dropped - after)
            for listing in listings:
                gone += not await self._fetch_game(Listing(*listing))
            after = max(dropped, last)
            if gone:
                lost += gone
                self._tell(Unavailable("games-lost", lost))
            self._note_progress(after, gone)

    def _note_progress(self, number: int, gone: int) -> None:
        if self._needs_update:
            return
        if gone:
            self._store.note_dropped(gone)
        self._store.note_caught_up(self._box_id, number)

    async def _fetch_game(self, listing: Listing) -> bool:
        """False if it is lost. One game that can't be read must not keep the phone from the others."""
        if listing.length and self._store.stored_size(listing.game_id) >= listing.length:
            return True
        try:
            game = _read(await self._download(listing), listing)
        except Refused as refused:
            if refused.why == "update-app":
                self._needs_update = True
                self._tell(refused)
                return True
            if refused.why in ("malformed", "not-kept"):
                return False
            raise
        self._store.keep(game, self._box_id, listing.number, False, listing.age)
        return True

    async def _download(self, listing: Listing) -> bytes:
        packed = b""
        while len(packed) < min(listing.length, _LONGEST_RECORD):
            piece = await self._ask(wire.FETCH, wire.write_fetch(listing.number, len(packed)))
            if not piece:
                break
            packed += piece
        return packed


def _read(packed: bytes, listing: Listing) -> Record:
    try:
        return record.unpack(crc_repair.repaired(packed, listing.crc))
    except ValueError:
        raise Malformed("malformed") from None
    except Refused as refused:
        raise refusals.unreadable_record(refused) from refused
