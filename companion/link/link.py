"""Finds the box, keeps up with it, and passes on the user's commands, for the life of the app."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from typing import Any

from companion.notifier import Notifier
from shared_rules import wire
from shared_rules.game_setup import Setup
from shared_rules.record import Record
from shared_rules.refusal import Malformed, Refused, Unavailable

from .bluetooth import Bluetooth
from .carrier import Carrier
from .conversation import Change, Conversation, Request, is_made, move_request
from .finder import Finder, NearbyBox, name_of
from .keys import Keys
from .pace import Pace
from .state import OBSTACLES, State
from .status import Status
from .store import GameStore
from .syncing import Sync
from .waits import Waits

log = logging.getLogger(__name__)


# Trying again by itself would pester the holder, or take a place from a welcome phone.
NEEDS_A_TAP = ("declined", "forgotten", "stranger")
LONGEST_RETRY = 2  # times the usual wait


class Link:
    """Each listener is called after every change, with the move if that is a fresh one and else None."""

    def __init__(
        self,
        keys: Keys,
        history: GameStore | None = None,
        scanner_options: Mapping[str, Any] | None = None,
        client_options: Mapping[str, Any] | None = None,
        waits: Waits | None = None,
        bluetooth: type[Bluetooth] = Bluetooth,
    ) -> None:
        self.keys, self.history, self.waits = keys, history, waits or Waits()
        self.state = State.SEARCHING
        self.problem: Refused | None = keys.problem
        self.box: NearbyBox | None = None  # the one last tried
        self.code: str | None = None
        self.record: Record | None = None
        self.status: Status | None = None
        self.parcel = b""  # the last sealed hands that the box has sent unasked
        self.pace: Pace | None = None  # as last asked for on this connection
        self.listeners: list[Callable[[bytes | None], object]] = []
        self._bluetooth = bluetooth(scanner_options or {}, client_options or {}, self.waits)
        self._finder = Finder()
        self._talk: Conversation | None = None
        self._attempt: asyncio.Task[None] | None = None
        self._failures = 0
        self._in_use: asyncio.TimerHandle | None = None
        self._notifier = Notifier()
        self._sync = Sync(self.ask, self._report)

    @property
    def boxes(self) -> list[NearbyBox]:
        return sorted(self._finder.seen.values(), key=lambda box: (not box.known, box.name))

    @property
    def is_choosing(self) -> bool:
        """Whether it waits for a tap on one of the `boxes`."""
        return self._finder.browsing

    @property
    def is_fetching(self) -> bool:
        """Whether it is still logging in, or is behind the box in any game."""
        talk = self._talk
        return talk is not None and (not talk.is_caught_up() or self._sync.is_due(talk))

    # What the user does.

    def choose(self, box: NearbyBox) -> None:
        """Use this box from now on, and pair with it if need be."""
        if box != self.box or self.state not in (State.PAIRING, State.CATCHING_UP, State.CONNECTED):
            if box != self.box:
                self._leave_box()
            self._finder.choose(box)
            self.problem = None
            self._restart(State.SEARCHING)

    def browse(self) -> None:
        """Leave this box, which stays paired, and take none until one is chosen."""
        self._finder = Finder(browsing=True)
        self._leave_box()
        self.problem = None
        self._restart(State.SEARCHING)

    def _leave_box(self) -> None:
        self.box = self.record = self.status = None
        self._sync = Sync(self.ask, self._report)

    def forget(self) -> None:
        """Drop the key of the box last used, and leave that box alone until it is chosen."""
        for box_id in self.keys.boxes()[:1]:
            self.keys.forget(box_id)
            self._finder = Finder()
            if self.box and self.box.name == name_of(box_id):
                self._finder.shunned.add(self.box)
        self._leave_box()
        self.problem = self.keys.problem
        self._restart(State.SEARCHING)

    def touched(self) -> None:
        """A slow link takes about a second to speed up, so that starts with any touch, not with a command."""
        if not self._talk:
            return
        if self._in_use:
            self._in_use.cancel()
        self._in_use = asyncio.get_running_loop().call_later(self.waits.in_use, self._left_alone)
        self._set_pace()

    def pause(self) -> None:
        self._bluetooth.let_go()
        self._restart(State.PAUSED)

    def resume(self) -> None:
        """Also tries again at once when Bluetooth or a permission was missing."""
        if self.state in (State.PAUSED, State.NO_BLUETOOTH, State.NO_PERMISSION):
            self._restart(State.SEARCHING)

    async def move(self, move: bytes) -> None:
        """Acts once at most, and only on the game as it stands now. A lift or exact comes without dice."""
        if not self.record:
            raise Unavailable("stale" if self.state is State.CONNECTED else "not-connected")
        request, before = move_request(self.record, move), self._progress()
        try:
            await self._send_move(request)
        except Unavailable as refusal:
            if refusal.why not in ("stale", "not-connected"):
                raise
            # The move that came first may be this very one, and may be a packet behind the refusal.
            await self._notifier.until(
                lambda: self._progress() != before or not self._talk, self.waits.settle
            )
            if not is_made(request, self.record):
                raise
        await self._notifier.until(lambda: self._progress() != before, self.waits.rejoin)

    async def _send_move(self, request: bytes) -> None:
        """A second time if the link is lost meanwhile, and is soon back."""
        was_connected = self.state is State.CONNECTED
        try:
            await self.ask(wire.MOVE, request)
        except Unavailable as refusal:
            if refusal.why != "not-connected" or not was_connected:
                raise
            await self._notifier.until(lambda: self.state is State.CONNECTED, self.waits.rejoin)
            await self.ask(wire.MOVE, request)

    def _progress(self) -> tuple[bytes, int] | None:
        return (self.record.setup.id, len(self.record.moves)) if self.record else None

    async def start(self, setup: Setup) -> None:
        """Returns once `record` is the new game."""
        old = self.record.setup.id if self.record else wire.NO_GAME
        await self.ask(wire.START, wire.write_start(old, setup))
        if not await self._notifier.until(
            lambda: self.record and self.record.setup.id != old, self.waits.rejoin
        ):
            raise Unavailable("not-connected")

    async def free_cup(self, dice: int) -> None:
        await self.ask(wire.FREE_CUP, wire.write_free_cup(dice))

    async def language(self, code: str) -> None:
        """A box that was flashed before this language was added keeps the one that it has."""
        try:
            await self.ask(wire.LANGUAGE, code.encode())
        except Refused as refused:
            if refused.why != "malformed":
                raise

    async def ask(self, kind: int, body: bytes) -> bytes:
        """Any request that the box answers with DONE. Returns that answer's body, or raises Refused."""
        talk, request = self._talk, Request(kind, body)
        if not talk or self.state is not State.CONNECTED:
            raise Unavailable("not-connected")
        if len(body) >= wire.MAX_MESSAGE:
            raise Malformed("malformed")
        talk.ask(request)
        self._notifier.notify()
        await self._notifier.until(lambda: request.answered or self._talk is not talk)
        if request.refusal or not request.answered:
            raise request.refusal or Unavailable("not-connected")
        return request.answer

    # What it does by itself.

    async def run(self) -> None:
        while True:
            await self._notifier.until(lambda: self.state is not State.PAUSED)
            # A group, so that _restart can cancel the attempt without cancelling this.
            async with asyncio.TaskGroup() as group:
                self._attempt = group.create_task(self._try_once())

    def _restart(self, state: State) -> None:
        if self._attempt:
            self._attempt.cancel()
        self._attempt = self._talk = self.code = None
        self._failures = 0
        self._become(state)

    async def _try_once(self) -> None:
        try:
            if box := await self._search():
                await self._visit(box)
        except Refused as refusal:
            self._failed(refusal)
            if refusal.why in OBSTACLES:
                self._failures = 0
                await asyncio.sleep(self.waits.retry)

    def _failed(self, refusal: Refused) -> None:
        if self._attempt is not asyncio.current_task():
            return  # the user has moved on
        dropped = self.state is State.CONNECTED and refusal.why in ("not-connected", "restored")
        self._failures = 0 if dropped else self._failures + 1
        if self.box and refusal.why in NEEDS_A_TAP:
            self._finder.shunned.add(self.box)
        self._talk = self.code = None
        if not self.problem or self.problem.why != refusal.why:
            log.info("No link: %s", refusal.why)
        self.problem = refusal
        self._become(OBSTACLES.get(refusal.why, State.SEARCHING))

    async def _search(self) -> NearbyBox | None:
        finder = self._finder
        finder.seen.clear()

        def saw(address: str, name: str | None) -> None:
            if finder.see(address, name, self.keys.boxes()):
                if self.problem and self.problem.why == "box-in-sight":
                    self.problem = None
                self._tell()

        def pick(settled: bool) -> NearbyBox | None:
            return finder.pick(self.keys.boxes(), settled)

        async with self._bluetooth.scanning(saw):
            if self.problem and self.problem.why in OBSTACLES:
                self.problem = None
            self._become(State.SEARCHING)
            await asyncio.sleep(self.waits.retry * min(self._failures, LONGEST_RETRY))
            if not await self._notifier.until(lambda: finder.seen, self.waits.rescan):
                if not self.problem or self.problem.why in ("not-connected", "unreachable"):
                    self.problem = Unavailable("box-in-sight")
                return None
            if await self._notifier.until(lambda: pick(settled=False), self.waits.settle):
                return pick(settled=False)
            await self._notifier.until(lambda: pick(settled=True), self.waits.rescan)
            return pick(settled=True)

    async def _visit(self, box: NearbyBox) -> None:
        self.box = box
        self._become(State.CONNECTING)
        may_pair = self._finder.invited or not self.keys.boxes()
        talk = Conversation(self.keys.get, may_pair, self.record)
        carrier = Carrier(talk, self._bluetooth, self._notifier, self.waits)
        async with self._bluetooth.connection(box.address, carrier.arrive):
            self._talk, self.pace = talk, None
            self._set_pace()
            tasks = [asyncio.create_task(carrier.speak()), asyncio.create_task(self._run_sync(talk))]
            try:
                while self._talk is talk:
                    for change in talk.receive(await carrier.listen()):
                        if self._talk is talk:
                            self._take(talk, box, change)
                    self._set_pace()
                    self._notifier.notify()
            except Refused as refusal:
                self._failed(refusal)
            finally:
                self._talk = None
                self._notifier.notify()
                # Android doesn't fail a write that a disconnection has overtaken.
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
                for task in tasks:
                    if not task.cancelled():
                        task.result()  # so that a bug of ours isn't swallowed

    async def _run_sync(self, talk: Conversation) -> None:
        while await self._notifier.until(lambda: self._sync.is_due(talk)):
            await self._sync.run(talk, self.history)
            self._set_pace()
            self._tell()

    def _report(self, problem: Refused) -> None:
        """Of something that doesn't end the connection."""
        if not self.problem or (self.problem.why, self.problem.detail) != (problem.why, problem.detail):
            self.problem = problem
            self._tell()

    def _take(self, talk: Conversation, box: NearbyBox, change: Change) -> None:
        self.code, self.parcel = talk.code, talk.parcel
        if talk.welcome and talk.key:
            if self.state in (State.CONNECTING, State.PAIRING):
                self._welcomed(box, talk.box_id, talk.key)
            self.state = State.CONNECTED if talk.caught_up else State.CATCHING_UP
            if talk.caught_up:
                self._failures = 0
            self.record, self.status = talk.record, talk.status or self.status
        elif talk.code:
            self.state, self.problem = State.PAIRING, None
        if change.keep and self.history is not None:
            try:
                self.history.keep(change.keep, talk.box_id, talk.number, True, change.age)
                self.problem = self.keys.problem
            except Refused as refusal:
                self._report(refusal)
        self._tell(change.move)

    def _welcomed(self, box: NearbyBox, box_id: bytes, key: bytes) -> None:
        # A box that has to be paired anew has been wiped on purpose.
        if self.state is not State.PAIRING:
            self._sync.expect(self.record, self.history, box_id)
        self.keys.put(box_id, key)
        self.box = self._finder.seen[box.address] = NearbyBox(box.name, box.address, known=True)
        self._finder.stay_with(self.box)
        self.problem = self.keys.problem

    def _left_alone(self) -> None:
        self._in_use = None
        self._set_pace()

    def _set_pace(self) -> None:
        if not self._talk:
            return
        at_rest = Pace.READY if self._in_use else Pace.SLOW
        pace = Pace.QUICK if self.is_fetching else at_rest
        if pace is not self.pace:
            self.pace = pace
            self._bluetooth.ask_for(pace)

    def _become(self, state: State) -> None:
        self.state = state
        self._tell()

    def _tell(self, move: bytes | None = None) -> None:
        self._notifier.notify()
        for listener in list(self.listeners):
            listener(move)
