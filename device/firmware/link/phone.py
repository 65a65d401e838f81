"""One phone's stream: messages in, and its place in the record going out."""

import struct

from device.firmware import rare
from device.firmware.link import catalogue
from device.firmware.ui.input.controls import GUARD_MS
from shared_rules import moves, wire
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from device.firmware.board.radio import Line
    from device.firmware.box import Box

_LOG_BYTES = 6 * wire.PACKET - 3
_LEAST_MOVE_BYTES = 8  # the game, the count, the kind of move and its seat
_BOX_ONLY = (moves.ROLL, moves.REROLL, moves.LOOK, moves.HAND_OVER, moves.BELIEVE)


def _move(box: "Box", body: bytes) -> None:
    game, move = box.referee.game, body[6:]
    if not game or body[:4] != box.referee.id or body[4] | body[5] << 8 != game.count:
        raise Refused("stale")
    do, seat = move[0], move[1]
    if not moves.well_formed(move) or (do in moves.REVEALS and len(move) > 2):
        raise Refused("malformed")
    for_bot = do < moves.LEAVE and do != moves.READY and seat < len(game.bots) and game.bots[seat]
    if do in _BOX_ONLY or for_bot:
        raise Refused("box-only")
    box.play(move)


class Phone:
    def __init__(self, box: "Box", line: "Line") -> None:
        self.box = box
        self.line = line
        self.since = self.heard = box.now
        self.knocked = self.approved = False
        self.nonce: bytes | None = None  # None before HELLO, and empty once it has been used
        self.question: object = None  # the screen that asks the holder on this phone's behalf
        self.job: Iterator[None] | None = None  # a request that takes many steps, such as reading every game
        self.serial = 0  # of the game that it follows
        self.place = 0
        self.status = b""  # as last sent
        self._in = self._out = b""
        self._more = False  # there may be another message to read, or more of the record to send
        self._drop_at = 0

    def send(self, kind: int, body: bytes = b"") -> None:
        if not self._drop_at:
            self._out += wire.frame(kind, body)
            self.box.phones.busy = True

    def bye(self, why: str) -> None:
        if not self._drop_at:
            self.send(wire.BYE, why.encode())
            self.approved = False
            self._drop_at = self.box.now + 300  # time for the reason to get there
            self.withdraw_question()

    def withdraw_question(self) -> None:
        question, self.question = self.question, None
        if self.box.screen is question:
            self.box.open(None, GUARD_MS)

    def busy(self) -> bool:
        """Whether the next step has more to do for it, with no new event."""
        return bool(self.job or self._more or self._out or self.line.packets or self._drop_at)

    def watch_question(self) -> None:
        if self.question and self.box.screen is not self.question:
            self.question = None
            if self.approved:
                self.send(wire.REFUSED, b"declined")
            else:
                self.bye("declined")

    def listen(self) -> None:
        line = self.line
        self.watch_question()
        if line.garbled:
            self.bye("malformed")
        # A phone that doesn't take its answers isn't listened to, so neither buffer can grow.
        if self._drop_at or len(self._out) > 2 * _LOG_BYTES:
            return
        if self.job:
            self._work(self.job)
            return
        while line.packets and len(self._in) < wire.MAX_MESSAGE + 2:
            self._in += line.packets.pop(0)
            self.heard, self.knocked = self.box.now, False
        try:
            message, self._in = wire.split(self._in)
        except Refused:
            self.bye("malformed")
            return
        self._more = bool(message and self._in)
        try:
            if message:
                self._obey(message[0], message[1:])
        except Refused as refused:
            self.send(wire.REFUSED, refused.why.encode())

    def _obey(self, kind: int, body: bytes) -> None:
        welcome = self.approved and not self.question
        if welcome and kind == wire.MOVE and len(body) >= _LEAST_MOVE_BYTES:
            _move(self.box, body)
            self.send(wire.DONE)
        elif welcome and kind == wire.FOLLOW and len(body) == struct.calcsize(wire.FOLLOW_FORMAT):
            self.job = catalogue.follow(self, *struct.unpack(wire.FOLLOW_FORMAT, body))
        elif welcome and kind == wire.LIST and not body:
            self.job = catalogue.list_games(self)
        elif kind != wire.PING or body:
            rare.obey(self, kind, body)

    def _work(self, job: "Iterator[None]") -> None:
        self._more = True
        try:
            next(job)
        except StopIteration:
            self.job = None
        except Refused as refused:
            self.job = None
            self.send(wire.REFUSED, refused.why.encode())

    def tell(self, status: bytes) -> None:
        if self.approved and len(self._out) < wire.PACKET:
            news = self._news()
            if news:
                self.send(wire.LOG, news)
            elif status != self.status:
                self.status = status
                self.send(wire.STATUS, status)
            self._more = self._more or bool(news)
        elif self.approved:
            self._more = True
        # What finds no room stays here for the next step.
        while self._out and self.box.radio.send(self.line, self._out[: wire.PACKET]):
            self._out = self._out[wire.PACKET :]
        if self._drop_at and self.box.now >= self._drop_at:
            self._drop_at = self.box.now + 1000
            self.box.radio.drop(self.line)

    def _news(self) -> bytes:
        if not self.serial:
            return b""
        journal = self.box.referee.journal
        try:
            news = journal.read(self.serial, self.place, _LOG_BYTES)
        except OSError:
            news = b""
        self.place += len(news)
        if not news and self.serial != journal.serial:
            self.serial = 0
        return news
