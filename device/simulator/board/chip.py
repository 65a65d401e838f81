"""The ESP32: it answers the firmware's calls, charges time for them, and resets, sleeps and wakes."""

import ast
from typing import Any, Literal, NamedTuple

from device.simulator.board import meter
from device.simulator.board.clock import NEVER, Clock
from device.simulator.board.entropy import Entropy
from device.simulator.board.process import Call, Ended, Process, Reply, Stuck
from device.simulator.board.rare_names import (
    DEEPSLEEP_RESET,
    HARD_RESET,
    PWRON_RESET,
    TIMER_WAKE,
    WDT_RESET,
    Names,
)
from device.simulator.board.wiring import WAKE_PINS, Wiring
from device.simulator.flash import Flash, Operation, PowerCut
from device.simulator.parts import Bus
from device.simulator.radio.nimble import Nimble

State = Literal["off", "booting", "running", "repl", "asleep"]
Answer = tuple[int, int, bytes]  # a Reply, its number and the data after it

BOOT_US = 300_000  # modelled: from a reset to the first line of main.py
TICK_US = 10_000  # of FreeRTOS: a task that blocks wakes on one of these, or for a pin
_PATIENCE_S = 60
_MOST_CALLS_AT_ONCE = 200_000

# Plain integers: looking a member up in an enum would be a tenth of a round trip.
_DONE, _ASK, _SLEEP, _HALT, _PROGRAM, _ERASE, _RANDOM, _PIN, _I2C_WRITE, _I2C_READ, _NOTIFY, _READ_VALUE = (
    map(int, list(Call)[:12])
)
_POLL, _CATCH_UP, _STARTED = map(int, (Call.POLL, Call.CATCH_UP, Call.STARTED))
_WORKING = -1  # in place of a call, while the work before the next one is paid for
_RESULT = int(Reply.RESULT)
_NOTHING: Answer = (_RESULT, 0, b"")


class _Stopped(Exception):
    """The call never returns: the chip has reset or gone to sleep."""


class Stall(NamedTuple):
    us: int
    call: int  # it comes before the first call from this number on
    blocking: bool  # no handler runs in it, as in a long call into C


