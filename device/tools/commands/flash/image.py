"""The MicroPython image: downloaded or read from a file, and checked before the board is touched."""

import hashlib
import struct
import urllib.request
from http.client import HTTPException
from pathlib import Path

from esptool.bin_image import LoadFirmwareImage
from esptool.util import FatalError
from tqdm import tqdm

from device.problem import Problem

VERSION = "1.29.0"
OLDEST = (1, 29)
BYTECODE = 6  # the .mpy version that our mpy-cross writes

SOURCE = "https://micropython.org/resources/firmware/"
PLAIN, PSRAM = "plain", "PSRAM"
RELEASES = {
    PSRAM: (
        "ESP32_GENERIC-SPIRAM-20260824-v1.29.0.bin",
        "a8dc95b75cbbda9e5702a37166f94d08469f5b9046262be7187b1911ac07a358",
    ),
    PLAIN: (
        "ESP32_GENERIC-20260824-v1.29.0.bin",
        "e67ad6015a0a504c1fec9aa9bbf589d0432ed28e62546f4f8dd8a147f8bd95f6",
    ),
}

# Places on the flash. An image holds the bootloader, the partition table and the program.
AT = 0x1000
_TABLE_AT = 0x8000
_PROGRAM_AT = 0x10000
FILES_AT = 0x200000
_MOST_BYTES = FILES_AT - AT

_IMAGE_MARK = b"\xe9"
_CHIP_ID = slice(12, 14)  # in an image's header; 0 is the original ESP32
_PARTITION = struct.Struct("<2sBxII16s4x")  # mark, kind, start, size, label
_PARTITION_MARK = b"\xaa\x50"
_TABLE_BYTES = 0xC00
_PROGRAM, _DATA = 0, 1
_FILE_SYSTEMS = (b"vfs", b"ffat")


def download(variant: str) -> bytes:
    name, sha256 = RELEASES[variant]
    advice = f"Try again, or fetch {SOURCE + name} some other way and give it with --image."
    content = b""
    try:
        with (
            urllib.request.urlopen(SOURCE + name, timeout=30) as reply,
            tqdm(desc="Downloading MicroPython", total=reply.length, unit="B", unit_scale=True) as bar,
        ):
            while len(content) <= _MOST_BYTES and (part := reply.read(65536)):
                content += part
                bar.update(len(part))
    except (OSError, HTTPException) as error:
        raise Problem(f"MicroPython couldn't be downloaded ({error}). {advice}") from error
    if hashlib.sha256(content).hexdigest() != sha256:
        raise Problem(f"The download is not the expected file: its checksum differs. {advice}")
    return content


def read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise Problem(f"{path} can't be read ({error.strerror}). Give --image a .bin file.") from error
    if fault := _fault(content):
        raise Problem(f"{path} {fault}. Take the .bin from https://micropython.org/download/ESP32_GENERIC/.")
    return content


def _fault(content: bytes) -> str:
    if len(content) > _MOST_BYTES:
        return "is too large, and would overwrite the board's files"
    if not content.startswith(_IMAGE_MARK) or b"MicroPython" not in content:
        return "is not a MicroPython image for an ESP32"
    if any(content[_CHIP_ID]):
        return "is for another chip than the original ESP32"
    if not content.startswith(_PARTITION_MARK, _TABLE_AT - AT):
        return "has no bootloader (is it an .app-bin?)"
    try:
        program = LoadFirmwareImage("esp32", content[_PROGRAM_AT - AT :])
    except (FatalError, RuntimeError, struct.error, TypeError):
        return "is cut short"
    if program.append_digest and program.stored_digest != program.calc_digest:
        return "is damaged"
    if _moves_files(content):
        return "keeps its files in another place, so a box's games would be lost (is it OTA, D2WD or old?)"
    return ""


def _moves_files(content: bytes) -> bool:
    """Both of our images list no file system. MicroPython then gives it all from the last partition on."""
    table = content[_TABLE_AT - AT :][:_TABLE_BYTES]
    for mark, kind, start, size, label in _PARTITION.iter_unpack(table):
        if mark != _PARTITION_MARK:
            break
        end = start + size
        if kind == _PROGRAM and end != FILES_AT:
            return True
        if kind == _DATA and (end > FILES_AT or label.rstrip(b"\0") in _FILE_SYSTEMS):
            return True
    return False
