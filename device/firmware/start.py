"""From power-on to the loop, and what happens if the loop ever ends."""

import time

from device.firmware.board import chip, flash
from device.firmware.board.buttons import MINUS_AND_PLUS
from device.firmware.board.parts import Parts
from device.firmware.storage import crash
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box

_BOOT_WATCHDOG_MS = 30_000
_WATCHDOG_MS = 8000

box: "Box | None" = None  # the running box, for a debugger


def run() -> None:
    parts = Parts()  # its first act blanks the screen
    flash.remount()
    note = chip.read_note()
    if _installer_is_waiting(parts, note):
        chip.leave_note(b"")
        print("Bluffbox is stopped for the installer. Reset the board to play.")
        return
    try:
        running = boot(parts, note)
        while True:
            try:
                running.turn()
            except Refused as refused:
                running.refuse(refused)
    except KeyboardInterrupt:
        # Only a reset stops the watchdog.
        chip.leave_note(chip.INSTALLER)
        parts.darken()
    except Exception as error:
        parts.darken()
        crash.keep(error)
    finally:
        chip.restart()


def _installer_is_waiting(parts: Parts, note: bytes) -> bool:
    # The buttons count only at power-up: a hand or a bag may well be pressing them as the box wakes.
    powered_up = not note and not chip.woken()
    return note == chip.INSTALLER or (powered_up and parts.buttons.down & MINUS_AND_PLUS == MINUS_AND_PLUS)


def boot(parts: Parts, note: bytes) -> "Box":
    """As far as the first picture."""
    global box
    began = time.ticks_ms()
    # The note is left beforehand, as a watchdog's bite or a panic gives no chance to.
    chip.leave_note(chip.CRASHED * (note.count(chip.CRASHED) + 1))
    chip.start_watchdog(_BOOT_WATCHDOG_MS)

    # Only now, as a panel that a reset left showing dice must go dark first.
    from device.firmware.storage.settings import Settings
    from device.firmware.ui.display import Display

    settings = Settings()
    display = Display(parts.oled, settings.values)
    display.show_logo()

    from device.firmware.box import Box  # nearly all of the firmware, so the logo comes first

    box = running = Box(parts, display, settings, note)
    running.stage.boot_ms = time.ticks_diff(time.ticks_ms(), began)
    running.stage.draw(dim=False)
    chip.start_watchdog(_WATCHDOG_MS)
    return running
