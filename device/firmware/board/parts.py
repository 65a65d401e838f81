"""What is wired to the board: screen, buttons, hood, piezo, motor and battery."""

from machine import I2C, PWM, Pin

from device.firmware.board import chip
from device.firmware.board.alarm import Alarm
from device.firmware.board.battery import Battery
from device.firmware.board.boards import BOARDS
from device.firmware.board.buttons import Buttons
from device.firmware.board.oled import Oled

_FULL_DUTY = 32768
_SOFT_DUTY = 3000
_TRIES_TO_DARKEN = 3


class Parts:
    def __init__(self) -> None:
        with open("/board") as file:
            _, name, self.panel = file.read().split()
        self.board = board = BOARDS[name]
        chip.set_speed(board.chip.mhz)
        if board.bus_supply is not None:
            # Held through every sleep: the modules' own pull-ups would feed a supply that was off.
            Pin(board.bus_supply, Pin.OUT, value=1, hold=True)  # type: ignore[call-arg]  # the stub lacks `hold`
        self.i2c = I2C(0, scl=Pin(board.scl), sda=Pin(board.sda), freq=400_000)
        self.oled = Oled(self.i2c, self.panel == "sh1106")
        self.motor = Pin(board.motor, Pin.OUT, value=0)
        piezo = PWM(Pin(board.piezo), freq=2000, duty_u16=0)
        self._set_pitch, self._set_duty = piezo.freq, piezo.duty_u16
        self._duty = 0
        # The panel outlives a reset of the ESP32, and may be showing dice.
        self.darken()
        self.alarm = Alarm()
        self.buttons = Buttons(board, self.alarm)
        self.hood = Pin(board.hood, Pin.IN, Pin.PULL_UP)
        self.battery = Battery(board, self.i2c)

    def tone(self, hertz: int, loud: bool = True) -> None:
        """0 is silence."""
        duty = 0
        if hertz:
            self._set_pitch(hertz)
            duty = _FULL_DUTY if loud else _SOFT_DUTY
        if duty != self._duty:
            self._duty = duty
            self._set_duty(duty)

    def darken(self) -> None:
        """Still, silent and dark, in the order of what is least likely to fail."""
        self.motor.value(0)
        self.tone(0)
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
