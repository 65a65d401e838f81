"""Work on hidden dice takes a fixed time, so that no sound, packet or picture after it can tell of them."""

import time


class FixedTime:
    """`with FixedTime(us):` lasts that long. Work that overruns it lasts twice as long, or four times."""

    def __init__(self, us: int) -> None:
        self._us = us

    def __enter__(self) -> None:
        self._began = time.ticks_us()

    def __exit__(self, *_: object) -> None:
        spent = time.ticks_diff(time.ticks_us(), self._began)
        lasts = self._us
        while lasts < spent:
            lasts *= 2
        time.sleep_us(lasts - spent)
