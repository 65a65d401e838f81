"""Switches every part off, and the chip into deep sleep."""

import esp32
import machine
from machine import Pin

from device.firmware.board import pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from device.firmware.board.parts import Parts
    from device.firmware.board.radio import Radio
    from device.firmware.board.sensor import Sensor

_NO_PULL: "Any" = None


def power_down(
    parts: "Parts", radio: "Radio", sensor: "Sensor | None", hood_wakes: bool, motion_wakes: bool
) -> None:
    parts.darken()
    radio.stop()
    try:
        if sensor:
            sensor.sleep(motion_wakes)
    except OSError:
        sensor = None
    # The reference build's hall switch drives its pin both ways. A box on USB may have a reed switch.
    _sleep(hood_wakes, motion_wakes and bool(sensor), hood_needs_pull_up=not parts.has_battery())


def _sleep(hood_wakes: bool, motion_wakes: bool, hood_needs_pull_up: bool) -> None:
    """Until OK is pressed, or the hood or motion wakes it. It then boots afresh.

    Waking goes by level, so a pin that is at its level already would wake it at once.
    """
    wakers = []
    if hood_wakes and not Pin(pins.HOOD).value():
        wakers.append(Pin(pins.HOOD))
    if motion_wakes and not Pin(pins.MOTION, Pin.IN, Pin.PULL_DOWN).value():
        wakers.append(Pin(pins.MOTION))
    esp32.wake_on_ext1(wakers, esp32.WAKEUP_ANY_HIGH)

    # If something leans on OK, it is the end of that which wakes the box.
    ok = Pin(pins.OK)
    esp32.wake_on_ext0(ok, esp32.WAKEUP_ALL_LOW if ok.value() else esp32.WAKEUP_ANY_HIGH)

    # These pins' pull-ups would stay on, and each feeds 70 µA into a low level. OK has a resistor of its own.
    for pin in (pins.OK, pins.MINUS, pins.PLUS):
        Pin(pin, Pin.IN, _NO_PULL)
    if not (hood_wakes and hood_needs_pull_up):
        Pin(pins.HOOD, Pin.IN, _NO_PULL)
    machine.deepsleep()
