"""Everything on a pin of its own: buttons, the hood's switch, sound, motor and battery."""

import random
from collections import deque
from collections.abc import Callable
from functools import partial

from device.simulator.board.accelerometer import Accelerometer
from device.simulator.board.speaker import Speaker
from device.simulator.clock import Clock
from device.simulator.motion import Motion
from device.simulator.parts import Parts

_OUT, _PULL_UP, _AS_IT_IS = 3, 2, -1
_RISING, _FALLING = 1, 2
_SCHEDULER_DEPTH = 8
_BOUNCE_US = (400, 1100)
_HALL_US = 50_000  # the hood's switch looks 20 times a second
_GLITCH_US = 100_000  # modelled: about as often as the radio wakes
_FULL_DUTY = 65535
_FIRST_PWM_HZ, _HALF_DUTY = 5000, 32768
_FLOATING_MICROVOLTS = (140_000, 1_500_000)
_MOTOR_SAG_VOLTS = 0.2
_MICROVOLTS_A_VOLT = 500_000  # at the pin, through a 1:2 divider
_NOISE_MICROVOLTS = 6000
_NOT_SUPPORTED = 95  # EOPNOTSUPP on the ESP32


class Wiring:
    def __init__(
        self, clock: Clock, motion: Motion, parts: Parts, sensor: Accelerometer | None, noise: random.Random
    ) -> None:
        self._clock, self._motion, self._parts = clock, motion, parts
        self._sensor, self._noise = sensor, noise
        self._board = board = parts.description
        self._buttons = {"minus": board.minus, "plus": board.plus, "ok": board.ok, "peek": board.peek}
        self._held_outputs: dict[int, bool] = {}  # which outlast a deep sleep
        self.held: set[str] = set()
        self.hood_open = False
        self.volts = 3.9
        self.tone = 0  # in hertz
        self.buzzing = False
        self.listeners: list[Callable[[str, int], None]] = []  # hear "sound" and "buzz"
        self.edges: deque[int] = deque()  # pins whose handlers are yet to run
        self.levels = 0
        self.speaker = Speaker(clock, board.speaker, self._update)
        self.set_display_pins: Callable[[bool, bool], None] = lambda supplied, in_reset: None
        self._ok_pulled_up_asleep = False
        # What parts outside the chip force on a pin.
        self._driven = {self._buttons[name]: True for name in board.keys_with_resistors}
        self._glitching: set[int] = set()
        if parts.hood:
            self._driven[self._board.hood] = False
        if sensor:
            self._driven[self._board.motion] = False
        self.reset()

    def reset(self) -> None:
        """The chip lets go of every pin."""
        self._pulled_up: set[int] = set()
        self._outputs: dict[int, bool] = {}
        self._triggers: dict[int, int] = {}
        self._pwm: dict[int, tuple[int, int]] = {}
        self.edges.clear()
        self.speaker.stop()
        self._update()

    # The player's side

    def set_button(self, name: str, down: bool) -> None:
        if name not in self._buttons:
            raise ValueError(f"no button {name!r}: the box has {', '.join(self._buttons)}")
        if down != (name in self.held):
            self.held ^= {name}
            self._contact(name, True)
            if self._parts.bounce:
                for us, settled in zip(_BOUNCE_US, (False, True), strict=True):
                    self._clock.at(self._clock.us + us, partial(self._contact, name, settled))

    def _contact(self, name: str, settled: bool) -> None:
        pin = self._buttons[name]
        closed = (name in self.held) == settled
        if closed or name in self._board.keys_with_resistors:
            self._driven[pin] = not closed
        else:
            self._driven.pop(pin, None)
        self._update()

    def _glitch(self, pin: int) -> None:
        """Over long before the handler can look. It comes again for as long as the pin is watched."""
        if not self._triggers.get(pin):
            self._glitching.discard(pin)
            return
        if self.levels >> pin & 1:
            self._interrupt(pin)
        self._clock.at(self._clock.us + _GLITCH_US, partial(self._glitch, pin))

    def _interrupt(self, pin: int) -> None:
        if len(self.edges) < _SCHEDULER_DEPTH:
            self.edges.append(pin)

    def set_hood(self, is_open: bool) -> None:
        self.hood_open = is_open
        if self._parts.hood:
            next_look_us = (self._clock.us // _HALL_US + 1) * _HALL_US
            self._clock.at(next_look_us, self._sense_hood)

    def _sense_hood(self) -> None:
        self._driven[self._board.hood] = self.hood_open
        self._update()

    def sense_motion(self) -> None:
        if self._sensor:
            self._sensor.catch_up()
            if self._sensor.interrupt() != self._driven[self._board.motion]:
                self._driven[self._board.motion] = self._sensor.interrupt()
                self._update()

    def keep_wake_pull_up(self) -> None:
        """OK's lasts through a sleep, as waking by ext0 keeps the power on for it."""
        self._ok_pulled_up_asleep = self._board.ok in self._pulled_up

    def at_level(self, pin: int, level: bool) -> bool:
        """Asleep, its own pulls can't be relied on: a floating pin drifts to whichever level wakes it."""
        floating = True if pin == self._board.ok and self._ok_pulled_up_asleep else level
        return self._driven.get(pin, floating) == level

    def leaking(self) -> list[int]:
        """The pins whose pull-up stays on in deep sleep, while a part or a button holds them low."""
        pins = self._pulled_up & set(self._board.chip.wake_pins)
        if "ok" not in self._board.keys_with_resistors:
            pins.discard(self._board.ok)  # nothing else could tell when it is let go
        if self._board.has_hood and not self._board.has_battery():
            pins.discard(self._board.hood)  # a reed switch needs it, and USB can spare the current
        return sorted(pin for pin in pins if self._driven.get(pin) is False)

    def bus_is_supplied(self) -> bool:
        supply = self._board.bus_supply
        return supply is None or (self._held_outputs | self._outputs).get(supply, False)

    def speaker_is_supplied(self) -> bool:
        return self._board.speaker is not None and self._outputs.get(self._board.speaker_supply, False)

    def let_go_of_held_pins(self) -> None:
        self._held_outputs.clear()
        self._update()

    # The firmware's side

    def configure(
        self,
        pin: int,
        mode: int | None = _AS_IT_IS,
        pull: int | None = _AS_IT_IS,
        *,
        value: int | None = None,
        hold: bool = False,
    ) -> None:
        if pin not in self._board.chip.pins or pin in self._board.psram_pins:
            raise ValueError("invalid pin")
        if mode == _OUT:
            if pin in self._board.chip.input_only_pins:
                raise ValueError("pin can only be input")
            self._outputs.setdefault(pin, False)
        elif mode not in (None, _AS_IT_IS):
            self._outputs.pop(pin, None)
        if pull == _PULL_UP and pin not in self._board.chip.input_only_pins:
            self._pulled_up.add(pin)
        elif pull != _AS_IT_IS:
            self._pulled_up.discard(pin)
        if value is not None:
            self.write(pin, bool(value))
        if hold:
            self._held_outputs[pin] = self._outputs[pin]
        self._update()

    def watch(self, pin: int, trigger: int) -> None:
        self._triggers[pin] = trigger
        if pin in self._board.chip.glitching_pins and pin not in self._glitching:
            self._glitching.add(pin)
            self._clock.at(self._clock.us + _GLITCH_US, partial(self._glitch, pin))

    def write(self, pin: int, level: bool) -> None:
        if pin in self._outputs:
            self._outputs[pin] = level
            self._update()

    def pwm(self, pin: int, freq: int | None = None, duty_u16: int | None = None) -> None:
        """A new one starts at 5 kHz and half duty, which a piezo makes heard."""
        if duty_u16 is not None and not 0 <= duty_u16 <= 65536:
            raise ValueError("duty_u16 must be from 0 to 65536")
        if freq is not None and not 1 <= freq <= 40_000_000:
            raise ValueError("frequency must be from 1Hz to 40MHz")
        hz, duty = self._pwm.get(pin, (_FIRST_PWM_HZ, _HALF_DUTY))
        self._pwm[pin] = (freq or hz, duty if duty_u16 is None else duty_u16)
        self._update()

    def stop_pwm(self, pin: int) -> None:
        self._pwm.pop(pin, None)
        self._update()

    def stop_speaker(self) -> None:
        self.speaker.stop()
        self._update()

    def cell_volts(self) -> float:
        return self.volts - _MOTOR_SAG_VOLTS if self.buzzing else self.volts

    def microvolts(self, pin: int) -> int:
        if not self._parts.calibrated:
            raise OSError(_NOT_SUPPORTED)
        if not (self._parts.battery and pin == self._board.battery_divider):
            return self._noise.randrange(*_FLOATING_MICROVOLTS)
        return int(self.cell_volts() * _MICROVOLTS_A_VOLT + self._noise.gauss(0, _NOISE_MICROVOLTS))

    def _update(self) -> None:
        levels = dict.fromkeys(self._pulled_up, True) | self._driven | self._outputs
        before, self.levels = self.levels, sum(level << pin for pin, level in levels.items())
        for pin, trigger in self._triggers.items():
            bit = 1 << pin
            changed = (before ^ self.levels) & bit
            edge = _RISING if self.levels & bit else _FALLING
            if changed and trigger & edge:
                self._interrupt(pin)
        if self._board.display_reset is not None:
            self.set_display_pins(
                self.bus_is_supplied(), self._outputs.get(self._board.display_reset) is False
            )
        self._update_sound()
        if self._board.has_motor:
            self._update_motor()

    def _update_sound(self) -> None:
        if self._board.speaker is None:
            hz, duty = self._pwm.get(self._board.piezo, (0, 0))
            tone = hz if 0 < duty < _FULL_DUTY else 0
        else:
            tone = self.speaker.tone if self.speaker_is_supplied() else 0
        if tone != self.tone:
            self.tone = tone
            self._tell("sound", tone)

    def _update_motor(self) -> None:
        _, motor_duty = self._pwm.get(self._board.motor, (0, 0))
        buzzing = self._outputs.get(self._board.motor, False) or motor_duty > 0
        if buzzing != self.buzzing:
            self.sense_motion()  # the samples so far were taken without this change
            self.buzzing = self._motion.motor = buzzing
            self._tell("buzz", int(buzzing))

    def _tell(self, kind: str, value: int) -> None:
        self._clock.note(kind, value)
        self._clock.enter(kind, bool(value))
        for listener in self.listeners:
            listener(kind, value)
