"""One connected phone's stream: messages in, and its place in the record going out."""

from device.firmware.board.radio import Connection, Radio
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.stage import Stage
from shared_rules import wire
from shared_rules.refusal import Malformed, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_FRAME_BYTES = 3  # around a message's body
_LOG_BYTES = 6 * wire.PACKET - _FRAME_BYTES
_MOST_UNSENT_BYTES = 2 * _LOG_BYTES
_BYE_MS = 300  # time for the reason to get there
_DROP_AGAIN_MS = 1000


class Peer:
    def __init__(self, stage: Stage, radio: Radio, connection: Connection) -> None:
        self._stage = stage
        self._radio = radio
        self.connection = connection
        self.since = self.heard = stage.now
        self.knocked = self.approved = False
        self.nonce: bytes | None = None  # None before HELLO, and empty once it has been used
        self.question: object = None  # the screen that asks the holder on this phone's behalf
        self.address = b""  # of the page that it serves its guests
        self.orders_for = wire.NO_GAME  # in this game,
        self.ordered_seats: list[int] = []  # it gets these seats' sealed hands after each roll
        self.has_hands = False  # those of this round
        self.record = bytearray()  # of the game that it follows
        self.place = 0
        self.status = b""  # as last sent
        self._in = self._out = b""
        self._more = False  # there may be another message to read, or more of the record to send
        self._drop_at = 0

    def send(self, kind: int, body: bytes = b"") -> None:
        if not self._drop_at:
            self._out += wire.frame(kind, body)
            self._radio.news = True  # so that the loop attends to it

    def bye(self, why: str) -> None:
        if not self._drop_at:
            self.send(wire.BYE, why.encode())
            self.approved = False
            self._drop_at = self._stage.now + _BYE_MS
            self.withdraw_question()

    def is_busy(self) -> bool:
        """Whether the next step has more to do for it, with no new event."""
        return bool(self._more or self._out or self.connection.packets or self._drop_at)

    def withdraw_question(self) -> None:
        question, self.question = self.question, None
        if self._stage.screen is question:
            self._stage.close(GUARD_MS)

    def watch_question(self) -> None:
        if self.question and self._stage.screen is not self.question:
            self.question = None
            if self.approved:
                self.send(wire.REFUSED, b"declined")
            else:
                self.bye("declined")

    def listen(self, handle: "Callable[[Peer, int, bytes], None]") -> None:
        self.watch_question()
        if self.connection.garbled:
            self.bye("malformed")
        # A phone that doesn't take its answers isn't listened to, so neither buffer can grow.
        if self._drop_at or len(self._out) > _MOST_UNSENT_BYTES:
            return
        try:
            if message := self._next_message():
                handle(self, message[0], message[1:])
        except Refused as refused:
            self.send(wire.REFUSED, refused.why.encode())

    def _next_message(self) -> bytes:
        packets = self.connection.packets
        while packets and len(self._in) < wire.MAX_MESSAGE + _FRAME_BYTES - 1:
            self._in += packets.pop(0)
            self.heard = self._stage.now
            self.knocked = False
        try:
            message, self._in = wire.split(self._in)
        except Malformed:
            self.bye("malformed")
            return b""
        self._more = bool(message and self._in)
        return message

    def send_updates(self, status: bytes) -> None:
        if self.approved and len(self._out) >= wire.PACKET:
            self._more = True
        elif self.approved and self.place < len(self.record):
            news = bytes(self.record[self.place : self.place + _LOG_BYTES])
            self.place += len(news)
            self.send(wire.LOG, news)
            self._more = True
        elif self.approved and status != self.status:
            self.status = status
            self.send(wire.STATUS, status)
        # What finds no room stays here for the next step.
        while self._out and self._radio.send(self.connection, self._out[: wire.PACKET]):
            self._out = self._out[wire.PACKET :]
        if self._drop_at and self._stage.now >= self._drop_at:
            self._drop_at = self._stage.now + _DROP_AGAIN_MS
            self._radio.drop(self.connection)
