"""Finds PSRAM that no fuse shows, as in a WROVER. Only a MicroPython that drives it can tell."""

import math

from device.problem import Problem
from device.tools.commands.flash import builds, chip, file_system, repl
from device.tools.commands.flash.file_system import BLOCK
from device.tools.commands.flash.image import FILES_AT
from device.tools.commands.flash.ports import Port


class Trial:
    def __init__(self, bootloader: chip.Bootloader, micropython: bytes, has_files: bool, save: bool) -> None:
        """Installs that MicroPython. With `save`, what it replaces can be put back."""
        self._chip = bootloader.chip
        writes = {builds.CHIPS[self._chip].image_offset: micropython}
        if not has_files:
            # Or MicroPython would make a file system in unknown places, or never reach its prompt.
            writes[FILES_AT] = file_system.make({}, bootloader.flash_bytes)
        self._before: dict[int, bytes] = {}
        for start, content in writes.items() if save else ():
            self._before[start] = bootloader.read(start, math.ceil(len(content) / BLOCK) * BLOCK)
        for start, content in writes.items():
            bootloader.write(start, content)

    def finish(self, port: Port) -> None:
        """Once the board has restarted. Raises Problem unless it has PSRAM."""
        with repl.connect(port) as prompt:
            if prompt and prompt.psram():
                return
        if self._before:
            print("No PSRAM was found. Putting the board back as it was...")
            with chip.connect(port) as bootloader:
                for start, content in self._before.items():
                    bootloader.write(start, content)
        if not prompt:
            raise Problem(
                "MicroPython didn't answer, so no PSRAM was found. Press reset, and run this again."
            )
        raise builds.no_psram(self._chip, unchanged=bool(self._before))
