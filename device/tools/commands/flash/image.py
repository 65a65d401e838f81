"""The MicroPython image: downloaded or read from a file, and checked before the board is touched."""

import hashlib
import struct
import urllib.request
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

from esptool.bin_image import LoadFirmwareImage
from esptool.targets import ROM_LIST
from esptool.util import FatalError
from tqdm import tqdm

from device.firmware.board.boards import Chip
from device.problem import Problem
from device.tools.commands.flash.builds import CHIPS, OCTAL, QUAD

VERSION = "1.29.0"
OLDEST = (1, 29)
BYTECODE = 6  # the .mpy version that our mpy-cross writes

SOURCE = "https://micropython.org/resources/firmware/"
_RELEASE = f"20260824-v{VERSION}"
# By stock build. These are the sums that other projects publish: they were not computed from the files.
SHA256 = {
    "ESP32_GENERIC-SPIRAM": "a8dc95b75cbbda9e5702a37166f94d08469f5b9046262be7187b1911ac07a358",
    "ESP32_GENERIC_S3": "1dd9dcd27ba2d6a1cb7f7b49a063f46d3d807d68b0151161233920228285e300",
    "ESP32_GENERIC_S3-SPIRAM_OCT": "ab24eadfe3ef0e6ee38834d730e648def7cd82f3fa51ee0bbc59c29a6e1bd176",
}

# Places on the flash. An image holds the bootloader, the partition table and the program.
_TABLE_AT = 0x8000
_PROGRAM_AT = 0x10000
FILES_AT = 0x200000

_IMAGE_MARK = b"\xe9"
_CHIP_ID = slice(12, 14)  # in an image's header
_CHIPS_BY_ID = {rom.IMAGE_CHIP_ID: CHIPS[rom.CHIP_NAME] for rom in ROM_LIST if rom.CHIP_NAME in CHIPS}
_PARTITION = struct.Struct("<2sBxII16s4x")  # mark, kind, start, size, label
_PARTITION_MARK = b"\xaa\x50"
_TABLE_BYTES = 0xC00
_PROGRAM, _DATA = 0, 1
_FILE_SYSTEMS = (b"vfs", b"ffat")


class Image(NamedTuple):
    content: bytes
    chip: str
    psram: str


def psram_driven_by(chip: str, name: str) -> str | None:
    """The kind of PSRAM that a stock build looks for, by its name for itself."""
    if "Octal-SPIRAM" in name:
        return OCTAL
    return QUAD if chip != "ESP32" or "with SPIRAM" in name else None


def file_name(build: str) -> str:
    return f"{build}-{_RELEASE}.bin"


def download(build: str, advice: str) -> bytes:
    """`advice` says how to do without the download."""
    address = SOURCE + file_name(build)
    content = b""
    try:
        with (
            urllib.request.urlopen(address, timeout=30) as reply,
            tqdm(desc="Downloading MicroPython", total=reply.length, unit="B", unit_scale=True) as bar,
        ):
            while len(content) <= FILES_AT and (part := reply.read(65536)):
                content += part
                bar.update(len(part))
    except (OSError, HTTPException) as error:
        raise Problem(f"{address} couldn't be downloaded ({error}). Try again, or {advice}.") from error
    if hashlib.sha256(content).hexdigest() != SHA256[build]:
        raise Problem(f"{address} is not the expected file: its checksum differs. Try again, or {advice}.")
    return content


def read(path: Path) -> Image:
    try:
        with path.open("rb") as file:
            content = file.read(FILES_AT + 1)
    except OSError as error:
        raise Problem(f"{path} can't be read ({error.strerror}). Give --image a .bin file.") from error
    try:
        return _checked(content)
    except ValueError as fault:
        names = ", ".join(map(file_name, SHA256))
        raise Problem(f"{path} {fault}. Take your board's from {SOURCE}: {names}.") from None


def _checked(content: bytes) -> Image:
    if not content.startswith(_IMAGE_MARK) or b"MicroPython" not in content:
        raise ValueError("is not a MicroPython image for an ESP32")
    chip = _CHIPS_BY_ID.get(int.from_bytes(content[_CHIP_ID], "little"))
    if not chip:
        raise ValueError(f"is for another chip than the {' or '.join(CHIPS)}")
    if chip.image_offset + len(content) > FILES_AT:
        raise ValueError("is too large, and would overwrite the board's files")
    if not content.startswith(_PARTITION_MARK, _TABLE_AT - chip.image_offset):
        raise ValueError("has no bootloader (is it an .app-bin?)")
    try:
        program = LoadFirmwareImage(chip.name, content[_PROGRAM_AT - chip.image_offset :])
    except (FatalError, RuntimeError, struct.error, TypeError):
        raise ValueError("is cut short") from None
    if program.append_digest and program.stored_digest != program.calc_digest:
        raise ValueError("is damaged")
    if _moves_files(content, chip):
        raise ValueError("keeps its files in another place, so games would be lost (is it OTA, D2WD or old?)")
    psram = psram_driven_by(chip.name, content.decode("latin-1"))
    if not psram:
        raise ValueError("is the plain image, which doesn't use PSRAM")
    return Image(content, chip.name, psram)


def _moves_files(content: bytes, chip: Chip) -> bool:
    """The stock images list no file system. MicroPython then gives it all from the last partition on."""
    table = content[_TABLE_AT - chip.image_offset :][:_TABLE_BYTES]
    for mark, kind, start, size, label in _PARTITION.iter_unpack(table):
        if mark != _PARTITION_MARK:
            break
        end = start + size
        if kind == _PROGRAM and end != FILES_AT:
            return True
        if kind == _DATA and (end > FILES_AT or label.rstrip(b"\0") in _FILE_SYSTEMS):
            return True
    return False
