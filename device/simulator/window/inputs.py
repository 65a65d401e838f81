"""Turns clicks and keys into what hands do. However brief a click, the box feels a whole press or shake."""

from collections import defaultdict
from functools import partial

from device.simulator import motion
from device.simulator.box import VirtualBox

_BUTTONS = {name: (name,) for name in ("minus", "plus", "ok", "peek")} | {"menu": ("minus", "plus")}
_LEAST_US = defaultdict(lambda: 60_000, shake=800_000)
_BETWEEN_US = 50_000
_HOOD_FALLS_US = 100_000
_LONGEST_SHAKE_MS = 600_000


class Inputs:
    """The controls are the four buttons, "menu", "shake", "hood" and "power"."""

    def __init__(self, box: VirtualBox) -> None:
        self._box = box
        self.down: set[str] = set()
        self._free_us: dict[str, int] = defaultdict(int)  # the earliest that each can change again
        self._last_us = 0  # quick keys wait their turn, so they keep their order

    def hold(self, control: str) -> None:
        box = self._box
        if control in self.down:  # a key repeats while it is held
            return
        self.down.add(control)
        if control in ("shake", "peek") and box.wiring.hood_open:
            # Whoever takes the box for the next round flips its hood down without a thought.
            box.wiring.set_hood(False)
            self._last_us = max(self._last_us, box.clock.us + _HOOD_FALLS_US)
        if control == "hood":
            box.wiring.set_hood(not box.wiring.hood_open)
        elif control == "power" and box.state == "off":
            box.power_on()
        elif control == "power":
            box.cut_power()
        elif control == "shake" and box.motion.until_us > box.clock.us:
            self._free_us[control] = box.clock.us + _LEAST_US[control]  # the same shake goes on
        elif control == "shake" or control in _BUTTONS:
            self._queue(control, True, _LEAST_US[control])

    def let_go(self, control: str) -> None:
        if control in self.down:
            self.down.remove(control)
            if control == "shake":
                self._box.clock.at(self._free_us[control], self._end_shake)
            elif control in _BUTTONS:
                self._queue(control, False, _BETWEEN_US)

    def let_all_go(self) -> None:
        for control in sorted(self.down):
            self.let_go(control)

    def _queue(self, control: str, down: bool, lasts_us: int) -> None:
        us = self._last_us = max(self._box.clock.us, self._free_us[control], self._last_us)
        self._free_us[control] = us + lasts_us
        self._box.clock.at(us, partial(self._act, control, down))

    def _act(self, control: str, down: bool) -> None:
        if control == "shake":
            self._box.start_moving(motion.shake(_LONGEST_SHAKE_MS))
        elif down:
            self._box.press(*_BUTTONS[control])
        else:
            self._box.release(*_BUTTONS[control])

    def _end_shake(self) -> None:
        if "shake" not in self.down and self._box.clock.us >= self._free_us["shake"]:
            self._box.stop_moving()
