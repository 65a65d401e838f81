"""The ESP32 from one boot to the next: its resets, sleep, watchdog, clock speed and console."""

from device.firmware.board import boards
from device.simulator.board import meter
from device.simulator.board.cpu import Cpu, Stall, State
from device.simulator.board.peripherals import Peripherals
from device.simulator.board.process import Ended, Process, Stuck
from device.simulator.board.rare_names import (
    DEEPSLEEP_RESET,
    EXT0_WAKE,
    EXT1_WAKE,
    HARD_RESET,
    PWRON_RESET,
    TIMER_WAKE,
    WDT_RESET,
    Functions,
    RareNames,
    any_id,
)
from device.simulator.clock import NEVER, Clock
from device.simulator.flash import PowerCut

BOOT_US = 300_000  # modelled: from a reset to the first line of main.py
HZ = 160_000_000  # after a reset
_LIGHT_WAKE_US = 2000  # modelled: from the pin to the next line of Python
_MHZ = 1_000_000
_POSSIBLE_MHZ = (20, 40, 80, 160, 240)
_LEAST_HZ_FOR_THE_RADIO = 80 * _MHZ
_RTC_BYTES = 2048
_PATIENCE_S = 60
_CONSOLE_TAIL = 1500  # bytes, which explain a failure


class _Stopped(Exception):
    """The call never returns: the chip has reset or gone to sleep."""


