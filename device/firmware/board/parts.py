"""What is wired to the pins: screen, buttons, hood, piezo, motor and battery."""

from machine import ADC, I2C, PWM, Pin

from device.firmware.board import pins
from device.firmware.board.oled import Oled
from shared_rules.marks import seldom

_FULL_DUTY = 32768
_SOFT_DUTY = 3000
_READINGS = 8
_DIVIDER = 2
_TRIES_TO_DARKEN = 3


class Parts:
    def __init__(self) -> None:
        self.board, self.panel = "devkit", "ssd1306"
        try:
            with open("/board") as file:
                _, self.board, self.panel = file.read(64).split()
        except (OSError, ValueError):
            print("No board description, so this is taken for a DevKit. `bluffbox flash` writes one.")
        self.i2c = I2C(0, scl=Pin(pins.SCL), sda=Pin(pins.SDA), freq=400_000)
        self.oled = Oled(self.i2c, self.panel == "sh1106")
        self.motor = Pin(pins.MOTOR, Pin.OUT, value=0)
        piezo = PWM(Pin(pins.PIEZO), freq=2000, duty_u16=0)
        self._set_pitch, self._set_duty = piezo.freq, piezo.duty_u16
        self._duty = 0
        # The panel outlives a reset of the ESP32, and may be showing dice.
        self.darken()
        self.hood_open = Pin(pins.HOOD, Pin.IN, Pin.PULL_UP).value
        divider = pins.BATTERY.get(self.board)
        self._read_microvolts = ADC(Pin(divider), atten=ADC.ATTN_11DB).read_uv if divider else None

    @seldom
    def has_battery(self) -> bool:
        return bool(self._read_microvolts)

    def tone(self, hertz: int, loud: bool = True) -> None:
        """0 is silence."""
        duty = 0
        if hertz:
            self._set_pitch(hertz)
            duty = _FULL_DUTY if loud else _SOFT_DUTY
        if duty != self._duty:
            self._duty = duty
            self._set_duty(duty)

    @seldom
    def millivolts(self) -> int:
        """Of the battery, or 0 on a board that can't tell."""
        read = self._read_microvolts
        if not read:
            return 0
        microvolts = sum(read() for _ in range(_READINGS)) // _READINGS
        return microvolts * _DIVIDER // 1000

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
