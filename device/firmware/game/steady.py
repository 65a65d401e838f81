"""Work on hidden dice takes a fixed time, so that no sound, packet or picture after it can tell of them."""

import time

# 1.3 to 2 times what each takes at most, at the chip's modelled speed.
SORTING_US = 500  # one hand
NAMING_US = 10_500  # finding a hand's name, and drawing it large
SMALL_NAMING_US = 6500
THINKING_US = 70_000  # a bot's decision


class Steady:
    """`with Steady(us):` lasts that long."""

    def __init__(self, us: int) -> None:
        self._us = us

    def __enter__(self) -> None:
        self._began = time.ticks_us()

    def __exit__(self, *_: object) -> None:
        left = self._us - time.ticks_diff(time.ticks_us(), self._began)
        if left > 0:
            time.sleep_us(left)
