"""Works on a flash image for the host, with the same LittleFS. One JSON job in, one JSON answer out."""

import json
import sys

import uos as os
import vfs
from micropython import const

# What LittleFS asks of `ioctl`.
_COUNT_BLOCKS = const(4)
_BLOCK_SIZE = const(5)
_ERASE_BLOCK = const(6)

_BLOCK = const(4096)
_FROM_THE_END = const(2)
_FOLDER = const(0x4000)
_CONTENT_A_BLOCK = const(4090)  # LittleFS keeps its pointers in the rest
_SPARE_BYTES = const(16384)
_FREE_BLOCKS = const(3)  # of the fields of statvfs


class Image:
    def readblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        image.seek(block * _BLOCK + offset)
        image.readinto(buffer)

    def writeblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        image.seek(block * _BLOCK + offset)
        image.write(buffer)

    def ioctl(self, operation: int, block: int) -> int:
        if operation == _COUNT_BLOCKS:
            return image.seek(0, _FROM_THE_END) // _BLOCK
        if operation == _ERASE_BLOCK:
            self.writeblocks(block, b"\xff" * _BLOCK, 0)
        return _BLOCK if operation == _BLOCK_SIZE else 0


def files(folder: str = "") -> dict:
    found = {}
    for name, kind, _, size in os.ilistdir(folder or "/"):
        path = folder + "/" + name
        found.update(files(path) if kind == _FOLDER else {path: size})
    return found


def read(path: str) -> str:
    with open(path, "rb") as file:
        return file.read().hex()


def write(path: str, data: str) -> None:
    parts = path.split("/")
    for end in range(2, len(parts)):
        try:
            os.mkdir("/".join(parts[:end]))
        except OSError:
            pass
    with open(path, "wb") as file:
        file.write(bytes.fromhex(data))


def install(new: dict) -> None:
    folders = {path.split("/")[1] for path in new}
    old = files()
    for path in old:
        if path not in new and path.split("/")[1] in folders:
            os.remove(path)
    for path in sorted(new):
        if path not in old or read(path) != new[path]:
            write(path, new[path])


def fill(path: str, leave: int) -> None:
    with open(path, "wb") as file:
        free = os.statvfs("/")[_FREE_BLOCKS] * _CONTENT_A_BLOCK
        file.write(bytes(max(0, free - leave - _SPARE_BYTES)))
    # The last blocks go one to a file until none is left, as statvfs counts every folder twice.
    count = 0
    try:
        while True:
            write(path + str(count), "00" * _BLOCK)
            count += 1
    except OSError:
        pass
    for number in range(min(count, leave // _BLOCK)):
        os.remove(path + str(number))


remove = os.remove
job, arguments = json.loads(sys.stdin.buffer.read())
image = open(sys.argv[1], "r+b")
if job == "format":
    vfs.VfsLfs2.mkfs(Image())
    print("[0, null]")
else:
    try:
        vfs.umount("/")
        vfs.mount(vfs.VfsLfs2(Image(), mtime=False), "/")
        print(json.dumps((0, globals()[job](*arguments))))
    except OSError as error:
        print(json.dumps((error.errno, None)))
