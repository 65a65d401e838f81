"""One run of the firmware, from a boot to the next stop, in lockstep with the clock.

The firmware runs only while the host waits for its next call. The work that it did on the way is paid for
first, then the call is served, and the reply goes out once the call's own time has passed.
"""

import ast
from typing import Any, Literal, NamedTuple, Protocol

from device.simulator.board import channel
from device.simulator.board.channel import Call, Reply
from device.simulator.board.peripherals import Peripherals
from device.simulator.board.process import Process, Stuck
from device.simulator.board.rare_names import RareNames
from device.simulator.clock import NEVER, Clock

State = Literal["off", "booting", "running", "repl", "asleep"]

TICK_US = 10_000  # of FreeRTOS: a task that blocks wakes on one of these, or for a pin
_MOST_CALLS_AT_ONCE = 200_000
_WORKING = -1  # in place of a call, while the work before the next one is paid for
_NAPS = (channel.SLEEP, channel.POLL)
# The flash driver holds the interpreter's lock, so no handler runs inside it.
_FLASH_CALLS = (channel.PROGRAM, channel.ERASE)
_NOTHING = Reply()


class Stall(NamedTuple):
    us: int
    call: int  # it comes before the first call from this number on
    blocking: bool  # no handler runs in it, as in a long call into C


class Chip(Protocol):
    """What outlasts a run."""

    state: State
    ready_us: int
    calls: int
    instructions: int
    stall: Stall | None
    ctrl_c: bool
    rare_names: RareNames

    def work_us(self, instructions: int, reads: int, long_read_bytes: int) -> float: ...
    def feed_watchdog(self) -> None: ...
    def light_sleep(self, ms: int) -> int: ...
    def halt(self, crashed: bool) -> None: ...