class Chip:
    def __init__(
        self,
        clock: Clock,
        flash: Flash,
        bus: Bus,
        wiring: Wiring,
        radio: Nimble,
        entropy: Entropy,
        heap_kb: int,
        metered: bool,
    ) -> None:
        self._clock, self._flash, self._bus, self._wiring = clock, flash, bus, wiring
        self._radio, self._entropy, self._heap_kb = radio, entropy, heap_kb
        self._metered = metered
        self.instructions = 0  # counted under the meter only
        self.stall: Stall | None = None
        self.state: State = "off"
        self.crashed = False  # main.py ended with an exception
        self.resets: list[int] = []  # the cause of each boot
        self.rtc_memory = b""
        self.console = bytearray()
        self.warnings: list[str] = []
        self.ctrl_c = False
        self.calls = 0
        self.process: Process | None = None
        self.wake_reason = self._boot_us = self._cost = 0
        self._names = Names(self, bus, wiring, radio)
        self._wake_sources: dict[int, tuple[list[int], bool]] = {}
        self._stop("off")

    # Power

    def _stop(self, state: State) -> None:
        if self.process:
            self._flash.reads += self.process.flash_reads
            self.process.kill()
            self._flash.in_use = False
        self.process = None
        self.state = state
        self.ready_us = NEVER  # when the call under way returns
        self._call, self._answer = _SLEEP, _NOTHING
        self._held: tuple[int, int, int, int, bytes] | None = None  # the call that waits for its work's end
        self._owed_us = 0.0
        self._handlers_wait = self._interrupted = False
        self._watchdog_us = self._fed_us = self._feeds = self._poll_ends_us = self._told_us = 0
        self._hz = 160_000_000
        self._clock.enter("cpu", 160 if state == "booting" else state)
        self._clock.enter("idle", False)
        self._clock.note("power", state)
        self._radio.shut_down()
        self._wiring.reset()
        self._bus.rest()

    def power_off(self) -> None:
        self._stop("off")
        self.rtc_memory = b""
        self._bus.lose_power()

    def reset(self, cause: int, wake_reason: int = 0) -> None:
        """The display and the accelerometer carry on as they were."""
        self._stop("booting")
        self.resets.append(cause)
        self.crashed = self.ctrl_c = False
        self.wake_reason = wake_reason
        self._wake_sources = {}
        if cause == PWRON_RESET:
            self.rtc_memory = b""
        self.ready_us = self._clock.us + BOOT_US

    def restart(self) -> None:
        self.reset(HARD_RESET)
        raise _Stopped

    def deep_sleep(self, ms: int = 0) -> None:
        if self._radio.on:
            self.warnings.append("deep sleep with the radio on")
        leaking = self._wiring.leaking()
        self._stop("asleep")
        if leaking:
            self.warnings.append(f"deep sleep with a pull-up that feeds a low pin: {leaking}")
        if ms:
            self.ready_us = self._clock.us + ms * 1000
        raise _Stopped

    def wake_on(self, source: int, pins: list[int], level: bool) -> None:
        if not WAKE_PINS.issuperset(pins):
            raise ValueError("invalid pin")
        self._wake_sources[source] = (pins, bool(level))

    def _wake_if_called(self) -> None:
        self._wiring.sense_motion()
        for reason, (pins, level) in self._wake_sources.items():
            if pins and (any if level else all)(self._wiring.at_level(pin, level) for pin in pins):
                self.reset(DEEPSLEEP_RESET, reason)
                return

    def arm_watchdog(self, timeout: int = 5000) -> None:
        if timeout <= 0:
            raise ValueError("WDT timeout too short")
        self._watchdog_us, self._fed_us = timeout * 1000, self._clock.us

    def memory(self, data: bytes | None = None) -> bytes | None:
        if data is None:
            return self.rtc_memory
        if len(data) > 2048:
            raise ValueError("buffer too long")
        self.rtc_memory = data
        return None

    def freq(self, hz: int | None = None) -> int | None:
        if hz is None:
            return self._hz
        if hz // 1_000_000 not in (20, 40, 80, 160, 240):
            raise ValueError("frequency must be 20MHz, 40MHz, 80Mhz, 160MHz or 240MHz")
        if hz < 80_000_000 and self._radio.on:
            self.warnings.append("the radio needs a clock of 80 MHz")
        self._hz = hz
        self._clock.enter("cpu", hz // 1_000_000)
        return None

    # Time

    @property
    def napping(self) -> bool:
        """Whether the firmware is between two of its steps, or not running at all."""
        return self._call in (_SLEEP, _POLL, _HALT) and self.state != "booting"

    def run_until(self, end: int) -> None:
        clock = self._clock
        while clock.us < end:
            try:
                if self.state == "asleep":
                    self._wake_if_called()
                elif self.process and (self._wiring.edges or self._radio.events or self.ctrl_c):
                    self._interrupt_waiting()
                bite = NEVER
                if self._watchdog_us and self.process:
                    bite = self._fed_us + self._watchdog_us
                clock.advance(max(clock.us, min(end, self.ready_us, clock.next_due, bite)))
                if clock.us >= bite:
                    self.reset(WDT_RESET)
                elif clock.us >= self.ready_us:
                    self._resume()
            except _Stopped:
                pass
            except PowerCut:
                self.power_off()
            except (Ended, Stuck) as error:
                self.power_off()
                what = "ended" if isinstance(error, Ended) else "is stuck in a loop that takes no time"
                raise RuntimeError(
                    f"MicroPython {what}:\n{self.console[-1500:].decode(errors='replace')}"
                ) from None

    def _interrupt_waiting(self) -> None:
        """Handlers run during a nap, and between the bytecodes of work."""
        if self._held and not self._handlers_wait:
            self._serve_interrupts(returning=False)
        elif self.napping:
            now, by_pin = self._clock.us, bool(self._wiring.edges)
            if self.ctrl_c and self.state == "running":
                self.ready_us = now
            self._serve_interrupts(returning=False)
            if self._call == _POLL and self._interrupted:
                self.ready_us = min(self.ready_us, now if by_pin else self._tick_from(now))

    def _tick_from(self, us: int) -> int:
        return us + (self._boot_us - us) % TICK_US

    def _resume(self) -> None:
        """Lets the firmware run until it has done work, or makes a call, that takes time."""
        if self.state == "asleep":
            self.reset(DEEPSLEEP_RESET, TIMER_WAKE)
            return
        process = self.process or self._boot()
        if self._bus.accelerometer and self._bus.accelerometer.watching:
            self._wiring.sense_motion()
        for _ in range(_MOST_CALLS_AT_ONCE):
            request, self._held = self._held, None
            if not request:
                request = self._next_call(process)
                if self._hold(request):
                    return
            self._call, self._cost = request[0], 0
            self._answer = self._serve(*request)
            if self._cost:
                self.ready_us = self._clock.us + self._cost
                return
        raise Stuck

    def _next_call(self, process: Process) -> tuple[int, int, int, int, bytes]:
        """Answers the last call, and runs the firmware up to its next."""
        now, wiring = self._clock.us, self._wiring
        if self.state == "booting":
            self.state = "running"
        else:
            if self._call in (_SLEEP, _POLL):
                self._clock.enter("idle", False)
                self._clock.note("step")
            if self._call == _POLL:
                self._answer = (_RESULT, max(0, -((now - self._poll_ends_us) // 1000)), b"")
            # The flash driver holds the interpreter's lock, so no handler runs inside it.
            if (wiring.edges or self._radio.events or self.ctrl_c) and self._call not in (_PROGRAM, _ERASE):
                self._serve_interrupts(returning=True)
                if self.ctrl_c:
                    self.ctrl_c, self._answer = False, (Reply.CTRL_C, 0, b"")
            kind, value, data = self._answer
            process.send(kind, value, 0, 0, now - self._boot_us, wiring.levels, data)
        self._interrupted, self._told_us = False, now
        request = process.receive()
        if process.feeds != self._feeds:
            self._feeds, self._fed_us = process.feeds, now
            self._clock.note("fed")
        # All before main.py is in BOOT_US.
        self._take_work(process, charged=request[0] != _STARTED)
        return request

    def _take_work(self, process: Process, charged: bool) -> None:
        instructions, reads, long_read_bytes = process.take_work()
        if charged and (instructions or reads):
            self.instructions += instructions
            self._owed_us += meter.work_us(instructions, reads, long_read_bytes, self._hz)

    def _hold(self, request: tuple[int, int, int, int, bytes]) -> bool:
        """Holds a call back until the work before it is paid for. False if there was none."""
        self._handlers_wait = request[0] in (_PROGRAM, _ERASE)
        if self.stall and self.calls >= self.stall.call:
            self._owed_us += self.stall.us
            self._handlers_wait |= self.stall.blocking
            self.stall = None
        if self._owed_us < 1:
            return False
        due_us = int(self._owed_us)
        self._owed_us -= due_us
        self._held, self._call, self.ready_us = request, _WORKING, self._clock.us + due_us
        return True

    def _boot(self) -> Process:
        self._boot_us = self._clock.us
        self.process = Process(self._flash.path, self._heap_kb, self._metered, _PATIENCE_S, self._print)
        self._flash.in_use = True
        return self.process

    def _print(self, text: bytes) -> None:
        self.console += text
        trace = self._clock.trace
        # The pipe cuts the text wherever it likes, which must not show in the trace.
        if trace and trace[-1].kind == "console" and trace[-1].ms == self._clock.us / 1000:
            text = trace.pop().detail + text
        self._clock.note("console", text)

    # Interrupts

    def _serve_interrupts(self, returning: bool) -> None:
        while self._wiring.edges:
            self.break_in(Reply.INTERRUPT, self._wiring.edges.popleft())
        while event := self._radio.next_event(returning):
            self.break_in(Reply.INTERRUPT, -1, *event)

    def break_in(
        self, kind: Reply, a: int = 0, b: int = 0, c: int = 0, data: bytes = b""
    ) -> tuple[int, bytes]:
        """Has the process do something in the middle of its call. Whatever that calls takes no time."""
        process = self.process
        if process is None:
            raise RuntimeError(f"the firmware isn't running: the box is {self.state}")
        self._interrupted |= kind == Reply.INTERRUPT
        since_boot, cost = self._clock.us - self._boot_us, self._cost
        process.send(kind, a, b, c, since_boot, self._wiring.levels, data)
        while True:
            call, a, b, c, data = process.receive()
            # A handler's work is the firmware's, where a test's look inside is not.
            self._take_work(process, charged=kind == Reply.INTERRUPT)
            if call == _DONE:
                self._cost = cost
                return a, data
            reply, value, data = self._serve(call, a, b, c, data)
            process.send(reply, value, 0, 0, since_boot, self._wiring.levels, data)

    def evaluate(self, expression: str) -> Any:
        source = expression.encode()
        failed, text = self.break_in(Reply.EVALUATE, len(source), data=source)
        if failed:
            raise RuntimeError(f"{expression}: {text.decode()}")
        try:
            return ast.literal_eval(text.decode())
        except (ValueError, SyntaxError):
            return text.decode()

    # Calls

    def _serve(self, call: int, a: int, b: int, c: int, data: bytes) -> Answer:
        self.calls += 1
        if call in (_CATCH_UP, _STARTED):
            self._cost = a  # sleep_us spins, so it is no nap
            if a:
                self._clock.note("spin", a)
            return _NOTHING
        if call in (_SLEEP, _POLL):
            self._nap(call, a)
            return _NOTHING
        if call in (_I2C_READ, _I2C_WRITE):
            error, self._cost, read = self._bus.transfer(a, data if b < 0 else bytes((b,)) + data, c)
            self._wiring.sense_motion()  # a transfer may clear the sensor's latch, or turn its pin over
            return (Reply.OS_ERROR, error, b"") if error else (_RESULT, c or len(data), read)
        try:
            result = self._serve_rare(call, a, b, data)
        except OSError as error:
            return Reply.OS_ERROR, error.args[0], b""
        except ValueError as error:
            return Reply.VALUE_ERROR, len(str(error).encode()), str(error).encode()
        return (_RESULT, len(result), result) if isinstance(result, bytes) else (_RESULT, result, b"")

    def _nap(self, call: int, ms: int) -> None:
        now, us = self._clock.us, max(ms, 0) * 1000
        if call == _SLEEP:
            self._cost = us
        else:
            # The time-out counts from the millisecond that the firmware last saw.
            self._poll_ends_us = self._told_us - (self._told_us - self._boot_us) % 1000 + us
            self._cost = 0 if self._interrupted else self._tick_from(max(now, self._poll_ends_us)) - now
        # sleep_ms spins through a tick or less.
        self._clock.enter("idle", call == _POLL or us > TICK_US)
        self._clock.note("nap", self.instructions)
        self._bus.rest()

    def _serve_rare(self, call: int, a: int, b: int, data: bytes) -> int | bytes:
        if call in (_PROGRAM, _ERASE):
            # Where it lands is left out: LittleFS picks blocks by a checksum of what it holds.
            self._clock.note("flash", len(data) if call == _PROGRAM else "erase")
            result, self._cost = self._flash.perform(Operation(a, data if call == _PROGRAM else None))
            return result
        if call == _ASK:
            return self._names.answer(data)
        if call == _RANDOM:
            if not self._radio.on:
                self._entropy.without_radio.append(self._clock.us / 1000)
            return self._entropy.draw(a, self.evaluate)
        if call == _READ_VALUE:
            return self._radio.gatts_read(a)
        if call == _NOTIFY:
            self._radio.gatts_notify(a, b, data)
        elif call == _PIN:
            self._wiring.write(a, bool(b))
        elif call == _HALT:
            self.state, self.crashed, self._cost = "repl", bool(a), NEVER
            self._bus.rest()
        return 0
