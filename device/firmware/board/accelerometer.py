"""What the accelerometers' drivers share. A failed transfer raises OSError."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import I2C


class Accelerometer:
    NAME: str
    ADDRESSES: tuple[int, ...]
    WHO_AM_I: int  # the register that holds one of the IDENTITIES
    IDENTITIES: tuple[int, ...]

    def __init__(self, i2c: "I2C", address: int, identity: int) -> None:
        self._i2c = i2c
        self._address = address
        self._identity = identity
        self._byte = bytearray(1)
        self._word = bytearray(2)
        self.sample = bytearray(6)  # the last, as it was read

    def start(self) -> None:
        """Undoes all that sleep() sets. A chip that has lost power answers, but has no samples until this."""
        raise NotImplementedError

    def drain(self, feed: "Callable[[int, int, int], None]") -> int:
        """Feeds each waiting sample, in thousandths of g, and returns how many there were."""
        raise NotImplementedError

    def sleep(self, wake: bool) -> None:
        """Powers down, or with `wake` keeps just enough running to raise its pin on motion and hold it."""
        raise NotImplementedError

    def _set(self, pairs: bytes) -> None:
        """Registers in order, from bytes that alternate between register and value."""
        for at in range(0, len(pairs), 2):
            self._i2c.writeto_mem(self._address, pairs[at], pairs[at + 1 : at + 2])
