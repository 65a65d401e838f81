"""How the link's tasks wait for one another."""

import asyncio
from collections.abc import Callable
from contextlib import suppress


class News:
    def __init__(self) -> None:
        self._event = asyncio.Event()

    def wake(self) -> None:
        self._event.set()
        self._event.clear()

    async def until(self, condition: Callable[[], object], seconds: float | None = None) -> bool:
        """The condition is looked at after each `wake`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    await self._event.wait()
        return bool(condition())
