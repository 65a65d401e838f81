"""Installs MicroPython through the ESP32's own bootloader, with esptool."""

import contextlib
from collections.abc import Iterator

import esptool
from esptool.cmds import detect_flash_size
from esptool.loader import ESPLoader
from esptool.util import FatalError, flash_size_bytes

from device.problem import Problem
from device.tools.commands.flash import image

_BAUD = 460_800
_BLOCK = 4096
_LITTLEFS_NAME_AT = 8
_WITH_PSRAM = ("ESP32-D0WDR2-V3", "ESP32-PICO-V3-02")


def wrong(name: str) -> Problem:
    return Problem(
        f"This is the wrong chip ({name}). Bluffbox needs the original ESP32, not an S2, S3, C3 or other: "
        "use a FireBeetle 2 ESP32-E or an ESP32 DevKit. Nothing was changed."
    )


@contextlib.contextmanager
def connect(port: str) -> Iterator[ESPLoader]:
    """The chip in its bootloader. It is restarted afterwards."""
    try:
        found = esptool.detect_chip(port)
    except (FatalError, OSError) as error:
        raise Problem(
            f"No ESP32 answers on {port}. Run this again, and hold the board's BOOT button while it says "
            '"Connecting". A FireBeetle has none: join its pin 0/D5 to GND and press RST first.'
        ) from error
    with found:
        try:
            if found.CHIP_NAME != "ESP32":
                raise wrong(found.CHIP_NAME)
            esp32 = esptool.run_stub(found)
            esp32.change_baud(_BAUD)
            esptool.attach_flash(esp32)
            size = detect_flash_size(esp32)
            if size and flash_size_bytes(size) <= image.FILES_AT:
                raise Problem(f"This board has {size} of flash. Use one with 4MB or more.")
            yield esp32
        except BrokenPipeError:
            raise  # our own output, not the cable
        except (FatalError, OSError, StopIteration) as error:
            first_line, _, _ = str(error).partition("\n")
            raise Problem(
                f"esptool failed: {first_line}\n"
                "Run the same command again, if need be with a shorter cable and no USB hub."
            ) from error
        finally:
            with contextlib.suppress(FatalError, OSError):
                esptool.reset_chip(found)


def has_files(esp32: ESPLoader) -> bool:
    """Asked of the flash itself, so that games survive even a MicroPython that was left half written."""
    blocks = esptool.read_flash(esp32, image.FILES_AT, 2 * _BLOCK, flash_size="detect", no_progress=True)
    # LittleFS keeps its name in two blocks, of which a power cut can spoil one.
    return any(blocks.startswith(b"littlefs", block + _LITTLEFS_NAME_AT) for block in (0, _BLOCK))


def holds_psram(esp32: ESPLoader) -> bool:
    """Inside the chip's own package, as on the N16R2. PSRAM beside it, as in a WROVER, doesn't show."""
    return esp32.get_chip_description().startswith(_WITH_PSRAM)


def install(esp32: ESPLoader, content: bytes, erase: bool) -> None:
    if erase:
        esptool.erase_flash(esp32)
    esptool.write_flash(esp32, [(image.AT, content)])
