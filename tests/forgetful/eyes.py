"""All that a player knows of the box: what its pixels say, in English."""

from device.firmware.ui.kit.font import BIG, HUGE, SMALL
from device.simulator.harness import NAMES
from device.simulator.harness.reading import dice_in, hollow_in, reads

_DIALS = ((14, 14, 64, 50), (87, 14, 112, 50))
_TITLE = (0, 0, 128, 10)


class Eyes:
    def __init__(self, box, players):
        self._box = box
        self.names = NAMES[:players]

    def see(self, text):
        return reads(self._box.picture(), text)

    def see_large(self, text):
        return any(reads(self._box.picture(), text, size) for size in (BIG, HUGE))

    def see_at_any_size(self, text):
        return self.see(text) or self.see_large(text)

    def large_name(self):
        return next((seat for seat, name in enumerate(self.names) if self.see_large(name)), None)

    def name_in_title(self):
        title = self._box.picture().crop(_TITLE)
        return next((seat for seat, name in enumerate(self.names) if reads(title, name, SMALL)), None)

    def dial(self, which):
        """The count or the face in a bid's picker."""
        part = self._box.picture().crop(_DIALS[which])
        return next((number for number in range(50, 0, -1) if reads(part, str(number), HUGE)), None)

    def dice(self):
        return dice_in(self._box.picture())

    def hollow(self):
        return hollow_in(self._box.picture())

    def asked_who_looks(self):
        return self.see("Who is looking?")

    def asked_who_loses(self):
        return self.see("pick the loser") or self.see("OK: loses")

    def see_a_picker(self):
        return self.see("says...")

    def see_marking(self):
        return self.see("keep or roll")
