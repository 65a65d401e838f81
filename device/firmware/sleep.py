"""Going to sleep. Every move is saved already, so there is nothing to do but say goodbye."""

import time

from device.firmware.board import chip
from device.firmware.storage import settings
from device.firmware.ui import cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box

_GOODBYE_MS = 600
_FLAT_NOTICE_MS = 3000
_LETTING_GO_MS = 3000


def sleep(box: "Box", why: str, motion_wakes: bool, note: bytes = b"") -> None:
    flat = why == "flat"
    box.phones.leave(why)
    box.hide()
    box.notify(box.say("no-flat" if flat else "good-night"))
    if flat:
        box.cues.play(cues.WARNING)
    until = box.now + (_FLAT_NOTICE_MS if flat else _GOODBYE_MS)
    # Letting go of the OK that chose this would wake it again.
    while box.now < until or (box.buttons.down and box.now < until + _LETTING_GO_MS):
        chip.feed_watchdog()
        box.show()
        time.sleep_ms(20)
        box.buttons.settle()
        box.clock()
    box.parts.darken()
    box.radio.stop()
    sensor = box.motion.sensor
    try:
        if sensor:
            sensor.sleep(motion_wakes)
    except OSError:
        sensor = None
    chip.leave_note(note)
    hood_wakes = not flat and bool(box.settings.values[settings.HOOD])
    # The reference build's hall switch drives its pin both ways. A box on USB may have a reed switch.
    chip.sleep(hood_wakes, motion_wakes and bool(sensor), not box.parts.has_battery())
