"""Work with the box that is done in the background whenever it is due."""

import asyncio
from collections.abc import Awaitable, Callable

from companion.link import Link, State
from shared_rules.refusal import Refused

_RETRY_SECONDS = 1


class BackgroundTask:
    def __init__(self, link: Link, is_due: Callable[[], object], work: Callable[[], Awaitable[None]]) -> None:
        self._link, self._is_due, self._work = link, is_due, work
        self._task: asyncio.Task[None] | None = None

    def check(self) -> None:
        if self._can_be_done() and (not self._task or self._task.done()):
            self._task = asyncio.create_task(self._run())

    def _can_be_done(self) -> bool:
        return self._link.state is State.CONNECTED and bool(self._is_due())

    async def _run(self) -> None:
        while self._can_be_done():
            try:
                await self._work()
            except Refused:
                await asyncio.sleep(_RETRY_SECONDS)

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
