from host import Part, ask, call, catch_up, channel, handlers, reply, request, send, wait
from host import find as __getattr__  # noqa: F401
from micropython import const

_PIN = const(7)
_I2C_WRITE = const(8)
_I2C_READ = const(9)
_LIGHT_SLEEP = const(15)
_I2S_WRITE = const(16)
_NO_REGISTER = const(-1)

_FEEDS = const(5)  # a field of `request`
_LEVELS = const(7)  # the first of two fields of `reply`, with 32 pins each
_PIN_TO_FIELD_SHIFT = const(5)
_PIN_IN_FIELD = const(31)

_ONLY_READ = const(-1)
_BOTH_EDGES = const(3)


def lightsleep(ms: int = 0) -> None:
    call(_LIGHT_SLEEP, ms)


class Pin(Part):
    IN = PULL_DOWN = IRQ_RISING = 1
    PULL_UP = IRQ_FALLING = 2
    OUT = 3

    def __repr__(self) -> str:
        return str(self.id)

    def value(self, level: int = _ONLY_READ) -> int | None:
        now = reply[_LEVELS + (self.id >> _PIN_TO_FIELD_SHIFT)] >> (self.id & _PIN_IN_FIELD) & 1
        if level == _ONLY_READ:
            return now
        if now != bool(level):
            call(_PIN, self.id, 1 - now)
        return None

    def irq(self, handler: object = None, trigger: int = _BOTH_EDGES) -> None:
        handlers[self.id] = lambda _, __: handler(self)
        ask("Pin.irq", self.id, trigger if handler else 0)


class I2C(Part):
    def writevto(self, address: int, parts: tuple) -> int:
        bytearray(len(parts))  # the real one takes its list of buffers from the heap
        length = 0
        for part in parts:
            length += len(part)
        send(_I2C_WRITE, address, _NO_REGISTER, 0, length)
        for part in parts:
            channel.write(part)
        return wait()

    def writeto_mem(self, address: int, register: int, data: bytes) -> None:
        call(_I2C_WRITE, address, register, data)

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        send(_I2C_READ, address, _NO_REGISTER, len(buffer))
        channel.readinto(buffer, wait())

    def readfrom_mem_into(self, address: int, register: int, buffer: bytearray) -> None:
        send(_I2C_READ, address, register, len(buffer))
        channel.readinto(buffer, wait())

    def readfrom_mem(self, address: int, register: int, count: int) -> bytes:
        send(_I2C_READ, address, register, count)
        return channel.read(wait())


class I2S(Part):
    MONO = 0
    TX = 2

    def irq(self, handler: object) -> None:
        ask("I2S.irq", handler is not None)

    def write(self, samples: bytes) -> int:
        return call(_I2S_WRITE, 0, 0, samples)


class WDT(Part):
    def feed(self) -> None:
        catch_up()
        request[_FEEDS] += 1


class ADC(Part):
    ATTN_11DB = 3


class PWM(Part):
    pass


class RTC(Part):
    pass
