"""Keys that can't be hit by a tap that was meant for the keys before them."""

from collections.abc import Callable, Hashable

from kivy.input import MotionEvent
from kivy.uix.widget import Widget

from . import motion
from .layout import Slot

GUARD_SECONDS = 0.7


class Guarded(Slot):
    """Deaf for a moment after its keys change."""

    _guard: motion.Tween | None = None

    def show(self, key: Hashable, build: Callable[[], Widget | None]) -> bool:
        if not super().show(key, build):
            return False
        if self._guard:
            self._guard.cancel()
        self._guard = motion.Tween(GUARD_SECONDS, self._wake)
        return True

    def _wake(self, share: float) -> None:
        self.opacity = 0.25 + 0.75 * share**3

    def on_touch_down(self, touch: MotionEvent) -> bool:
        return not (self._guard and self._guard.running) and bool(super().on_touch_down(touch))
