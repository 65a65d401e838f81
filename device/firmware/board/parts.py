"""What is wired to the board: screen, buttons, hood, sound, motor and battery."""

import time

from machine import I2C, PWM, Pin

from device.firmware.board import chip
from device.firmware.board.alarm import Alarm
from device.firmware.board.battery import Battery
from device.firmware.board.boards import BOARDS, Board
from device.firmware.board.buttons import Buttons
from device.firmware.board.oled import Oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.board.speaker import Speaker

# The waits round a display's reset, as in the Cyber Fidget's own firmware.
_SUPPLY_SETTLES_US = 200_000
_DISPLAY_STARTS_US = 10_000
_FULL_DUTY = 32768
_SOFT_DUTY = 3000
_TRIES_TO_DARKEN = 3


def _power_the_bus(board: Board) -> None:
    reset = None if board.display_reset is None else Pin(board.display_reset, Pin.OUT, value=0)
    if board.bus_supply is not None:
        # Held through every sleep: pull-ups on the bus would feed a supply that was off.
        Pin(board.bus_supply, Pin.OUT, value=1, hold=True)  # type: ignore[call-arg]  # the stub lacks `hold`
    if reset is not None:
        time.sleep_us(_SUPPLY_SETTLES_US)
        reset.value(1)
        time.sleep_us(_DISPLAY_STARTS_US)


def _sound_of(board: Board) -> "_Piezo | Speaker":
    if board.speaker is None:
        return _Piezo(board.piezo)
    from device.firmware.board.speaker import Speaker  # the other boards boot without it

    return Speaker(board.speaker_supply, board.speaker)


class _Piezo:
    """It has the same methods as a Speaker."""

    def __init__(self, pin: int) -> None:
        pwm = PWM(Pin(pin), freq=2000, duty_u16=0)
        self._set_pitch, self._set_duty = pwm.freq, pwm.duty_u16
        self._duty = 0

    def start(self) -> None:
        pass

    def stop(self) -> None:
        self.play(0)

    def play(self, hertz: int, loud: bool = True, ms: int = 0) -> None:
        """Until the next note, which the caller plays after `ms`. 0 hertz is silence."""
        duty = 0
        if hertz:
            self._set_pitch(hertz)
            duty = _FULL_DUTY if loud else _SOFT_DUTY
        if duty != self._duty:
            self._duty = duty
            self._set_duty(duty)


class _NoPin:
    """For a motor or a hood's sensor that the board lacks."""

    def value(self, level: int = 0) -> int:
        return 0


class Parts:
    def __init__(self) -> None:
        with open("/board") as file:
            _, name, self.panel = file.read().split()
        self.board = board = BOARDS[name]
        chip.set_speed(board.chip.mhz)
        _power_the_bus(board)
        self.i2c = I2C(0, scl=Pin(board.scl), sda=Pin(board.sda), freq=400_000)
        self.oled = Oled(self.i2c, self.panel == "sh1106", board.display_turned)
        self.motor = Pin(board.motor, Pin.OUT, value=0) if board.has_motor else _NoPin()
        self.sound = _sound_of(board)
        self.tone = self.sound.play
        # The panel outlives a reset of the ESP32, and may be showing dice.
        self.darken()
        self.sound.start()
        self.alarm = Alarm()
        self.buttons = Buttons(board, self.alarm)
        self.hood = Pin(board.hood, Pin.IN, Pin.PULL_UP) if board.has_hood else _NoPin()
        self.battery = Battery(board, self.i2c)

    def darken(self) -> None:
        """Still, silent and dark, in the order of what is least likely to fail."""
        self.motor.value(0)
        self.sound.stop()
        for _ in range(_TRIES_TO_DARKEN):
            try:
                self.oled.off()
                return
            except OSError:
                pass

    def report(self) -> list[tuple[str, str]]:
        """For the self-test."""
        millivolts = self.battery.millivolts()
        battery = "%d mV" % millivolts if millivolts else "none"
        return [("battery", battery), ("board", self.board.name), ("panel", self.panel)]
