"""The file system, mounted for speed, on a block device that counts its erases."""

import vfs
from flashbdev import bdev

# Each read costs about as much whatever its size. But every open file has a cache of four times this.
_READ_SIZE = 128
_ERASE_BLOCK = 6  # an operation of ioctl

erases = 0


class _Counting:
    def __init__(self) -> None:
        self.readblocks = bdev.readblocks
        self.writeblocks = bdev.writeblocks

    def ioctl(self, operation: int, block: int) -> int | None:
        global erases
        if operation == _ERASE_BLOCK:
            erases += 1
        return bdev.ioctl(operation, block)


def remount() -> None:
    vfs.umount("/")
    files = vfs.VfsLfs2(_Counting(), readsize=_READ_SIZE, mtime=False)  # type: ignore[abstract, arg-type]
    vfs.mount(files, "/")
