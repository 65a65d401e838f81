"""macOS kills, with no error to catch, a program that touches Bluetooth from a terminal that may not."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from subprocess import DEVNULL

from shared_rules.refusal import Unavailable

from .bluetooth import Bluetooth

SHORT_SCAN = "import asyncio, bleak; asyncio.run(bleak.BleakScanner.discover(timeout=0))"


class MacBluetooth(Bluetooth):
    _deadly: bool | None = None

    @asynccontextmanager
    async def scanning(self, saw: Callable[[str, str | None], None]) -> AsyncIterator[None]:
        # Tried once, as each death brings up a crash report.
        if self._deadly is None:
            self._deadly = await _scanning_kills()
        if self._deadly:
            raise Unavailable("terminal")
        async with super().scanning(saw):
            yield


async def _scanning_kills() -> bool:
    """A child goes first. It has our terminal's rights, and waits while macOS asks the user."""
    child = await asyncio.create_subprocess_exec(sys.executable, "-c", SHORT_SCAN, stderr=DEVNULL)
    try:
        return await child.wait() < 0  # ended by a signal
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
