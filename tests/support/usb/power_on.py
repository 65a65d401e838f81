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
        return {4: flash.seek(0, 2) // 4096, 5: 4096}.get(operation, 0)


class Unwired:
    """A pin, a PWM or the like, which nothing here watches."""

    def __init__(self, number=None, *_, **__):
        self.number = number

    def __getattr__(self, name):
        return 0 if name.isupper() else Unwired()

    def __call__(self, *arguments, **options):
        return Unwired(*arguments)


class Machine:
    class I2C:
        def __init__(self, number, scl, sda, freq):
            ask("i2c", scl.number, sda.number)

        def __getattr__(self, name):
            raise OSError(19)  # there is no screen

        def writeto_mem(self, address, register, data):
            ask("transfer", address, [register] + list(data), 0)

        def readfrom_mem(self, address, register, count):
            return bytes(ask("transfer", address, [register], count))

        def readfrom_mem_into(self, address, register, buffer):
            buffer[:] = self.readfrom_mem(address, register, len(buffer))

    class RTC:
        def memory(self, note):
            ask("note", note.decode())

    def __getattr__(self, name):
        return Unwired()

    def bootloader(self):
        ask("bootloader")

    def reset(self):
        ask("reset")


class Time:
    def ticks_ms(self):
        return 0

    def sleep_us(self, us):
        pass

    def sleep_ms(self, ms):
        if keyboard.poll(0) and "\x03" in (sys.stdin.read(1), sys.stdin.read(1)):
            raise KeyboardInterrupt
        ask("sleep", ms)


class Esp32:
    def idf_heap_info(self, capabilities):
        assert capabilities == 1 << 10  # MALLOC_CAP_SPIRAM
        return [(2_097_152, 2_000_000, 2_000_000, 2_000_000)] * about["psram"]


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
sys.modules.update(machine=Machine(), time=Time(), sys=Sys, esp32=Esp32())
if about["bluetooth"]:
    sys.modules["bluetooth"] = Unwired()
