"""Runs in desktop MicroPython before its prompt, and dresses it as an ESP32 on the test's flash."""

import json
import os
import select
import sys

import vfs

about, flash_path, bus_number = json.loads(os.getenv("BOARD"))
flash = open(flash_path, "r+b")  # noqa: SIM115
bus = open(bus_number, "r+b")  # noqa: SIM115
keyboard = select.poll()
keyboard.register(sys.stdin, select.POLLIN)


def ask(*question):
    bus.write(json.dumps(question).encode() + b"\n")
    answer = json.loads(bus.readline())
    if answer is None:
        raise OSError(19)
    return answer


class Partition:
    def readblocks(self, block, buffer, offset):
        flash.seek(block * 4096 + offset)
        flash.readinto(buffer)

    def writeblocks(self, block, buffer, offset):
        if about["worn"]:
            return -5
        flash.seek(block * 4096 + offset)
        flash.write(buffer)
        return 0

    def ioctl(self, operation, block):
        if operation == 6:
            return self.writeblocks(block, b"\xff" * 4096, 0)
        return {4: 512, 5: 4096}.get(operation, 0)


class Machine:
    class I2C:
        def __init__(self, number, scl, sda, freq):
            assert (scl, sda) == (22, 21)

        def writeto_mem(self, address, register, data):
            ask("transfer", address, [register] + list(data), 0)

        def readfrom_mem(self, address, register, count):
            return bytes(ask("transfer", address, [register], count))

        def readfrom_mem_into(self, address, register, buffer):
            buffer[:] = self.readfrom_mem(address, register, len(buffer))

    class RTC:
        def memory(self, note):
            ask("note", note.decode())

    Pin = int

    def reset(self):
        ask("reset")


class Time:
    def sleep_ms(self, ms):
        if keyboard.poll(0) and "\x03" in (sys.stdin.read(1), sys.stdin.read(1)):
            raise KeyboardInterrupt
        ask("sleep", ms)


class Bluetooth:
    on = False

    class BLE:
        def active(self, on):
            if not about["radio_works"]:
                raise OSError(12)
            Bluetooth.on = on


class Heap:
    """Both `esp32` and `gc`. Python starts with 56 KB, and the radio takes 40 from the largest block."""

    HEAP_DATA = 1 << 2

    def idf_heap_info(self, capabilities):
        blocks = sorted(about["free_blocks_kb"])
        blocks[-1] -= 40 * Bluetooth.on
        psram = [1990] if about["psram"] and "SPIRAM" in about["machine"] else []
        regions = {self.HEAP_DATA: psram + blocks, 1 << 10: psram}[capabilities]
        # Each region also has 2 KB free in crumbs.
        return [((kb + 9) * 1024, (kb + 2) * 1024, kb * 1024, 0) for kb in regions]

    def collect(self):
        pass

    def mem_alloc(self):
        return 5 * 1024

    def mem_free(self):
        return 51 * 1024 + max(region[2] for region in self.idf_heap_info(self.HEAP_DATA))


class Sys:
    platform = about["platform"]
    path = sys.path
    modules = sys.modules

    class implementation:
        name = "micropython"
        version = about["version"]
        _machine = about["machine"]
        _mpy = about["mpy"]


vfs.umount("/")
flash.seek(0)
if flash.read(4096) == b"\xff" * 4096:
    vfs.VfsLfs2.mkfs(Partition())
try:
    vfs.mount(vfs.VfsLfs2(Partition()), "/")
    os.chdir("/")
except OSError:
    print("The filesystem appears to be corrupted.")
sys.path[:] = [""]
sys.modules.update(machine=Machine(), time=Time(), sys=Sys, esp32=Heap(), gc=Heap())
if about["bluetooth"]:
    sys.modules["bluetooth"] = Bluetooth
