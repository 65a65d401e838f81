"""No key appears under a finger: a tap that was meant for one key never presses the next in its place."""

from collections.abc import Callable, Hashable
from typing import Any

from kivy.input import MotionEvent
from kivy.uix.widget import Widget

from . import motion
from .layout import Slot

GUARD_SECONDS = 0.7


class _LastTap:
    """For keys that change because of a tap, on any page: the second half of a double tap misses them."""

    def __init__(self) -> None:
        self._name, self._place = "", (0.0, 0.0)
        self._recent: motion.Tween | None = None

    def note(self, key: Widget, touch: MotionEvent) -> None:
        self._name, self._place = key.name, key.to_window(*touch.pos)
        if self._recent:
            self._recent.cancel()
        self._recent = motion.Tween(GUARD_SECONDS)

    def was_on_another(self, key: Widget) -> bool:
        """Whether a finger has just left another key, at a place that is now this one's."""
        if not (self._recent and self._recent.running) or key.name == self._name:
            return False
        return bool(key.collide_point(*key.to_widget(*self._place)))


last_tap = _LastTap()


class Guarded(Slot):
    """For keys that change because the game has: deaf for a moment after they change or move."""

    def __init__(self, **style: Any) -> None:
        super().__init__(**style)
        self._guard: motion.Tween | None = None
        self.fbind("y", self._go_deaf)

    def show(self, key: Hashable, build: Callable[[], Widget | None]) -> bool:
        changed = super().show(key, build)
        if changed:
            self._go_deaf()
        return changed

    def _go_deaf(self, *_: object) -> None:
        if self._guard:
            self._guard.cancel()
        self._guard = motion.Tween(GUARD_SECONDS, self._wake)

    def _wake(self, share: float) -> None:
        self.opacity = 0.25 + 0.75 * share**3

    def on_touch_down(self, touch: MotionEvent) -> bool:
        return not (self._guard and self._guard.running) and bool(super().on_touch_down(touch))
