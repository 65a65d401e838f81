import sys

import host
from micropython import const

_PROGRAM = const(4)
_ERASE = const(5)

image = open(sys.argv.pop(), "rb")


class Partition:
    def readblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        # Reading changes nothing, so it is paid for with the next call and needs none of its own.
        host.request[6] += 1
        if len(buffer) > 32:
            host.request[7] += len(buffer)
        image.seek(block * 4096 + offset)
        image.readinto(buffer)

    def writeblocks(self, block: int, buffer: bytearray, offset: int) -> int:
        return host.call(_PROGRAM, block * 4096 + offset, 0, buffer)

    def ioctl(self, operation: int, block: int) -> int:
        if operation == 4:
            return image.seek(0, 2) // 4096
        if operation == 5:
            return 4096
        return host.call(_ERASE, block * 4096) if operation == 6 else 0


bdev = Partition()
