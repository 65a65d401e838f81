"""The one channel to the host, which owns the clock and every part of the board.

Everything in this folder runs inside MicroPython and shares the firmware's heap, so it only forwards.
The numbers of calls are `process.Call`, and those of replies `process.Reply`.
"""

import gc
import sys
from array import array

import ujson
from micropython import const

_DONE = const(0)
_ASK = const(1)
_CATCH_UP = const(13)

channel = open(1, "r+b")
# 0xFF never occurs in printed text, so the host can tell a call from the console.
# Their fields have 32 bits, because reading one of 64 allocates.
# call << 8 | 255, a, b, c, length, times the watchdog was fed, flash reads, bytes in the long ones
request = array("i", (255, 0, 0, 0, 0, 0, 0, 0))
# kind, a, b, c, ticks_ms, ticks_us, the flash reads that are paid for, levels of pins 0 to 31, of the rest
reply = array("i", (0, 0, 0, 0, 0, 0, 0, 0, 0))
handlers = {}  # by GPIO number, and the radio's under -1
scope = {"__name__": "__main__"}  # the globals of main.py


def send(call: int, a: int = 0, b: int = 0, c: int = 0, length: int = 0) -> None:
    request[0] = call << 8 | 255
    request[1] = a
    request[2] = b
    request[3] = c
    request[4] = length
    channel.write(request)


def wait() -> int:
    """The result of the call just sent. Interrupts are served meanwhile."""
    while channel.readinto(reply):
        kind, value, text = reply[0], reply[1], b""
        if kind == 0:
            return value
        if kind == 1:
            raise OSError(value)
        if kind == 2:
            raise ValueError(channel.read(value).decode())
        if kind == 3:
            raise KeyboardInterrupt
        try:
            if kind == 4:
                handlers[value](reply[2], reply[3])
            elif kind == 5:
                gc.collect()
            else:
                text = repr(eval(channel.read(value), scope, {"sys": sys})).encode()
            value = gc.mem_alloc() if kind == 5 else 0
        except Exception as error:
            value, text = -1, repr(error).encode()
            if kind == 4:
                sys.print_exception(error)
        send(_DONE, value, 0, 0, len(text))
        channel.write(text)
    raise SystemExit


def call(call: int, a: int = 0, b: int = 0, data: bytes = b"") -> int:
    send(call, a, b, 0, len(data))
    channel.write(data)
    return wait()


def catch_up() -> None:
    """Lets the clock catch up with flash reads. Instructions alone are paid for with the next call."""
    if request[6] != reply[6]:
        call(_CATCH_UP)


def ask(name: str, *args: object, **options: object) -> object:
    """A rare call, by name. It allocates, which the frequent ones never do."""
    args = [bytes(value) if isinstance(value, memoryview) else value for value in args]
    text = channel.read(call(_ASK, 0, 0, repr((name, args, options)).encode()))
    return text[1:] if text[0] == 98 else ujson.loads(text)  # "b" marks bytes


def find(name: str, *first: object) -> object:
    """A constant or a function that only the host has: see names.py."""
    found = ask("find", name)
    if found is None:
        raise AttributeError(name)
    return found if found != "()" else lambda *args, **options: ask(name, *(first + args), **options)


class Part:
    """An object that lives on the host, which knows it by its first argument."""

    def __init__(self, id: object = 0, *args: object, **options: object) -> None:
        self.id = id
        self.init(*args, **options)

    def __getattr__(self, name: str) -> object:
        return find(type(self).__name__ + "." + name, self.id)
