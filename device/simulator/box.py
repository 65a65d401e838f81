"""The virtual box, as a player and a test handle it."""

import itertools
import random
from collections.abc import Callable
from typing import Any, TypeVar

from PIL import Image

from device.simulator import micropython, motion
from device.simulator.air import Air
from device.simulator.board import meter
from device.simulator.board.bus import Bus, Frame
from device.simulator.board.chip import Chip
from device.simulator.board.cpu import Stall, State
from device.simulator.board.entropy import Entropy
from device.simulator.board.oled import picture_of
from device.simulator.board.peripherals import Peripherals
from device.simulator.board.rare_names import PWRON_RESET
from device.simulator.board.wiring import Wiring
from device.simulator.clock import Clock, Event
from device.simulator.flash import Flash
from device.simulator.parts import REFERENCE, Parts
from device.simulator.radio.nimble import Nimble

T = TypeVar("T")
HEAP_KB = 1500  # with 64-bit pointers: about 1,000 KB on the chip
BROWN_OUT_VOLTS = 2.9
_ESPRESSIF = b"\x24\x6f\x28"  # boxes from one batch differ only at the end of their address
_FIRST_SERIAL, _SERIALS_APART = 0x5AB0C4, 0x0104
_LONGEST_STEP_US = 5_000_000  # firmware that never naps can't be waited for


def _free_mac(air: Air) -> bytes:
    taken = {box.radio.mac for box in air.boxes}
    macs = (_ESPRESSIF + serial.to_bytes(3) for serial in itertools.count(_FIRST_SERIAL, _SERIALS_APART))
    return next(mac for mac in macs if mac not in taken)