class Cpu:
    def __init__(self, chip: Chip, clock: Clock, peripherals: Peripherals, process: Process) -> None:
        self._chip, self._clock, self._peripherals, self.process = chip, clock, peripherals, process
        self._wiring, self._radio = peripherals.wiring, peripherals.radio
        self._boot_us = clock.us
        self._under_way = channel.SLEEP  # the kind of call
        self._reply: Reply | None = None  # there is none to give before the first call
        self._waiting: Call | None = None  # for the end of the work before it
        self._owed_us = 0.0
        self._handlers_wait = self._interrupted = False
        self._feeds = self._poll_ends_us = self._replied_us = 0

    @property
    def between_steps(self) -> bool:
        return self._under_way in _NAPS or self._under_way == channel.HALT

    @property
    def _since_boot_us(self) -> int:
        return self._clock.us - self._boot_us

    def resume(self) -> None:
        """Lets the firmware run until it has done work, or makes a call, that takes time."""
        accelerometer = self._peripherals.bus.accelerometer
        if accelerometer and accelerometer.watching:
            self._wiring.sense_motion()
        for _ in range(_MOST_CALLS_AT_ONCE):
            call, self._waiting = self._waiting, None
            if not call:
                call = self._next_call()
                if self._hold_back(call):
                    return
            self._under_way = call.kind
            self._reply, us = self._serve(call)
            if us:
                self._chip.ready_us = self._clock.us + us
                return
        raise Stuck

    def _next_call(self) -> Call:
        """Ends the last call, and runs the firmware up to its next."""
        if self._reply:
            self._end_call(self._reply)
        self._interrupted, self._replied_us = False, self._clock.us
        call = self.process.receive()
        if self.process.feeds != self._feeds:
            self._feeds = self.process.feeds
            self._chip.feed_watchdog()
        # All before main.py is in the boot's own time.
        self._take_work(charged=call.kind != channel.STARTED)
        return call

    def _end_call(self, reply: Reply) -> None:
        if self._under_way in _NAPS:
            self._clock.enter("idle", False)
            self._clock.note("step")
        if self._under_way == channel.POLL:
            overdue_ms = (self._clock.us - self._poll_ends_us) // 1000
            reply = Reply(first=max(0, -overdue_ms))
        if self._has_interrupts() and self._under_way not in _FLASH_CALLS:
            self._serve_interrupts(returning=True)
            if self._chip.ctrl_c:
                self._chip.ctrl_c = False
                reply = Reply(channel.CTRL_C)
        self._send(reply)

    def _send(self, reply: Reply) -> None:
        self.process.send(reply, self._since_boot_us, self._wiring.levels)

    def _take_work(self, charged: bool) -> None:
        instructions, reads, long_read_bytes = self.process.take_work()
        if charged and (instructions or reads):
            self._chip.instructions += instructions
            self._owed_us += self._chip.work_us(instructions, reads, long_read_bytes)

    def _hold_back(self, call: Call) -> bool:
        """Until the work before the call is paid for. False if there was none."""
        chip = self._chip
        self._handlers_wait = call.kind in _FLASH_CALLS
        if chip.stall and chip.calls >= chip.stall.call:
            self._owed_us += chip.stall.us
            self._handlers_wait |= chip.stall.blocking
            chip.stall = None
        due_us = int(self._owed_us)
        if not due_us:
            return False
        self._owed_us -= due_us
        self._waiting, self._under_way = call, _WORKING
        chip.ready_us = self._clock.us + due_us
        return True

    # Calls

    def _serve(self, call: Call) -> tuple[Reply, int]:
        """The reply, and the microseconds that the call takes."""
        self._chip.calls += 1
        if call.kind in (channel.CATCH_UP, channel.STARTED):
            if call.first:
                self._clock.note("spin", call.first)
            return _NOTHING, call.first
        if call.kind in _NAPS:
            return _NOTHING, self._nap(call.kind, call.first)
        if call.kind == channel.LIGHT_SLEEP:
            return _NOTHING, self._chip.light_sleep(call.first)
        if call.kind == channel.HALT:
            self._chip.halt(crashed=bool(call.first))
            return _NOTHING, NEVER
        return self._peripherals.serve(call, self._chip.rare_names.answer, self.evaluate)

    def _nap(self, kind: int, ms: int) -> int:
        us = max(ms, 0) * 1000
        # sleep_ms spins through a tick or less.
        self._clock.enter("idle", kind == channel.POLL or us > TICK_US)
        self._clock.note("nap", self._chip.instructions)
        self._peripherals.bus.rest()
        return us if kind == channel.SLEEP else self._poll(us)

    def _poll(self, timeout_us: int) -> int:
        # The time-out counts from the millisecond that the firmware last saw.
        into_the_millisecond = (self._replied_us - self._boot_us) % 1000
        self._poll_ends_us = self._replied_us - into_the_millisecond + timeout_us
        if self._interrupted:
            return 0
        now = self._clock.us
        return self._tick_from(max(now, self._poll_ends_us)) - now

    def _tick_from(self, us: int) -> int:
        return us + (self._boot_us - us) % TICK_US

    # Interrupts

    def _has_interrupts(self) -> bool:
        return bool(self._wiring.edges or self._radio.events or self._chip.ctrl_c)

    def run_handlers(self) -> None:
        """They run during a nap, and between the bytecodes of work."""
        if not self._has_interrupts():
            return
        if self._waiting and not self._handlers_wait:
            self._serve_interrupts(returning=False)
        elif self.between_steps:
            self._interrupt_nap()

    def _interrupt_nap(self) -> None:
        chip, now, by_pin = self._chip, self._clock.us, bool(self._wiring.edges)
        if chip.ctrl_c and chip.state == "running":
            chip.ready_us = now
        self._serve_interrupts(returning=False)
        if self._under_way == channel.POLL and self._interrupted:
            wakes_us = now if by_pin else self._tick_from(now)
            chip.ready_us = min(chip.ready_us, wakes_us)

    def _serve_interrupts(self, returning: bool) -> None:
        while self._wiring.edges:
            self._break_in(Reply(channel.INTERRUPT, self._wiring.edges.popleft()))
        while event := self._radio.next_event(returning):
            self._break_in(Reply(channel.INTERRUPT, channel.RADIO, *event))

    def _break_in(self, errand: Reply) -> Call:
        """Has the process do something in the middle of its call. Whatever that calls takes no time."""
        is_handler = errand.kind == channel.INTERRUPT
        self._interrupted |= is_handler
        self._send(errand)
        while True:
            call = self.process.receive()
            # A handler's work is the firmware's, where a test's look inside is not.
            self._take_work(charged=is_handler)
            if call.kind == channel.DONE:
                return call
            reply, _ = self._serve(call)
            self._send(reply)

    # Looking inside

    def live_bytes(self) -> int:
        return self._break_in(Reply(channel.COLLECT)).first

    def evaluate(self, expression: str) -> Any:
        source = expression.encode()
        done = self._break_in(Reply(channel.EVALUATE, len(source), data=source))
        failed, text = done.first, done.data.decode()
        if failed:
            raise RuntimeError(f"{expression}: {text}")
        try:
            return ast.literal_eval(text)
        except (ValueError, SyntaxError):
            return text
