from host import Part, call, channel, handlers
from host import find as __getattr__  # noqa: F401
from micropython import const

_NOTIFY = const(10)
_READ_VALUE = const(11)
_RADIO = const(-1)
_CODE = const(0xFF)
_SHIFT = const(8)  # the connection comes above the code
_WRITE = const(3)  # the events below it, a connect and a disconnect, come with an address

_address = memoryview(bytearray(6))
_handler = None


def _interrupt(what: int, detail: int) -> None:
    global _handler
    event = what & _CODE
    if event < _WRITE:
        channel.readinto(_address)
    try:
        if _handler:
            _handler(
                event, (what >> _SHIFT, detail, _address) if event < _WRITE else (what >> _SHIFT, detail)
            )
    except Exception:
        _handler = None  # the radio stays up, and the firmware goes deaf
        raise
    finally:
        _address[:] = b"\xee\xee\xee\xee\xee\xee"  # it was only lent


handlers[_RADIO] = _interrupt


class BLE(Part):
    def irq(self, handler: object) -> None:
        global _handler
        _handler = handler

    def gatts_notify(self, connection: int, handle: int, data: bytes) -> None:
        call(_NOTIFY, connection, handle, data)

    def gatts_read(self, handle: int) -> bytes:
        return channel.read(call(_READ_VALUE, handle))
