"""A model of the ESP32's serial bootloader and esptool's stub, enough for the real esptool to talk to."""

import hashlib
import json
import struct
import zlib

from esptool.loader import ESPLoader
from esptool.targets import ESP32ROM

from device.tools.commands.flash.image import FILES_AT

NAMES = {number: name for name, number in ESPLoader.ESP_CMDS.items()}
SPI_COMMAND, SPI_DATA = ESP32ROM.SPI_REG_BASE, ESP32ROM.SPI_REG_BASE + ESP32ROM.SPI_W0_OFFS
PLAIN, SPIRAM = "Generic ESP32 module with ESP32", "Generic ESP32 module with SPIRAM with ESP32"
ABOUT = {"platform": "esp32", "machine": PLAIN, "version": [1, 29, 0], "mpy": 0x2B06, "bluetooth": True}


# Kind, start, size and label, as in MicroPython's partitions-4MiBplus.csv, which both images use.
PARTITIONS = [
    (1, 0x9000, 0x6000, b"nvs"),
    (1, 0xF000, 0x1000, b"phy_init"),
    (0, 0x10000, 0x1F0000, b"factory"),
]
PACKAGE_FUSE = ESP32ROM.EFUSE_RD_REG_BASE + 12
PACKAGES = {"D0WD": 1 << 9, "D0WDR2": 7 << 9}


def make_image(chip=0, partitions=PARTITIONS, **about):
    """Laid out as MicroPython's. Its program is a description of the MicroPython that it stands for."""

    def part(content):
        header = struct.pack("<BBBBI4xH9xB", 0xE9, 1, 2, 0x20, 0x40080000, chip, 1)
        body = header + struct.pack("<II", 0x3F400020, len(content)) + content
        checksum = 0xEF
        for byte in content:
            checksum ^= byte
        body += bytes(15 - len(body) % 16) + bytes([checksum])
        return body + hashlib.sha256(body).digest()

    program = (b"MicroPython" + json.dumps(ABOUT | about).encode()).ljust(4000) + bytes(range(256)) * 160
    table = b"".join(struct.pack("<2sBxII16s4x", b"\xaa\x50", *partition) for partition in partitions)
    return part(b"boot").ljust(0x7000, b"\xff") + table.ljust(0x8000, b"\xff") + part(program)


def installed(program_flash):
    """What the program on the flash says of itself, if it is whole."""
    program = bytes(program_flash[0x10000 : 0x1000 + len(make_image())])
    if hashlib.sha256(program[:-32]).digest() != program[-32:] or program_flash[0x1000] != 0xE9:
        return None
    return json.loads(program[43:4032])


class Bootloader:
    def __init__(self, board):
        self.board = board
        self._stream = b""
        self._registers = {
            ESPLoader.CHIP_DETECT_MAGIC_REG_ADDR: board.magic,
            PACKAGE_FUSE: PACKAGES[board.package],
        }

    def receive(self, data):
        *frames, self._stream = (self._stream + data).split(b"\xc0")
        packets = []
        for frame in frames:
            frame = frame.replace(b"\xdb\xdc", b"\xc0").replace(b"\xdb\xdd", b"\xdb")
            if len(frame) >= 8 and frame[0] == 0:
                packets += self._command(frame[1], frame[8:])
        escaped = (one.replace(b"\xdb", b"\xdb\xdd").replace(b"\xc0", b"\xdb\xdc") for one in packets)
        return b"".join(b"\xc0" + one + b"\xc0" for one in escaped)

    def _command(self, number, data):
        def reply(value=0, content=b"", status=b"\0\0"):
            return [struct.pack("<BBHI", 1, number, len(content + status), value) + content + status]

        board = self.board
        words = struct.unpack("<4I", data[:16].ljust(16, b"\0"))
        match NAMES[number]:
            case "SYNC":
                return reply(0x20120707) * 8
            case "GET_SECURITY_INFO":
                return reply(status=b"\1\5\0\0")
            case "READ_REG":
                return reply(self._registers.get(words[0], 0))
            case "WRITE_REG" if words[0] == SPI_COMMAND:
                self._registers[SPI_DATA] = board.flash_id
            case "MEM_END":
                return [*reply(), b"OHAI"]
            case "READ_FLASH":
                content = self._read(*words[:2])
                blocks = [content[at : at + words[2]] for at in range(0, len(content), words[2])]
                return [*reply(), *blocks, hashlib.md5(content).digest()]
            case "SPI_FLASH_MD5":
                return reply(content=hashlib.md5(self._read(*words[:2])).digest())
            case "ERASE_FLASH":
                board.erased = True
                board.program[:] = b"\xff" * FILES_AT
                board.flash.path.write_bytes(b"\xff" * FILES_AT)
            case "FLASH_DEFL_BEGIN":
                self._at, self._inflate = words[3], zlib.decompressobj()
                board.program[self._at : self._at + words[0]] = b"\xff" * words[0]
            case "FLASH_DEFL_DATA":
                content = self._inflate.decompress(data[16:])
                board.program[self._at : self._at + len(content)] = content
                self._at += len(content)
        return reply()

    def _read(self, at, size):
        return bytes(self.board.program + self.board.flash.path.read_bytes())[at : at + size]
