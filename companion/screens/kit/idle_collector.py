"""Collects garbage while the screen is at rest. Left to Python, that stalls one move in ten for 200 ms."""

import gc

from kivy.base import EventLoop
from kivy.clock import Clock

from . import motion
from .paint import painter

REST_SECONDS = 0.5
# In collections of the middle generation, each after some 7,000 new objects.
_WORTH_IT = 2
_OVERDUE = 200  # for a screen that never rests


class IdleCollector:
    def __init__(self) -> None:
        self._thresholds = gc.get_threshold()
        self._paintings = painter.paintings
        self._looking = Clock.create_trigger(self.look, REST_SECONDS, interval=True)

    def start(self) -> None:
        gc.freeze()  # all that is loaded by now stays, and needn't be gone through again
        young, middle, _ = self._thresholds
        gc.set_threshold(young, middle, _OVERDUE)
        self._looking()

    def stop(self) -> None:
        self._looking.cancel()
        gc.set_threshold(*self._thresholds)
        gc.unfreeze()

    def look(self, _seconds: float = 0) -> None:
        at_rest = painter.paintings == self._paintings and not motion.moving() and not EventLoop.touches
        self._paintings = painter.paintings
        *_, since_the_last = gc.get_count()
        if at_rest and since_the_last >= _WORTH_IT:
            gc.collect()
