"""The one channel to the host, which owns the clock and every part of the board.

Everything in this folder runs inside MicroPython and shares the firmware's heap, so it only forwards.
channel.py explains the calls and replies. A private `const` costs nothing, but works within one file only,
so each file repeats those that it needs.
"""

import gc
import sys
from array import array

import ujson
from micropython import const

_DONE = const(0)
_ASK = const(1)
_CATCH_UP = const(13)

_RESULT = const(0)
_OS_ERROR = const(1)
_VALUE_ERROR = const(2)
_CTRL_C = const(3)
_INTERRUPT = const(4)
_COLLECT = const(5)

_MARK = const(0xFF)
_CALL_SHIFT = const(8)
_FAILED = const(-1)
_BYTES_FOLLOW = const(0x62)  # "b", where any other answer is JSON

# Fields of both `request` and `reply`.
_KIND = const(0)
_FIRST = const(1)
_SECOND = const(2)
_THIRD = const(3)
_FLASH_READS = const(6)  # in the reply, those that are paid for
# Of `request` alone.
_LENGTH = const(4)

channel = open(1, "r+b")
# Their fields have 32 bits, because reading one of 64 allocates.
# kind and mark, three numbers, length, times the watchdog was fed, flash reads, bytes in the long ones
request = array("i", (_MARK, 0, 0, 0, 0, 0, 0, 0))
# kind, three numbers, ticks_ms, ticks_us, flash reads, levels of pins 0 to 31, of the rest
reply = array("i", (0, 0, 0, 0, 0, 0, 0, 0, 0))
handlers = {}  # by GPIO number, and the radio's under -1
scope = {"__name__": "__main__"}  # the globals of main.py


def send(call: int, a: int = 0, b: int = 0, c: int = 0, length: int = 0) -> None:
    request[_KIND] = call << _CALL_SHIFT | _MARK
    request[_FIRST] = a
    request[_SECOND] = b
    request[_THIRD] = c
    request[_LENGTH] = length
    channel.write(request)


def wait() -> int:
    """The result of the call just sent. Interrupts are served meanwhile."""
    while channel.readinto(reply):
        kind, value, text = reply[_KIND], reply[_FIRST], b""
        if kind == _RESULT:
            return value
        if kind == _OS_ERROR:
            raise OSError(value)
        if kind == _VALUE_ERROR:
            raise ValueError(channel.read(value).decode())
        if kind == _CTRL_C:
            raise KeyboardInterrupt
        try:
            if kind == _INTERRUPT:
                handlers[value](reply[_SECOND], reply[_THIRD])
            elif kind == _COLLECT:
                gc.collect()
            else:
                text = repr(eval(channel.read(value), scope, {"sys": sys})).encode()
            value = gc.mem_alloc() if kind == _COLLECT else 0
        except Exception as error:
            value, text = _FAILED, repr(error).encode()
            if kind == _INTERRUPT:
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
    if request[_FLASH_READS] != reply[_FLASH_READS]:
        call(_CATCH_UP)


def ask(name: str, *args: object, **options: object) -> object:
    """A rare call, by name. It allocates, which the frequent ones never do."""
    args = [bytes(value) if isinstance(value, memoryview) else value for value in args]
    text = channel.read(call(_ASK, 0, 0, repr((name, args, options)).encode()))
    return text[1:] if text[0] == _BYTES_FOLLOW else ujson.loads(text)


def find(name: str, *first: object) -> object:
    """A constant or a function that only the host has: see rare_names.py."""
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
