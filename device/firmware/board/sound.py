"""What plays the notes: a piezo, or the amplifier of speaker.py."""

from machine import PWM, Pin

_FULL_DUTY = 32768
_SOFT_DUTY = 3000


class Sound:
    def start(self) -> None:
        """At boot, and after a sleep."""

    def stop(self) -> None:
        """Silent, and drawing nothing."""
        raise NotImplementedError

    def play(self, hertz: int, loud: bool = True, ms: int = 0) -> None:
        """Returns at once. After `ms` the caller plays the next note, or 0 hertz for silence."""
        raise NotImplementedError


class Piezo(Sound):
    def __init__(self, pin: int) -> None:
        pwm = PWM(Pin(pin), freq=2000, duty_u16=0)
        self._set_pitch, self._set_duty = pwm.freq, pwm.duty_u16
        self._duty = 0

    def stop(self) -> None:
        self.play(0)

    def play(self, hertz: int, loud: bool = True, ms: int = 0) -> None:
        duty = 0
        if hertz:
            self._set_pitch(hertz)
            duty = _FULL_DUTY if loud else _SOFT_DUTY
        if duty != self._duty:
            self._duty = duty
            self._set_duty(duty)
