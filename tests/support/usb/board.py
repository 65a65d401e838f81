"""A board on a pty: real MicroPython on LittleFS, with a modelled bootloader and reset lines."""

import json
import os
import select
import socket
import subprocess
import threading
import tty
from pathlib import Path

from esptool.targets import ESP32ROM

from device.simulator import micropython
from device.simulator.flash import Flash
from device.tools.commands.flash import image
from tests.support.usb.bootloader import Bootloader, installed


class PtyBoard:
    """`state` is "prompt", "playing", "asleep", "bootloader" or "silent". It starts blank and unplugged."""

    def __init__(self):
        self.flash = Flash()
        self.program = bytearray(b"\xff" * image.FILES_AT)
        self.magic, self.flash_id = ESP32ROM.MAGIC_VALUE, 0x1640EF
        self.erased = self.worn = False
        self.has_reset_circuit = self.radio_works = True
        self.package, self.psram = "D0WDR2", True
        self.free_blocks_kb = [0, 3, 14, 48, 100]  # the largest in each of the system heap's regions
        self.note = ""
        self.restarts = 0
        self.sensor = None
        self.tamper = lambda data: data  # what the cable does to the host's bytes; None pulls it out
        self.on_sleep = lambda: None
        self.state = "silent"
        self._held = False
        self._process = self._host = None
        self._lock = threading.RLock()

    def put(self, content):
        self.program[image.AT : image.AT + len(content)] = content

    def plug(self, state=None):
        self.unplug()
        self._host, self._port = os.openpty()
        tty.setraw(self._port)
        self.port = os.ttyname(self._port)
        self._boot()
        self.state = state or self.state
        self._plugged = True
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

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
            if rts and not dtr and self.has_reset_circuit:
                self._held = True
                self._halt()
            elif self._held and not rts:
                self._held, self.note = False, ""
                if dtr:
                    self.state, self._bootloader = "bootloader", Bootloader(self)
                else:
                    self._boot()

    def _boot(self):
        self._halt()
        about = installed(self.program)
        if not about:
            return
        self._console, terminal = os.openpty()
        tty.setraw(terminal)
        self._bus, far = socket.socketpair()
        parts = {name: getattr(self, name) for name in ("worn", "psram", "free_blocks_kb", "radio_works")}
        given = json.dumps([about | parts, str(self.flash.path), far.fileno()])
        self._process = subprocess.Popen(
            [micropython.find(), "-X", "heapsize=160K", "-i", "-c", "import power_on"],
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
            self._boot()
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
                self._boot()
                return
            case ["note", note]:
                self.note = note
            case ["sleep", ms]:
                self.sensor.clock.advance(self.sensor.clock.us + ms * 1000)
                self.on_sleep()
            case ["transfer", address, data, count] if self.sensor and address == self.sensor.address:
                self.sensor.write(bytes(data))
                answer = list(self.sensor.read(count)) if count else []
            case _:
                answer = None
        self._bus.sendall(json.dumps(answer).encode() + b"\n")
