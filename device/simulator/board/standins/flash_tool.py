"""Works on a flash image for the host, with the same LittleFS. One JSON job in, one JSON answer out."""

import json
import sys

import uos as os
import vfs


class Image:
    def readblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        image.seek(block * 4096 + offset)
        image.readinto(buffer)

    def writeblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        image.seek(block * 4096 + offset)
        image.write(buffer)

    def ioctl(self, operation: int, block: int) -> int:
        if operation == 4:
            return image.seek(0, 2) // 4096
        if operation == 6:
            self.writeblocks(block, b"\xff" * 4096, 0)
        return 4096 if operation == 5 else 0


def files(folder: str = "") -> dict:
    found = {}
    for entry in os.ilistdir(folder or "/"):
        path = folder + "/" + entry[0]
        found.update(files(path) if entry[1] == 0x4000 else {path: entry[3]})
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
        file.write(bytes(max(0, os.statvfs("/")[3] * 4090 - leave - 16384)))
    # The last blocks go one to a file until none is left, as statvfs counts every folder twice.
    count = 0
    try:
        while True:
            write(path + str(count), "00" * 4096)
            count += 1
    except OSError:
        pass
    for number in range(min(count, leave // 4096)):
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
