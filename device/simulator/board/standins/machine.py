from host import Part, ask, call, catch_up, channel, handlers, reply, request, send, wait
from host import find as __getattr__  # noqa: F401
from micropython import const

_PIN = const(7)
_I2C_WRITE = const(8)
_I2C_READ = const(9)


class Pin(Part):
    IN = PULL_DOWN = IRQ_RISING = 1
    PULL_UP = IRQ_FALLING = 2
    OUT = 3

    def __repr__(self) -> str:
        return str(self.id)

    def value(self, level: int = -1) -> int | None:
        now = reply[7 + (self.id >> 5)] >> (self.id & 31) & 1
        if level == -1:
            return now
        if now != bool(level):
            call(_PIN, self.id, 1 - now)
        return None

    __call__ = value

    def irq(self, handler: object = None, trigger: int = 3) -> None:
        handlers[self.id] = lambda _, __: handler(self)
        ask("Pin.irq", self.id, trigger if handler else 0)


class I2C(Part):
    def writeto(self, address: int, data: bytes) -> int:
        return call(_I2C_WRITE, address, -1, data)

    def writevto(self, address: int, parts: tuple) -> int:
        bytearray(len(parts))  # the real one takes its list of buffers from the heap
        length = 0
        for part in parts:
            length += len(part)
        send(_I2C_WRITE, address, -1, 0, length)
        for part in parts:
            channel.write(part)
        return wait()

    def writeto_mem(self, address: int, register: int, data: bytes) -> None:
        call(_I2C_WRITE, address, register, data)

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        send(_I2C_READ, address, -1, len(buffer))
        channel.readinto(buffer, wait())

    def readfrom_mem_into(self, address: int, register: int, buffer: bytearray) -> None:
        send(_I2C_READ, address, register, len(buffer))
        channel.readinto(buffer, wait())

    def readfrom_mem(self, address: int, register: int, count: int) -> bytes:
        send(_I2C_READ, address, register, count)
        return channel.read(wait())


class WDT(Part):
    def feed(self) -> None:
        catch_up()
        request[5] += 1


class ADC(Part):
    ATTN_11DB = 3


class PWM(Part):
    pass


class RTC(Part):
    pass