class VirtualBox:
    """It is switched on as it is made, and boots as time is run. `close()` or `with` ends its process."""

    def __init__(
        self,
        flash: Flash,
        air: Air | None = None,
        parts: Parts = REFERENCE,
        heap_kb: int = HEAP_KB,
        seed: int = 0,
        trace: bool = False,
        metered: bool = False,
    ) -> None:
        """`metered` charges Python's instructions to the clock too, and runs slower than real time."""
        micropython.find()  # fails here, with its advice, rather than in the middle of a run
        if metered:
            meter.valgrind()
        self.flash, self.air, self.parts = flash, air or Air(), parts
        self.clock = Clock(trace)
        self.clock.us = self.air.us
        self.motion = motion.Motion()
        self.random = Entropy(seed)
        # Only os.urandom follows the seed, so two runs with different dice differ in nothing else.
        self.bus = Bus(self.clock, self.motion, parts, random.Random(1))
        self.wiring = Wiring(self.clock, self.motion, parts, self.bus.accelerometer, random.Random(2))
        self.bus.supplied = self.wiring.bus_is_supplied
        self.wiring.set_display_pins = self.bus.set_display_pins
        if parts.battery and parts.description.battery_gauge:
            self.bus.add_gauge(self.wiring.cell_volts)
        self.radio = Nimble(self.clock, _free_mac(self.air), random.Random(3), prompt=metered)
        peripherals = Peripherals(self.clock, flash, self.bus, self.wiring, self.radio, self.random)
        self.chip = Chip(self.clock, peripherals, parts.description.chip, heap_kb, metered)
        self.air.boxes.append(self)
        self.power_on()

    def close(self) -> None:
        if self in self.air.boxes:
            self.cut_power()
            self.air.boxes.remove(self)

    def __enter__(self) -> "VirtualBox":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Time, which passes for everything in the same air

    @property
    def ms(self) -> float:
        return self.clock.us / 1000

    async def run(self, ms: float) -> None:
        """Runs that long, and on to the end of the firmware's step, so that no picture is half drawn."""
        await self.air.run(ms)
        await self._rest()

    async def until(self, condition: Callable[[], T], within: float = 10_000) -> T:
        """Runs until the condition holds between two of the firmware's steps, and returns its value."""
        end = self.ms + within
        await self._rest()
        while not (value := condition()):
            if self.ms >= end:
                raise TimeoutError(
                    f"not within {within} ms; the box is {self.state}\n{self.chip.last_printed()}"
                )
            await self.air.run_until(self.air.next_event_us)
            await self._rest()
        return value

    async def _rest(self) -> None:
        end = self.air.us + _LONGEST_STEP_US
        while not self.chip.between_steps and self.air.us < end:
            await self.air.run_until(self.chip.ready_us)

    # Hands

    def press(self, *buttons: str) -> None:
        """The buttons are "minus", "plus", "ok" and "peek"."""
        for button in buttons:
            self.wiring.set_button(button, True)

    def release(self, *buttons: str) -> None:
        for button in buttons or sorted(self.wiring.held):
            self.wiring.set_button(button, False)

    async def tap(self, *buttons: str, ms: float = 80, then: float = 80) -> None:
        """Holds the buttons together for `ms`, and waits for `then` after letting go."""
        self.press(*buttons)
        await self.air.run(ms)
        self.release(*buttons)
        await self.run(then)

    def open_hood(self) -> None:
        self.wiring.set_hood(True)

    def close_hood(self) -> None:
        self.wiring.set_hood(False)

    def start_moving(self, gesture: motion.Gesture) -> None:
        self.wiring.sense_motion()
        self.motion.start(gesture, self.clock.us)

    def stop_moving(self) -> None:
        self.wiring.sense_motion()
        self.motion.stop(self.clock.us)

    async def move(self, gesture: motion.Gesture, then: float = 400) -> None:
        self.start_moving(gesture)
        await self.run(gesture.ms + then)

    async def shake(self, ms: float = 900, strength: float = 2.5, then: float = 400) -> None:
        await self.move(motion.shake(ms, strength), then)

    # Power

    @property
    def state(self) -> State:
        return self.chip.state

    def cut_power(self) -> None:
        self.chip.power_off()

    def power_on(self) -> None:
        if self.state == "off":
            self.chip.reset(PWRON_RESET)

    def reset(self) -> None:
        """The reset button. The display keeps its picture."""
        self.chip.reset(PWRON_RESET)

    def stall(self, ms: float, after_calls: int = 0, blocking: bool = False) -> None:
        """The firmware takes that much longer, so many calls to the board from now.

        Interrupts are served meanwhile, unless it is `blocking`.
        """
        self.chip.stall = Stall(round(ms * 1000), self.chip.calls + after_calls, blocking)

    @property
    def volts(self) -> float:
        return self.wiring.volts

    @volts.setter
    def volts(self, volts: float) -> None:
        self.wiring.volts = volts
        if volts < BROWN_OUT_VOLTS and self.parts.runs_on_battery:
            self.cut_power()

    # The USB console

    @property
    def console(self) -> str:
        return self.chip.console.decode(errors="replace")

    def ctrl_c(self) -> None:
        self.chip.ctrl_c = self.state == "running"

    # What can be seen and measured

    def frame(self) -> bytes:
        """What the panel shows, as 1,024 bytes of MONO_VLSB. A dark panel may hold more: `bus.oled.ram`."""
        return self.bus.frame()

    def picture(self) -> Image.Image:
        return picture_of(self.frame())

    def keep_frames(self) -> list[Frame]:
        """A list that grows by every picture the panel shows from now on, half-drawn ones too."""
        self.bus.frames = [Frame(self.ms, self.frame(), self.chip.between_steps)]
        return self.bus.frames

    @property
    def trace(self) -> list[Event]:
        if not self.clock.tracing:
            raise RuntimeError("make the box with trace=True")
        return self.clock.trace

    @property
    def oled_bytes(self) -> int:
        return self.bus.bytes[self.bus.oled.address] if self.bus.oled else 0

    @property
    def flash_reads(self) -> int:
        return self.chip.flash_reads

    def time_in_states(self) -> dict[str, dict[Any, float]]:
        """For each part that draws current, the milliseconds spent in each of its states."""
        return self.clock.time_in_states()

    def heap(self) -> int:
        """Live bytes in the whole MicroPython process, after a collection."""
        return self.chip.cpu.live_bytes()

    def evaluate(self, expression: str) -> Any:
        """Evaluates inside the running firmware, among the globals of main.py and `sys`.

        A value that isn't made of literals comes back as its repr.
        """
        return self.chip.cpu.evaluate(expression)
