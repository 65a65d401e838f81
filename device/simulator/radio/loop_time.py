"""Makes asyncio's clock follow the simulated one while that races.

Otherwise a phone's pause of a second before it reconnects would be minutes to the box, and never the same
number twice. Whenever nothing drives the simulation, the loop's clock runs at its usual pace again.
"""

import asyncio


class LoopTime:
    """As a context manager, it stops real time from passing."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop, self._real = loop, loop.time
        self._seconds = self._real()
        self._flowing_since: float | None = self._seconds
        self._holders = 0
        self._release: asyncio.Handle | None = None

    @staticmethod
    def of_running_loop() -> "LoopTime":
        loop = asyncio.get_running_loop()
        if not isinstance(loop.time, LoopTime):
            loop.time = LoopTime(loop)  # type: ignore[method-assign]
        assert isinstance(loop.time, LoopTime)
        return loop.time

    def __call__(self) -> float:
        return self._seconds + (0 if self._flowing_since is None else self._real() - self._flowing_since)

    def skip(self, us: int) -> None:
        self._seconds += us / 1e6

    def __enter__(self) -> "LoopTime":
        if self._release:
            self._release.cancel()
        self._seconds, self._flowing_since = self(), None
        self._holders += 1
        return self

    def __exit__(self, *_: object) -> None:
        self._holders -= 1
        if not self._holders and not self._loop.is_closed():
            # Not at once: a caller that goes straight on to its next step lets no real time in.
            self._release = self._loop.call_soon(self._flow)

    def _flow(self) -> None:
        self._flowing_since = self._real()
