import host
from micropython import const

_POLL = const(12)
_STREAM_POLL = const(3)

POLLIN = 1


class poll:
    """For one stream that is written in Python. Only an interrupt's handler can make it ready."""

    def register(self, stream: object, events: int) -> None:
        self.stream = stream

    def ipoll(self, timeout: int) -> None:
        while not self.stream.ioctl(_STREAM_POLL, POLLIN) and timeout > 0:
            timeout = host.call(_POLL, timeout)
