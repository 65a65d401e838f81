"""From power-on to the loop, and what happens if the loop ever ends."""

import gc
import time

import loader  # type: ignore[import-not-found]

from device.firmware import heap
from device.firmware.board import chip
from device.firmware.board.parts import Parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BOOT_WATCHDOG_MS = 30_000
_WATCHDOG_MS = 8000

box: object = None  # the running box, for a debugger


def run() -> None:
    global box
    began = time.ticks_ms()
    heap.boot()
    parts = Parts()  # its first act blanks the screen
    note = chip.read_note()
    try:
        _play(parts, note, began)
        return
    except KeyboardInterrupt:
        # Only a reset stops the watchdog.
        chip.leave_note(chip.INSTALLER)
        parts.darken()
    except Exception as error:
        # Blanking the screen takes heap too.
        box = None
        heap.give_up_spares()
        try:
            gc.collect()
            parts.darken()
            from device.firmware.storage import crash

            crash.keep(error)
        finally:
            chip.restart()
    chip.restart()


def _play(parts: Parts, note: bytes, began: "Any") -> None:
    """Returns only if it is to stop for the installer."""
    global box
    from device.firmware.board.alarm import Alarm
    from device.firmware.board.buttons import Buttons
    from device.firmware.ui.input.controls import MINUS_AND_PLUS

    alarm = Alarm()
    buttons = Buttons(alarm)
    # Only at power-up: a hand or a bag may well be pressing − and + as the box wakes.
    asked = buttons.down & MINUS_AND_PLUS == MINUS_AND_PLUS and not note and not chip.woken()
    if asked or note == chip.INSTALLER:
        chip.leave_note(b"")
        print("Bluffbox is stopped for the installer. Reset the board to play.")
        return

    # The note is left beforehand, as a watchdog's bite or a panic gives no chance to.
    chip.leave_note(chip.CRASHED * (note.count(chip.CRASHED) + 1))
    chip.start_watchdog(_BOOT_WATCHDOG_MS)
    from device.firmware.storage.settings import Settings
    from device.firmware.ui.display import Display

    settings = Settings()
    display = Display(parts.oled, settings.values)
    display.show_logo()
    from device.firmware.board.radio import Radio

    # Early, before Python's heap takes the memory that Bluetooth needs.
    radio = Radio(alarm)
    from device.firmware.box import Box

    box = running = Box(parts, alarm, buttons, display, radio, settings, note)
    running.navigator.boot_ms = time.ticks_diff(time.ticks_ms(), began)
    heap.forget_constructors(parts, parts.oled, alarm, buttons, settings, radio, running, running.power)
    heap.forget_constructors(display, display.canvas, display.canvas.font, running.stage, running.stage.cues)
    heap.forget_constructors(running.motion, running.controls, running.referee, running.referee.journal)
    heap.forget_constructors(running.peers, running.navigator)
    running.stage.draw(dim=False)
    gc.collect()
    loader.reserve_names()
    chip.start_watchdog(_WATCHDOG_MS)
    running.run()
