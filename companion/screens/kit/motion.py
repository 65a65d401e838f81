"""Animations on one timeline, which a picture or a test can run forward without waiting."""

from collections.abc import Callable

from kivy.clock import Clock

_running: list["Tween"] = []


class Tween:
    """Calls `step` with 0 at once, then on every frame up to 1, then `done`."""

    def __init__(
        self,
        seconds: float,
        step: Callable[[float], object] = lambda share: None,
        done: Callable[[], object] = lambda: None,
    ) -> None:
        self.seconds, self.step, self.done = seconds, step, done
        self.elapsed = 0.0
        _running.append(self)
        _frames()
        step(0.0)

    @property
    def running(self) -> bool:
        return self in _running

    def cancel(self) -> None:
        if self.running:
            _running.remove(self)

    def advance(self, seconds: float) -> None:
        self.elapsed = min(self.seconds, self.elapsed + seconds)
        self.step(self.elapsed / self.seconds)
        if self.elapsed == self.seconds:
            self.cancel()
            self.done()


def moving() -> bool:
    return bool(_running)


def advance(seconds: float) -> None:
    for tween in list(_running):
        if tween.running:
            tween.advance(seconds)


def finish() -> None:
    while _running:
        _running[0].advance(_running[0].seconds)


def _frame(seconds: float) -> bool:
    # A stalled frame must not use up a hold or the guard, as the finger's release may be queued behind it.
    advance(min(seconds, 0.1))
    return bool(_running)


_frames = Clock.create_trigger(_frame, 0, interval=True)


def between(share: float, start: float, end: float) -> float:
    """How far `share` has come through one stretch of an animation."""
    return min(1.0, max(0.0, (share - start) / (end - start)))


def ease(share: float) -> float:
    return 1 - (1 - share) ** 3


def bounce(share: float) -> float:
    """From 0 to 1, overshooting a little."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2
