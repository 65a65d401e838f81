"""Reads and writes the flash through the chip's own bootloader, with esptool."""

import contextlib
from collections.abc import Iterator

import esptool
from esptool.cmds import detect_flash_size
from esptool.loader import ESPLoader
from esptool.util import FatalError, flash_size_bytes

from device.problem import Problem
from device.tools.commands.flash import builds, file_system, ports, repl
from device.tools.commands.flash.builds import OCTAL, QUAD
from device.tools.commands.flash.file_system import SUPERBLOCK_BYTES
from device.tools.commands.flash.image import FILES_AT

BAUD = 460_800
_ESP32_WITH_PSRAM = ("ESP32-D0WDR2-V3", "ESP32-PICO-V3-02")
# By an S3's fuse PSRAM_CAP, for 8, 2, 16 and 4 MB.
_S3_PSRAM = {1: OCTAL, 2: QUAD, 3: OCTAL, 4: QUAD}


class Bootloader:
    def __init__(self, rom: ESPLoader) -> None:
        self.chip: str = rom.CHIP_NAME
        if self.chip not in builds.CHIPS:
            raise builds.wrong_chip(self.chip)
        self._esp = esptool.run_stub(rom)
        self._esp.change_baud(BAUD)
        esptool.attach_flash(self._esp)
        size = detect_flash_size(self._esp)
        if not size:
            raise Problem(
                "The board's flash doesn't tell its size. Unplug what is wired to it, and try again."
            )
        self.flash_bytes: int = flash_size_bytes(size)
        if self.flash_bytes <= FILES_AT:
            raise Problem(f"This board has {size} of flash. Use one with 4MB or more.")
        self._esp.flash_set_parameters(self.flash_bytes)

    def psram(self) -> str | None:
        """The kind inside the chip's own package. PSRAM beside it, as in a WROVER, doesn't show."""
        if self.chip == "ESP32":
            return QUAD if self._esp.get_chip_description().startswith(_ESP32_WITH_PSRAM) else None
        return _S3_PSRAM.get(self._esp.get_psram_cap())

    def files(self) -> file_system.Reader:
        return file_system.Reader(self._esp.read_flash, self.flash_bytes)

    def read(self, start: int, size: int) -> bytes:
        """With a progress bar."""
        return bytes(esptool.read_flash(self._esp, start, size))

    def write(self, start: int, content: bytes) -> None:
        esptool.write_flash(self._esp, [(start, content)])

    def write_micropython(self, content: bytes) -> None:
        self.write(builds.CHIPS[self.chip].image_offset, content)

    def write_file_system(self, content: bytes, wipe: bool) -> None:
        """The superblock goes first and comes back last, so half a file system is never taken for a whole."""
        esptool.erase_region(self._esp, FILES_AT, self.flash_bytes - FILES_AT if wipe else SUPERBLOCK_BYTES)
        self.write(FILES_AT + SUPERBLOCK_BYTES, content[SUPERBLOCK_BYTES:])
        self.write(FILES_AT, content[:SUPERBLOCK_BYTES])


@contextlib.contextmanager
def connect(port: ports.Port) -> Iterator[Bootloader]:
    """The board is restarted afterwards."""
    with _enter(port) as rom:
        try:
            yield Bootloader(rom)
        except BrokenPipeError:
            raise  # our own output, not the cable
        except (FatalError, OSError, StopIteration) as error:
            first_line, _, _ = str(error).partition("\n")
            raise Problem(
                f"esptool failed: {first_line}\n"
                "Run the same command again, if need be with a shorter cable and no USB hub."
            ) from error
        finally:
            with contextlib.suppress(FatalError, OSError, StopIteration):
                _restart(rom, port)


def _enter(port: ports.Port) -> ESPLoader:
    if port.native == ports.MICROPYTHON:
        # An S3's own port has no reset line while MicroPython runs it.
        with repl.connect(port, then="machine.bootloader()"):
            port.native = ports.BOOTLOADER
    with contextlib.suppress(FatalError, OSError):
        if port.wait():
            return esptool.detect_chip(port.name)
    closed = None if port.native else ports.why_closed(port.name)
    raise closed or Problem(
        f"No ESP32 answers on {port.name}. Hold the board's BOOT button while you press its reset button, "
        "and run this again. A FireBeetle has no BOOT button: join its pin 0/D5 to GND instead."
    )


def _restart(rom: ESPLoader, port: ports.Port) -> None:
    if port.native and rom.CHIP_NAME in builds.CHIPS:
        # A reset over USB would lead back to a bootloader that was entered with the BOOT button.
        port.native = ports.MICROPYTHON
        rom.write_reg(rom.RTC_CNTL_OPTION1_REG, 0, rom.RTC_CNTL_FORCE_DOWNLOAD_BOOT_MASK)
        esptool.reset_chip(rom, "watchdog-reset")
    else:
        esptool.reset_chip(rom)
