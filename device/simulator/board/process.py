"""The MicroPython process, and the host's end of the channel in standins/host.py.

The process runs only while the host waits for its next call, which is what keeps the clock in lockstep.
"""

import os
import socket
import struct
import subprocess
from collections.abc import Callable
from pathlib import Path

from device.simulator import micropython
from device.simulator.board.channel import CALL_SHIFT, MARK, Call, Reply
from device.simulator.board.meter import Meter

_REQUEST = struct.Struct("8i")
_REPLY = struct.Struct("9i")
_TICKS_MASK = (1 << 30) - 1
_FIRST_WRAP_US = 3_000_000  # the ticks wrap this soon after a boot, and not after twelve days
_PINS_A_FIELD = 32
_MOST_BYTES_A_READ = 8192


class Ended(Exception):
    """The process has exited."""


class Stuck(Exception):
    """The process has made no call for a long time."""


class Process:
    def __init__(
        self, image: Path, heap_kb: int, metered: bool, patience: float, printed: Callable[[bytes], None]
    ) -> None:
        command = [str(micropython.find()), "-X", f"heapsize={heap_kb}K", "-m", "power_on", str(image)]
        self._meter = Meter() if metered else None
        if self._meter:
            command = self._meter.command() + command
        environment = {"MICROPYPATH": str(micropython.standins())}
        self._socket, theirs = socket.socketpair()
        # The kernel's own time-out costs nothing, where settimeout() would poll before every read.
        limit = struct.pack("ll", *divmod(round(patience * 1_000_000), 1_000_000))
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, limit)
        with theirs:
            # In a session of its own, so that Ctrl-C in the terminal reaches only the host.
            self._child = subprocess.Popen(
                command,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=theirs.fileno(),
                stderr=theirs.fileno(),
                start_new_session=True,
            )
        self._descriptor = self._socket.fileno()
        self._pending = b""
        self.printed = printed
        self.feeds = self.flash_reads = self._long_read_bytes = 0
        self._reads_taken = self._bytes_taken = 0

    def receive(self) -> Call:
        """Lets the firmware run until its next call."""
        data = self._pending or self._read()
        while data[0] != MARK:
            text, mark, rest = data.partition(bytes((MARK,)))
            self.printed(text)
            data = mark + rest or self._read()
        while len(data) < _REQUEST.size:
            data += self._read()
        marked, first, second, third, length, *counts = _REQUEST.unpack_from(data)
        self.feeds, self.flash_reads, self._long_read_bytes = counts
        end = _REQUEST.size + length
        while len(data) < end:
            data += self._read()
        self._pending = data[end:]
        return Call(marked >> CALL_SHIFT, first, second, third, data[_REQUEST.size : end])

    def take_work(self) -> tuple[int, int, int]:
        """What it has done since the last time: instructions, flash reads, and bytes in the long reads."""
        reads = self.flash_reads - self._reads_taken
        long_read_bytes = self._long_read_bytes - self._bytes_taken
        self._reads_taken, self._bytes_taken = self.flash_reads, self._long_read_bytes
        return self._meter.take() if self._meter else 0, reads, long_read_bytes

    def send(self, reply: Reply, us: int, levels: int) -> None:
        """`us` is the time since the boot."""
        us -= _FIRST_WRAP_US
        ticks_ms, ticks_us = (us // 1000) & _TICKS_MASK, us & _TICKS_MASK
        *numbers, data = reply
        high_pins, low_pins = divmod(levels, 1 << _PINS_A_FIELD)
        head = _REPLY.pack(*numbers, ticks_ms, ticks_us, self.flash_reads, low_pins, high_pins)
        try:
            self._socket.sendall(head + data)
        except ConnectionError:
            raise Ended from None

    def kill(self) -> None:
        self._child.kill()
        self._child.wait()
        self._socket.close()
        if self._meter:
            self._meter.close()

    def _read(self) -> bytes:
        try:
            data = os.read(self._descriptor, _MOST_BYTES_A_READ)
        except BlockingIOError:
            raise Stuck from None
        except ConnectionError:
            raise Ended from None
        if not data:
            raise Ended
        return data
