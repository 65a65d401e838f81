import sys

import host
from micropython import const

_PROGRAM = const(4)
_ERASE = const(5)

# Fields of `host.request`.
_FLASH_READS = const(6)
_LONG_READ_BYTES = const(7)

# What LittleFS asks of `ioctl`.
_COUNT_BLOCKS = const(4)
_BLOCK_SIZE = const(5)
_ERASE_BLOCK = const(6)

_BLOCK = const(4096)
_SHORT_READ_BYTES = const(32)
_FROM_THE_END = const(2)

image = open(sys.argv.pop(), "rb")


class Partition:
    def readblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        # Reading changes nothing, so it is paid for with the next call and needs none of its own.
        host.request[_FLASH_READS] += 1
        if len(buffer) > _SHORT_READ_BYTES:
            host.request[_LONG_READ_BYTES] += len(buffer)
        image.seek(block * _BLOCK + offset)
        image.readinto(buffer)

    def writeblocks(self, block: int, buffer: bytearray, offset: int) -> int:
        return host.call(_PROGRAM, block * _BLOCK + offset, 0, buffer)

    def ioctl(self, operation: int, block: int) -> int:
        if operation == _COUNT_BLOCKS:
            return image.seek(0, _FROM_THE_END) // _BLOCK
        if operation == _BLOCK_SIZE:
            return _BLOCK
        return host.call(_ERASE, block * _BLOCK) if operation == _ERASE_BLOCK else 0


bdev = Partition()
