from host import Part, call, channel, handlers
from host import find as __getattr__  # noqa: F401
from micropython import const

_NOTIFY = const(10)
_READ_VALUE = const(11)

_address = memoryview(bytearray(6))
_handler = None


def _interrupt(what: int, detail: int) -> None:
    global _handler
    event = what & 255
    if event < 3:
        channel.readinto(_address)
    try:
        if _handler:
            _handler(event, (what >> 8, detail, _address) if event < 3 else (what >> 8, detail))
    except Exception:
        _handler = None  # the radio stays up, and the firmware goes deaf
        raise
    finally:
        _address[:] = b"\xee\xee\xee\xee\xee\xee"  # it was only lent


handlers[-1] = _interrupt


class BLE(Part):
    def irq(self, handler: object) -> None:
        global _handler
        _handler = handler

    def gatts_notify(self, connection: int, handle: int, data: bytes | None = None) -> None:
        call(_NOTIFY, connection, handle, self.gatts_read(handle) if data is None else data)

    def gatts_read(self, handle: int) -> bytes:
        return channel.read(call(_READ_VALUE, handle))
