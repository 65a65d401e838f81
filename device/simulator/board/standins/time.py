import host
from micropython import const

_SLEEP = const(2)
_CATCH_UP = const(13)
_MASK = const(0x3FFFFFFF)
_HALF = const(0x20000000)

# Fields of `host.reply`.
_TICKS_MS = const(4)
_TICKS_US = const(5)


def ticks_ms() -> int:
    host.catch_up()
    return host.reply[_TICKS_MS]


def ticks_us() -> int:
    host.call(_CATCH_UP)
    return host.reply[_TICKS_US]


def ticks_diff(a: int, b: int) -> int:
    return ((a - b + _HALF) & _MASK) - _HALF


def sleep_ms(ms: int) -> None:
    host.call(_SLEEP, ms)


def sleep_us(us: int) -> None:
    host.call(_CATCH_UP, us)