class Chip:
    def __init__(
        self, clock: Clock, peripherals: Peripherals, model: boards.Chip, heap_kb: int, metered: bool
    ) -> None:
        self.model = model
        self.slowness = 1.0  # how many times as long as modelled its work takes
        self._clock, self._peripherals = clock, peripherals
        self._flash, self._bus = peripherals.flash, peripherals.bus
        self._wiring, self._radio = peripherals.wiring, peripherals.radio
        self._heap_kb, self._metered = heap_kb, metered
        self.instructions = 0  # counted under the meter only
        self.stall: Stall | None = None
        self.state: State = "off"
        self.crashed = False  # main.py ended with an exception
        self.resets: list[int] = []  # the cause of each boot
        self.wakes: list[int] = []  # the reason for each, from either kind of sleep
        self.rtc_memory = b""
        self.console = bytearray()
        self.warnings: list[str] = []
        self.ctrl_c = False
        self.calls = 0
        self.wake_reason = 0
        self.rare_names = RareNames(self._functions(), self._bus, self._wiring, self._radio)
        self._cpu: Cpu | None = None
        self._wake_sources: dict[int, tuple[list[int], bool]] = {}
        self._stop("off")

    def _functions(self) -> Functions:
        """By their names in `machine` and `esp32`."""
        return {
            "freq": self.freq,
            "reset": self.restart,
            "reset_cause": lambda: self.resets[-1],
            "deepsleep": self.deep_sleep,
            "wake_reason": lambda: self.wake_reason,
            "wake_on_ext0": lambda pin, level: self.wake_on(EXT0_WAKE, [] if pin is None else [pin], level),
            "wake_on_ext1": lambda pins, level: self.wake_on(EXT1_WAKE, list(pins or ()), level),
            "WDT.init": any_id(self.arm_watchdog),
            "RTC.memory": any_id(self.memory),
        }

    @property
    def cpu(self) -> Cpu:
        if self._cpu is None:
            raise RuntimeError(f"the firmware isn't running: the box is {self.state}")
        return self._cpu

    @property
    def flash_reads(self) -> int:
        return self._flash.reads + (self._cpu.process.flash_reads if self._cpu else 0)

    @property
    def sleeps_lightly(self) -> bool:
        return self.state == "asleep" and self._cpu is not None

    def work_us(self, instructions: int, reads: int = 0, long_read_bytes: int = 0) -> float:
        return self.slowness * meter.work_us(self.model, self.hz, instructions, reads, long_read_bytes)

    # Power

    def _stop(self, state: State) -> None:
        if self._cpu:
            self._flash.reads = self.flash_reads
            self._cpu.process.kill()
            self._flash.in_use = False
        self._cpu = None
        self.state = state
        self.ready_us = NEVER  # when the call under way returns
        self._watchdog_us = self._fed_us = 0
        self.hz = HZ
        self._clock.enter("cpu", HZ // _MHZ if state == "booting" else state)
        self._clock.enter("idle", False)
        self._clock.note("power", state)
        self._peripherals.reset()

    def power_off(self) -> None:
        self._stop("off")
        self.rtc_memory = b""
        self._bus.lose_power()
        self._wiring.let_go_of_held_pins()

    def reset(self, cause: int, wake_reason: int = 0) -> None:
        self._stop("booting")
        self.resets.append(cause)
        self.crashed = self.ctrl_c = False
        self.wake_reason = wake_reason
        self._wake_sources = {}
        if cause == PWRON_RESET:
            self.rtc_memory = b""
        self.ready_us = self._clock.us + BOOT_US

    def _boot(self) -> None:
        process = Process(self._flash.path, self._heap_kb, self._metered, _PATIENCE_S, self._print)
        self._cpu = Cpu(self, self._clock, self._peripherals, process)
        self._flash.in_use = True
        self.state = "running"

    # What the firmware asks for

    def halt(self, crashed: bool) -> None:
        self.state, self.crashed = "repl", crashed
        self._bus.rest()

    def restart(self) -> None:
        self.reset(HARD_RESET)
        raise _Stopped

    def _check_before_sleep(self) -> None:
        if self._radio.on:
            self.warnings.append("sleep with the radio on")
        if self._wiring.speaker.running or self._wiring.speaker_is_supplied():
            self.warnings.append("sleep with the amplifier on")
        self._wiring.keep_wake_pull_up()
        if leaking := self._wiring.leaking():
            self.warnings.append(f"sleep with a pull-up that feeds a low pin: {leaking}")

    def light_sleep(self, ms: int) -> int:
        """Returns the microseconds until its timer ends it."""
        self._check_before_sleep()
        self.state = "asleep"
        self._clock.enter("cpu", "light sleep")
        self._clock.note("power", "light sleep")
        self._bus.rest()
        return ms * 1000 if ms else NEVER

    def deep_sleep(self, ms: int = 0) -> None:
        self._check_before_sleep()
        was_supplied = self._wiring.bus_is_supplied()
        self._stop("asleep")
        if was_supplied and not self._wiring.bus_is_supplied():
            self.warnings.append("deep sleep with the bus's supply not held on")
        if ms:
            self.ready_us = self._clock.us + ms * 1000
        raise _Stopped

    def wake_on(self, source: int, pins: list[int], level: bool) -> None:
        if not set(self.model.wake_pins).issuperset(pins):
            raise ValueError("invalid pin")
        self._wake_sources[source] = (pins, bool(level))

    def arm_watchdog(self, timeout: int = 5000) -> None:
        if timeout <= 0:
            raise ValueError("WDT timeout too short")
        self._watchdog_us, self._fed_us = timeout * 1000, self._clock.us

    def feed_watchdog(self) -> None:
        self._fed_us = self._clock.us
        self._clock.note("fed")

    def memory(self, data: bytes | None = None) -> bytes | None:
        if data is None:
            return self.rtc_memory
        if len(data) > _RTC_BYTES:
            raise ValueError("buffer too long")
        self.rtc_memory = data
        return None

    def freq(self, hz: int | None = None) -> int | None:
        if hz is None:
            return self.hz
        if hz // _MHZ not in _POSSIBLE_MHZ:
            raise ValueError("frequency must be 20MHz, 40MHz, 80Mhz, 160MHz or 240MHz")
        if hz < _LEAST_HZ_FOR_THE_RADIO and self._radio.on:
            self.warnings.append("the radio needs a clock of 80 MHz")
        self.hz = hz
        self._clock.enter("cpu", hz // _MHZ)
        return None

    # Time

    @property
    def between_steps(self) -> bool:
        """Whether the firmware is between two of its steps, or not running at all."""
        return self.state == "asleep" or (self._cpu.between_steps if self._cpu else self.state != "booting")

    def run_until(self, end: int) -> None:
        while self._clock.us < end:
            try:
                self._run_to_the_next_event(end)
            except _Stopped:
                pass
            except PowerCut:
                self.power_off()
            except (Ended, Stuck) as error:
                self.power_off()
                what = "ended" if isinstance(error, Ended) else "is stuck in a loop that takes no time"
                raise RuntimeError(f"MicroPython {what}:\n{self.last_printed()}") from None

    def _run_to_the_next_event(self, end: int) -> None:
        clock = self._clock
        if self.state == "asleep":
            self._wake_if_called()
        elif self._cpu:
            self._cpu.run_handlers()
        bite_us = self._fed_us + self._watchdog_us if self._watchdog_us and self.state != "asleep" else NEVER
        next_event_us = min(end, self.ready_us, clock.next_due, bite_us)
        clock.advance(max(clock.us, next_event_us))
        if clock.us >= bite_us:
            self.reset(WDT_RESET)
        elif clock.us >= self.ready_us:
            self._resume()

    def _resume(self) -> None:
        if self.state == "asleep":
            self._wake(TIMER_WAKE)
            return
        if self.state == "booting":
            self._boot()
        self.cpu.resume()

    def _wake(self, reason: int) -> None:
        self.wakes.append(reason)
        if not self.sleeps_lightly:
            self.reset(DEEPSLEEP_RESET, reason)
            return
        self.state, self.wake_reason = "running", reason
        self._clock.enter("cpu", self.hz // _MHZ)
        self._clock.note("power", "running")
        self._fed_us = self._clock.us  # the watchdog's timer has stood still
        self.ready_us = self._clock.us + _LIGHT_WAKE_US

    def _wake_if_called(self) -> None:
        self._wiring.sense_motion()
        for reason, (pins, high) in self._wake_sources.items():
            at_level = [self._wiring.at_level(pin, high) for pin in pins]
            # The ESP32 wakes when any is high, or when all are low.
            wakes = any(at_level) if high else all(at_level)
            if pins and wakes:
                self._wake(reason)
                return

    # The console

    def last_printed(self) -> str:
        return self.console[-_CONSOLE_TAIL:].decode(errors="replace")

    def _print(self, text: bytes) -> None:
        self.console += text
        trace = self._clock.trace
        # The pipe cuts the text wherever it likes, which must not show in the trace.
        if trace and trace[-1].kind == "console" and trace[-1].ms == self._clock.us / 1000:
            text = trace.pop().detail + text
        self._clock.note("console", text)
