"""Who has which seat. The box is asked for one guest at a time, between rounds."""

import asyncio
from contextlib import suppress
from enum import Enum

from companion.link import Link, State
from shared_rules import moves, sealing, wire
from shared_rules.record import Record
from shared_rules.refusal import Refused, Unavailable
from shared_rules.table import Table

from . import limits
from .guest import Guest
from .news import News

_REVEAL_SECONDS = 5  # for which the box isn't asked, so that its question covers no reveal
_RETRY_SECONDS = 1
_TYPING_SECONDS = 120
_PASSING = ("busy", "mid-round", "not-connected", "stale")


class Step(Enum):
    """How far a guest has come. Those in between have the words "guest-STEP" and "guest-STEP-about"."""

    WATCHING = "watching"
    AFTER_THE_ROUND = "after-the-round"
    IN_LINE = "in-line"
    CONFIRMING = "confirming"
    NEEDS_CODE = "needs-code"
    TYPING = "typing"
    SEATED = "seated"


def open_seats(game: Table) -> list[int]:
    """Those that a guest may wish for. A seat that is taken may be too, as a phone can be lost."""
    return [seat for seat in game.order if game.lives[seat] and not game.bots[seat] and not game.over]


class Seating:
    def __init__(self, link: Link, news: News) -> None:
        self._link, self._news = link, news
        self.guests: list[Guest] = []  # with a seat or a wish, in the order of their wishes
        self.at_the_box: Guest | None = None  # whose question or code is on its screen
        self.game_id = b""  # whose seats these are
        self._game: Table | None = None
        self._moves_seen = 0
        self._under_way = False
        self._quiet_from = 0.0
        self._ushering: asyncio.Task[None] | None = None

    def holder(self, seat: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.seat == seat), None)

    def step_of(self, guest: Guest) -> Step:
        game = self._game
        if guest.wish is not None:
            if guest is self.at_the_box:
                return Step.CONFIRMING
            return Step.AFTER_THE_ROUND if self._under_way else Step.IN_LINE
        if guest.seat is None or not game:
            return Step.WATCHING
        if guest.has_code or moves.DEAL not in game.MOVES or guest.seat not in open_seats(game):
            return Step.SEATED
        return Step.TYPING if guest.is_typing else Step.NEEDS_CODE

    def restore(self, game_id: bytes, guests: list[Guest]) -> None:
        """From before the app was closed. They keep their seats if that game is still on."""
        if self.game_id not in (b"", game_id):
            for guest in guests:
                guest.get_up()
            return
        for guest in guests:
            if guest.seat is None or self.holder(guest.seat):
                guest.get_up()
            else:
                self.guests.append(guest)
        self.game_id, self._moves_seen = game_id, 0
        self.follow_game()

    # What a guest does.

    def wish(self, guest: Guest, seat: int) -> None:
        record = self._link.record
        if not record or seat not in open_seats(record.game):
            raise Unavailable("such-seat")
        if guest is self.at_the_box and guest.wish is not None:
            raise Unavailable("busy")
        self._drop(guest)
        guest.wish, guest.problem = seat, None
        self.guests.append(guest)
        if not self._ushering or self._ushering.done():
            self._ushering = asyncio.create_task(self._usher())
        self._news.tell()

    def leave(self, guest: Guest, problem: Refused | None = None) -> None:
        guest.get_up(problem)
        self._drop(guest)
        self._news.tell()

    def tried_code(self, guest: Guest, right: bool) -> None:
        """As its own phone has found. Only that ever has the code."""
        if right:
            guest.has_code = bool(guest.sample)
        else:
            guest.wrong_codes += 1
            if guest.has_code or guest.wrong_codes >= limits.CODE_TRIES:
                guest.lose_code(Unavailable("code-lost"))
        self._news.tell()

    def _drop(self, guest: Guest) -> None:
        self.guests = [other for other in self.guests if other is not guest]

    # What the game does.

    def follow_game(self) -> None:
        record = self._link.record
        if not record:
            return
        if record.setup.id != self.game_id:
            self._move_to(record)
        self._game = record.game
        if self._under_way and not record.game.under_way():
            self._quiet_from = asyncio.get_running_loop().time() + _REVEAL_SECONDS
        self._under_way = record.game.under_way()
        # A joining can be undone.
        for guest in list(self.guests):
            if max(guest.seat or 0, guest.wish or 0) >= len(record.game.names):
                self.leave(guest, Unavailable("such-seat"))
        self._notice_other_phones(record)

    def _move_to(self, record: Record) -> None:
        new_seats = sealing.seats_in_next_game(self._game, record.setup) if self._game else {}
        for guest in self.guests:
            guest.seat = None if guest.seat is None else new_seats.get(guest.seat)
            guest.wish = None if guest.wish is None else new_seats.get(guest.wish)
            guest.since, guest.hand = 0, b""
            if guest.seat is None:
                guest.lose_code()
        self.guests = [guest for guest in self.guests if (guest.seat, guest.wish) != (None, None)]
        self.game_id, self._moves_seen, self._under_way = record.setup.id, 0, False

    def _notice_other_phones(self, record: Record) -> None:
        """Another host may have given a seat away."""
        first, self._moves_seen = self._moves_seen, len(record.moves)
        for index, move in enumerate(record.moves[first:], first):
            if moves.kind_of(move) == moves.TAKE_SEAT:
                guest = self.holder(moves.seat_of(move))
                if guest and index >= guest.since and guest is not self.at_the_box:
                    self.leave(guest, Unavailable("seat-taken"))

    # Asking the box.

    def _next_in_line(self) -> Guest | None:
        return next((guest for guest in self.guests if guest.wish is not None), None)

    def _between_rounds(self) -> bool:
        record = self._link.record
        return bool(self._link.state is State.CONNECTED and record and not record.game.under_way())

    async def _usher(self) -> None:
        loop = asyncio.get_running_loop()
        while guest := self._next_in_line():
            if not self._between_rounds():
                await self._news.until(lambda: self._between_rounds() or not self._next_in_line())
            elif loop.time() < self._quiet_from:
                await asyncio.sleep(self._quiet_from - loop.time())
            else:
                self.at_the_box = guest
                self._news.tell()
                try:
                    await self._seat(guest)
                finally:
                    self.at_the_box = None
                    self._news.tell()

    async def _seat(self, guest: Guest) -> None:
        seat = guest.wish
        assert seat is not None
        try:
            parcel = await self._link.ask(wire.SEAT, self.game_id + bytes((seat,)))
            sample = sealing.envelopes(parcel).get(seat, b"")
        except Refused as refused:
            self._refused(guest, refused)
            return
        # The box has forgotten the seat's old code, whether or not this guest is still here.
        if (former := self.holder(seat)) and former is not guest:
            self.leave(former, Unavailable("seat-taken"))
        if guest.wish == seat:
            guest.get_up()
            _, guest.since = sealing.sealed_at(parcel)
            guest.seat, guest.sample = seat, sample
            self._news.tell()
        if sample:
            await self._wait_for_code(guest)

    def _refused(self, guest: Guest, refused: Refused) -> None:
        if refused.why in _PASSING:
            self._quiet_from = asyncio.get_running_loop().time() + _RETRY_SECONDS
        elif guest.seat is None:
            self.leave(guest, refused)
        else:
            guest.wish, guest.problem = None, refused

    async def _wait_for_code(self, guest: Guest) -> None:
        """Then it is taken off the box, before that changes hands."""

        def is_done() -> bool:
            return not guest.is_typing or guest.wish is not None or self._under_way

        await self._news.until(is_done, _TYPING_SECONDS)
        with suppress(Refused):
            await self._link.ask(wire.SEAT, b"")

    async def close(self) -> None:
        if self._ushering:
            self._ushering.cancel()
            await asyncio.wait([self._ushering])
