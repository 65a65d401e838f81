"""After each roll, fetches the sealed hands of the guests who have a code."""

import asyncio

from companion.link import Link, State
from shared_rules import moves, sealing, wire
from shared_rules.record import Record
from shared_rules.refusal import Refused, Unavailable

from .guest import Guest
from .news import News
from .seating import Seating

_RETRY_SECONDS = 1


def is_current(envelope: bytes, record: Record) -> bool:
    """Whether it holds dice that are in the cup now."""
    game_id, count = sealing.sealed_at(envelope)
    rolled_since = any(moves.kind_of(move) == moves.ROLL for move in record.moves[count:])
    return game_id == record.setup.id and record.game.can(moves.DEAL) and not rolled_since


class Dealer:
    def __init__(self, link: Link, seating: Seating, news: News) -> None:
        self._link, self._seating, self._news = link, seating, news
        self._dealing: asyncio.Task[None] | None = None
        # After a lost link the box may be back with other dice, if it couldn't save these.
        self._in_doubt = False

    def follow_game(self) -> None:
        record = self._link.record
        self._in_doubt |= self._link.state is not State.CONNECTED
        for guest in self._seating.guests:
            if guest.hand and not (record and is_current(guest.hand, record)):
                guest.hand = b""
        if self._waiting() and (not self._dealing or self._dealing.done()):
            self._dealing = asyncio.create_task(self._deal())

    def _waiting(self) -> dict[int, Guest]:
        record = self._link.record
        if self._link.state is not State.CONNECTED or not record:
            return {}
        return {
            guest.seat: guest
            for guest in self._seating.guests
            if guest.seat is not None
            and guest.is_due_a_hand(record.game)
            and (self._in_doubt or not guest.hand)
        }

    async def _deal(self) -> None:
        while waiting := self._waiting():
            game_id = self._seating.game_id
            self._link.touched()
            try:
                envelopes = sealing.envelopes(await self._link.ask(wire.DEAL, game_id + bytes(waiting)))
            except Refused:
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            self._in_doubt = False
            for seat, guest in waiting.items():
                if guest.seat != seat or game_id != self._seating.game_id:
                    continue
                if seat in envelopes:
                    guest.hand = envelopes[seat]
                else:
                    guest.lose_code(Unavailable("code-lost"))
            self._news.tell()

    async def close(self) -> None:
        if self._dealing:
            self._dealing.cancel()
            await asyncio.wait([self._dealing])
