"""Says that something has changed, to listeners and to the tasks that wait."""

import asyncio
from collections.abc import Callable
from contextlib import suppress


class Notifier:
    def __init__(self) -> None:
        self.listeners: list[Callable[[], object]] = []
        self.count = 0
        self._event = asyncio.Event()

    def notify(self) -> None:
        self.count += 1
        self._event.set()
        self._event.clear()
        for listener in list(self.listeners):
            listener()

    async def until(self, condition: Callable[[], object], seconds: float | None = None) -> bool:
        """The condition is looked at after each `notify`. False if the time ran out first."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    await self._event.wait()
        return bool(condition())
