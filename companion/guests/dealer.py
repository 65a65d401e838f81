"""After each roll, fetches the sealed hands of the seats that phones have."""

from companion.link import Link, State
from shared_rules import moves, sealing, wire
from shared_rules.record import Record
from shared_rules.refusal import Unavailable

from .chore import Chore
from .news import News
from .seating import Seating


def is_current(envelope: bytes, record: Record) -> bool:
    """Whether it holds dice that are in the cup now."""
    game_id, count = sealing.sealed_at(envelope)
    rolled_since = any(moves.kind_of(move) == moves.ROLL for move in record.moves[count:])
    return game_id == record.setup.id and record.game.can(moves.DEAL) and not rolled_since


class Dealer:
    def __init__(self, link: Link, seating: Seating, news: News) -> None:
        self._link, self._seating, self._news = link, seating, news
        self.hands: dict[int, bytes] = {}  # this round's envelopes, by seat
        self._dealing = Chore(link, self._waiting, self._deal)
        # After a lost link the box may be back with other dice, if it couldn't save these.
        self._in_doubt = False

    def follow_game(self) -> None:
        record, taken = self._link.record, self._seating.taken()
        self._in_doubt |= self._link.state is not State.CONNECTED
        self.hands = {
            seat: hand
            for seat, hand in self.hands.items()
            if seat in taken and record and is_current(hand, record)
        }
        self._dealing.check()

    def _waiting(self) -> list[int]:
        record = self._link.record
        if not record or not record.game.can(moves.DEAL):
            return []
        due = (seat for seat in self._seating.taken() if seat in record.game.playing())
        return [seat for seat in due if self._in_doubt or seat not in self.hands]

    async def _deal(self) -> None:
        record, waiting = self._link.record, self._waiting()
        assert record
        self._link.touched()
        envelopes = sealing.envelopes(
            await self._link.ask(wire.DEAL, wire.write_seats(record.setup.id, waiting))
        )
        self._in_doubt = False
        self.hands |= envelopes
        self._news.tell()
        if len(envelopes) < len(waiting):  # another host has freed a seat
            self._seating.doubt()
            raise Unavailable("stale")

    async def close(self) -> None:
        await self._dealing.close()
