"""Real idleness between steps. `sleep_ms` would spin through its last 10 ms, and sleep through a press."""

import io
import select

_POLL = 3  # the request with which `select` asks a stream whether it is ready


class Alarm(io.IOBase):
    def __init__(self) -> None:
        self.ringing = False  # set by the handlers of buttons and radio
        self._poller = select.poll()
        self._poller.register(self, select.POLLIN)

    def ioctl(self, request: int, events: int) -> int:
        # A handler that waits runs at a branch, so this one comes before the flag is read.
        if request != _POLL:
            return 0
        return events if self.ringing else 0

    def wait(self, ms: int) -> None:
        """That long and on to the chip's next 10 ms tick, or until it rings."""
        self._poller.ipoll(ms)
        self.ringing = False
