"""Word that something has changed, for those who listen and those who wait."""

import asyncio
from collections.abc import Callable
from contextlib import suppress


class News:
    def __init__(self) -> None:
        self.listeners: list[Callable[[], object]] = []
        self.count = 0
        self._event = asyncio.Event()

    def tell(self) -> None:
        self.count += 1
        self._event.set()
        self._event.clear()
        for listener in list(self.listeners):
            listener()

    async def until(self, condition: Callable[[], object], seconds: float | None = None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    await self._event.wait()
