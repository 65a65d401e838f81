import host
import uos
from micropython import const

_RANDOM = const(6)


def urandom(count: int) -> bytes:
    return host.channel.read(host.call(_RANDOM, count))


def __getattr__(name: str) -> object:
    return getattr(uos, name)
