"""The phone's side of one connection: bytes in, state and bytes out. No I/O and no clock.

- One request is open at a time. The live game comes first, then the other requests in their order.
- Nothing from the box is trusted. What is out of turn, of the wrong size or against the rules raises
  Refused, as a BYE does, and the conversation is then over.
"""

from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass

from shared_rules import moves, sealing, wire
from shared_rules.record import Record
from shared_rules.refusal import Malformed, Refused, Unavailable

from . import refusals
from .download import Download
from .status import Status

# The longest that a box may rightly keep a request waiting is 30 s, and it knocks every 10 s.
MAX_KNOCKS = 5
CODE_DIGITS = 4

Ask = Callable[[int, bytes], Awaitable[bytes]]  # a request's kind and body, and the body of its DONE


@dataclass(eq=False)
class Request:
    kind: int
    body: bytes = b""
    answered: bool = False
    answer: bytes = b""  # the body of its DONE
    refusal: Refused | None = None


@dataclass(frozen=True)
class Change:
    move: bytes | None = None  # a fresh one, just played on the live record
    keep: Record | None = None  # has grown, and belongs in the history
    age: int | None = 0  # the minutes since that was last played, if the box knows


class Conversation:
    def __init__(
        self, key_for: Callable[[bytes], bytes | None], may_pair: bool, record: Record | None = None
    ) -> None:
        """`record` is the live game as last seen."""
        self.box_id = b""
        self.key: bytes | None = None
        self.code: str | None = None
        self.welcome = False
        self.caught_up = False
        self.record = record
        self.number = 0  # of that game, among the box's
        self.was_damaged = False  # the box has had to recover it
        self.status: Status | None = None
        self.parcel = b""  # the last sealed hands that the box has sent unasked
        self.outbox = b""
        self.open: Request | None = None
        self._key_for, self._may_pair = key_for, may_pair
        self._inbox = b""
        self._knocks = 0
        self._commands: deque[Request] = deque()
        self._following: Download | None = None  # where LOG bytes go
        self._wanted: Download | None = None  # asked for, until its GAME comes
        self._gone = wire.NO_GAME  # was replaced while it was being asked for
        self._about = (0, False)  # `number` and `was_damaged`, of the game that is being caught up on
        self._age: int | None = None  # of that game too
        self._request(wire.HELLO, wire.write_hello())

    def ask(self, request: Request) -> None:
        self._commands.append(request)
        self._go_on()

    def expects_answer(self) -> bool:
        """Whether the box should speak at once, with no holder to wait for."""
        return bool(self.open) and not self.code and not (self.status and self.status.asking)

    def is_caught_up(self) -> bool:
        """Whether `record` is the box's live game, with nothing more to catch up on."""
        held = self.record.setup.id if self.record else wire.NO_GAME
        has_it = self.status is not None and self.status.game_id == held
        return self.caught_up and has_it and not self._is_open(wire.FOLLOW)

    def receive(self, packet: bytes) -> Iterator[Change]:
        self._inbox += packet
        while True:
            message, self._inbox = wire.split(self._inbox)
            if not message:
                return
            kind, body = message[0], message[1:]
            if kind == wire.BYE and body == b"stranger":
                # Before a welcome it only means that this phone was too slow.
                raise Unavailable("forgotten" if self.welcome else "unreachable")
            if kind == wire.BYE:
                raise refusals.from_box(body)
            if kind == wire.KNOCK:
                self._knocked()
            elif not self.welcome:
                self._greet(kind, body)
                yield Change()
            elif kind == wire.LOG:
                yield from self._log(body)
            else:
                yield self._hear(kind, body)
            self._go_on()

    def _request(self, kind: int, body: bytes = b"") -> None:
        self._send(Request(kind, body))

    def _send(self, request: Request) -> None:
        self.open, self._knocks = request, 0
        self.outbox += wire.frame(request.kind, request.body)

    def _is_open(self, *kinds: int) -> bool:
        return self.open is not None and self.open.kind in kinds

    def _close(self, refusal: Refused | None = None) -> None:
        assert self.open
        self.open.answered, self.open.refusal = True, refusal
        self.open = None

    def _knocked(self) -> None:
        self._knocks += 1
        if self.open and self._knocks > MAX_KNOCKS:
            raise Unavailable("answer")
        self.outbox += wire.frame(wire.PING)

    def _greet(self, kind: int, body: bytes) -> None:
        if kind == wire.CHALLENGE and self._is_open(wire.HELLO):
            self.box_id, nonce = _read_challenge(body)
            self.key = self._key_for(self.box_id)
            if self.key:
                self._request(wire.PROOF, wire.proof(self.key, nonce))
            else:
                self._pair("stranger")
        elif kind == wire.REFUSED and self._is_open(wire.PROOF) and body == b"stranger":
            self._pair("forgotten")
        elif kind == wire.REFUSED:
            raise refusals.from_box(body)
        elif kind == wire.CODE and self._is_open(wire.PAIR) and len(body) == CODE_DIGITS and body.isdigit():
            self.code = body.decode()
        elif kind == wire.KEY and self.code and len(body) == wire.KEY_BYTES:
            self.key = body
        elif kind == wire.WELCOME and self.key and not body:
            self.welcome, self.code = True, None
            self._close()
        else:
            raise Malformed("malformed")

    def _pair(self, why_not: str) -> None:
        if not self._may_pair:
            raise Unavailable(why_not)
        self.key = None
        self._request(wire.PAIR)

    def _go_on(self) -> None:
        if self.open or not self.status:
            return
        live = self.status.game_id
        follows_live = self._following and self._following.id == live
        if live not in (wire.NO_GAME, self._gone) and not follows_live:
            known = self.record if self.record and self.record.setup.id == live else None
            self._follow(Download(live, known))
        elif self._commands:
            self._send(self._commands.popleft())

    def _follow(self, download: Download) -> None:
        self._wanted = download
        self._request(wire.FOLLOW, download.request())

    def _hear(self, kind: int, body: bytes) -> Change:
        if kind == wire.STATUS:
            return self._status(Status.read(body))
        if kind == wire.GAME and self._wanted:
            game_id, place, number, was_damaged, self._age = wire.read_game(body)
            self._wanted.start_at(game_id, place)
            self._following, self._wanted = self._wanted, None
            self._about = number, bool(was_damaged)
        elif kind == wire.DONE and self.open and not self._is_open(wire.FOLLOW):
            self.open.answer = body
            self._close()
        elif kind == wire.HANDS:
            sealing.envelopes(body)  # which refuses one of the wrong size
            self.parcel = body
        elif kind == wire.REFUSED:
            self._refused(refusals.from_box(body))
        else:
            raise Malformed("malformed")
        return Change()

    def _refused(self, refusal: Refused) -> None:
        if self.open and self.open.kind == wire.MOVE:
            _, _, move = wire.read_move(self.open.body)
            self._close(refusals.of_move(move, refusal))
        elif self.open and not self._is_open(wire.FOLLOW):
            self._close(refusal)
        elif self._wanted and refusal.why == "not-kept":
            self._gone, self._wanted = self._wanted.id, None
            self._close(refusal)
        else:
            raise refusal

    def _status(self, status: Status) -> Change:
        self.status = status
        fetched = None
        if self._is_open(wire.FOLLOW) and not self._wanted:
            self._close()
            fetched = self._following.record if self._following else None
            if not fetched:
                raise Malformed("malformed")
            self.record, self.caught_up = fetched, True
            self.number, self.was_damaged = self._about
        if status.game_id == wire.NO_GAME:
            self.record, self.caught_up, self.number = None, True, 0
            fetched = None
        return Change(keep=fetched, age=self._age)

    def _log(self, piece: bytes) -> Iterator[Change]:
        download, self._knocks = self._following, 0  # a long catch-up is an answer under way
        catching_up = self._is_open(wire.FOLLOW) and not self._wanted
        if not download:
            raise Malformed("malformed")
        for move in download.add(piece):
            if self.caught_up and download.record is self.record:
                yield Change(move, None if catching_up else self.record)


def move_request(record: Record, move: bytes) -> bytes:
    return wire.write_move(record.setup.id, len(record.moves), move)


def is_made(request: bytes, record: Record | None) -> bool:
    """Whether the record has that request's move in its place. The box adds the dice to a reveal."""
    game_id, moves_before, move = wire.read_move(request)
    if not record or record.setup.id != game_id or len(record.moves) <= moves_before:
        return False
    made = record.moves[moves_before]
    if moves.kind_of(made) in moves.REVEALS:
        made = moves.make(moves.kind_of(made), moves.seat_of(made))
    return bool(move == made)


def _read_challenge(body: bytes) -> tuple[bytes, ...]:
    try:
        return wire.read_challenge(body)
    except Unavailable as refused:
        raise refusals.other_version(refused.detail) from refused
