"""A board on a pty: real MicroPython on LittleFS, with a modelled bootloader and reset lines."""

import json
import os
import select
import socket
import subprocess
import threading
import time
import tty
from pathlib import Path

from esptool.targets import ESP32ROM
from serial.tools.list_ports_common import ListPortInfo

from device.simulator import micropython
from device.simulator.flash import Flash
from device.tools.commands.flash import image
from tests.support.usb.bootloader import ROMS, S3, S3_OCTAL, SPIRAM, Bootloader, installed

MB = 1024 * 1024


class PtyBoard:
    """`state` is "prompt", "playing", "asleep", "bootloader" or "silent". It starts blank and unplugged."""

    def __init__(self):
        self.become("ESP32", "quad")
        self.worn = False
        self.has_reset_circuit = True
        self.note = ""
        self.restarts = 0
        self.sensor = self.i2c_pins = None
        self.tamper = lambda data: data  # what the cable does to the host's bytes; None pulls it out
        self.on_sleep = lambda: None
        self.state = "silent"
        self._held = False
        self._watchdog = None
        self._process = self._host = None
        self._lock = threading.RLock()

    def become(self, chip, psram, flash_mb=4, fused=True, native=False):
        """`fused` says that the fuses show its PSRAM, and `native` that it is on the S3's own USB port."""
        self.rom, self.psram, self.fused, self.native = ROMS[chip], psram, fused, native
        self.magic = ESP32ROM.MAGIC_VALUE if chip == "ESP32" else 9
        self.flash_id = (flash_mb * MB).bit_length() - 1 << 16 | 0x40EF
        self.program = bytearray(b"\xff" * image.FILES_AT)
        self.flash = Flash(size=flash_mb * MB - image.FILES_AT)
        return self

    def put(self, content):
        self.write(self.rom.BOOTLOADER_FLASH_OFFSET, content)

    def read(self, at=0, size=None):
        """The whole flash, by default."""
        with self.flash.path.open("rb") as files:
            files.seek(max(0, at - image.FILES_AT))
            return (bytes(self.program[at:]) + files.read(size))[:size]

    def write(self, at, content):
        below = content[: max(0, image.FILES_AT - at)]
        self.program[at : at + len(below)] = below
        with self.flash.path.open("r+b") as files:
            files.seek(max(0, at - image.FILES_AT))
            files.write(content[len(below) :])

    def listed(self):
        """As the computer lists its port."""
        if self._host is None:
            return []
        port = ListPortInfo(self.port, skip_link_detection=True)
        port.vid, port.pid = (0x303A, self._product) if self.native else (0x10C4, 0xEA60)
        return [port]

    def start_watchdog(self):
        self._watchdog = time.monotonic() + 0.3

    def plug(self, state=None):
        self.unplug()
        self._boot()
        self._new_port()
        self.state = state or self.state
        self._plugged = True
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def _new_port(self):
        old = () if self._host is None else (self._host, self._port)
        self._host, self._port = os.openpty()
        tty.setraw(self._port)
        self.port = os.ttyname(self._port)
        self._product = 0x4001 if self._process else 0x1001
        for end in old:
            os.close(end)

    def _reset(self):
        self._boot()
        if self.native:
            self._new_port()

    def _enter_bootloader(self, forced=False):
        self._halt()
        self.state, self._bootloader = "bootloader", Bootloader(self, forced)

    def unplug(self):
        if self._host is not None:
            self._plugged = False
            self._thread.join()
            self._host = None

    def files(self):
        self.unplug()
        return {path[1:]: self.flash.read(path) for path in self.flash.files()}

    def lines(self, dtr, rts):
        """The usual two transistors: RTS alone holds the chip in reset, and DTR alone holds BOOT down."""
        with self._lock:
            if rts and not dtr and self.has_reset_circuit and not self.native:
                self._held = True
                self._halt()
            elif self._held and not rts:
                self._held, self.note = False, ""
                if dtr:
                    self._enter_bootloader()
                else:
                    self._boot()

    def _boot(self):
        self._halt()
        about = installed(self)
        if not about:
            if self.native:
                self._enter_bootloader()
            return
        self._console, terminal = os.openpty()
        tty.setraw(terminal)
        self._bus, far = socket.socketpair()
        drives = {SPIRAM: "quad", S3: "quad", S3_OCTAL: "octal"}.get(about["machine"])
        parts = {"worn": self.worn, "psram": bool(self.psram and self.psram == drives)}
        given = json.dumps([about | parts, str(self.flash.path), far.fileno()])
        self._process = subprocess.Popen(
            [micropython.find(), "-X", "heapsize=600K", "-i", "-c", "import power_on"],
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            pass_fds=[far.fileno()],
            env={"MICROPYPATH": str(Path(__file__).parent), "BOARD": given},
        )
        os.close(terminal)
        far.close()
        banner = b""
        while not banner.endswith(b">>> "):
            banner += os.read(self._console, 4096)
        assert b"Traceback" not in banner, banner.decode()
        self.state = "prompt"

    def _halt(self):
        self.state = "silent"
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None
            os.close(self._console)
            self._bus.close()

    def _serve(self):
        while self._plugged:
            with self._lock:
                if self._watchdog and time.monotonic() > self._watchdog:
                    self._watchdog = None
                    self._reset()
                ends = [self._host, *([self._console, self._bus.fileno()] if self._process else [])]
                ready = select.select(ends, [], [], 0)[0]
                if self._process and self._console in ready:
                    self._from_console()
                elif self._host in ready:
                    self._from_host(self.tamper(os.read(self._host, 4096)))
                elif ready:
                    self._from_bus()
            if not ready:
                self._wait(ends)
        with self._lock:
            self._halt()
            os.close(self._host)
            os.close(self._port)

    def _wait(self, ends):
        waiting = select.poll()  # unlike select(), it bears a reset closing one of them meanwhile
        for end in ends:
            waiting.register(end, select.POLLIN)
        waiting.poll(10)

    def _from_console(self):
        try:
            output = os.read(self._console, 4096)
        except OSError:
            output = b""
        if output:
            os.write(self._host, output)
        else:  # A soft reset ends desktop MicroPython. On a board it leads back to the raw prompt.
            self._boot()
            os.write(self._host, b"MPY: soft reboot\r\n")
            os.write(self._console, b"\x01")

    def _from_host(self, data):
        if data is None:
            self._plugged = False
        elif self.state == "bootloader":
            os.write(self._host, self._bootloader.receive(data))
        elif self.state == "prompt":
            os.write(self._console, data)
        elif self.state == "playing" and b"\x03" in data:
            # As the firmware does. What else is sent while it restarts is lost.
            self.note = "installer"
            self._reset()
            if select.select([self._host], [], [], 0)[0]:
                os.read(self._host, 4096)

    def _from_bus(self):
        line = self._bus.recv(4096)
        answer = True
        match json.loads(line) if line else None:
            case None:
                return
            case ["reset"]:
                self.restarts += 1
                self._reset()
                return
            case ["bootloader"]:
                self._enter_bootloader(forced=True)
                self._new_port()
                return
            case ["i2c", *pins]:
                self.i2c_pins = tuple(pins)
            case ["note", note]:
                self.note = note
            case ["sleep", ms] if self.sensor:
                self.sensor.clock.advance(self.sensor.clock.us + ms * 1000)
                self.on_sleep()
            case ["transfer", address, data, count] if self.sensor and address == self.sensor.address:
                self.sensor.write(bytes(data))
                answer = list(self.sensor.read(count)) if count else []
            case ["transfer", *_]:
                answer = None
        self._bus.sendall(json.dumps(answer).encode() + b"\n")
