"""A model of both chips' serial bootloader and esptool's stub, enough for the real esptool to talk to."""

import hashlib
import json
import struct
import zlib

from esptool.loader import ESPLoader
from esptool.targets import ESP32ROM, ESP32S3ROM

NAMES = {number: name for name, number in ESPLoader.ESP_CMDS.items()}
ROMS = {"ESP32": ESP32ROM, "ESP32-S3": ESP32S3ROM}
# What the stock builds call themselves, from MicroPython's ports/esp32/boards.
PLAIN, SPIRAM = "Generic ESP32 module with ESP32", "Generic ESP32 module with SPIRAM with ESP32"
S3, S3_OCTAL = (
    "Generic ESP32S3 module with ESP32-S3",
    "Generic ESP32S3 module with Octal-SPIRAM with ESP32-S3",
)
STOCK = {"ESP32_GENERIC-SPIRAM": SPIRAM, "ESP32_GENERIC_S3": S3, "ESP32_GENERIC_S3-SPIRAM_OCT": S3_OCTAL}
ABOUT = {"platform": "esp32", "machine": SPIRAM, "version": [1, 29, 0], "mpy": 0x2B06, "bluetooth": True}


# Kind, start, size and label, as in MicroPython's partitions-4MiBplus.csv, which all of them use.
PARTITIONS = [
    (1, 0x9000, 0x6000, b"nvs"),
    (1, 0xF000, 0x1000, b"phy_init"),
    (0, 0x10000, 0x1F0000, b"factory"),
]
PACKAGE_FUSE = ESP32ROM.EFUSE_RD_REG_BASE + 12
D0WD, D0WDR2 = 1 << 9, 7 << 9
S3_PSRAM_FUSE = ESP32S3ROM.EFUSE_BLOCK1_ADDR + 16
S3_PSRAM = {"octal": 1 << 3, "quad": 2 << 3}


def make_image(chip=None, partitions=PARTITIONS, **about):
    """Laid out as MicroPython's. Its program is a description of the MicroPython that it stands for."""
    is_s3 = about.get("machine") in (S3, S3_OCTAL)
    chip = 9 * is_s3 if chip is None else chip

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
    return (
        part(b"boot").ljust(0x8000 if is_s3 else 0x7000, b"\xff")
        + table.ljust(0x8000, b"\xff")
        + part(program)
    )


def installed(board):
    """What the program on the flash says of itself, if it is whole."""
    program = bytes(board.program[0x10000 : 0x1000 + len(make_image())])
    if (
        hashlib.sha256(program[:-32]).digest() != program[-32:]
        or board.program[board.rom.BOOTLOADER_FLASH_OFFSET] != 0xE9
    ):
        return None
    return json.loads(program[43:4032]) if program[12] == board.rom.IMAGE_CHIP_ID else None


class Bootloader:
    def __init__(self, board, forced=False):
        """`forced` is by machine.bootloader(), which holds through resets until it is cleared."""
        shown = board.fused and board.psram
        self.board = board
        self._stream = b""
        self._registers = {
            ESPLoader.CHIP_DETECT_MAGIC_REG_ADDR: board.magic,
            PACKAGE_FUSE: D0WDR2 if shown else D0WD,
            S3_PSRAM_FUSE: S3_PSRAM.get(shown, 0),
            ESP32S3ROM.RTC_CNTL_OPTION1_REG: int(forced),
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
            case "GET_SECURITY_INFO" if board.rom is ESP32S3ROM:
                return reply(content=struct.pack("<12xII", board.rom.IMAGE_CHIP_ID, 0))
            case "GET_SECURITY_INFO":
                return reply(status=b"\1\5\0\0")
            case "READ_REG":
                return reply(self._registers.get(words[0], 0))
            case "WRITE_REG" if words[0] == board.rom.SPI_REG_BASE:
                self._registers[words[0] + board.rom.SPI_W0_OFFS] = board.flash_id
            case "WRITE_REG" if words[0] == ESP32S3ROM.RTC_CNTL_OPTION1_REG:
                self._registers[words[0]] &= ~words[2] | words[1]
            case "WRITE_REG" if words[0] == ESP32S3ROM.RTC_CNTL_WDTCONFIG0_REG and words[1] >> 31:
                if not self._registers[ESP32S3ROM.RTC_CNTL_OPTION1_REG]:
                    board.start_watchdog()
            case "MEM_END":
                return [*reply(), b"OHAI"]
            case "READ_FLASH":
                content = board.read(*words[:2])
                blocks = [content[at : at + words[2]] for at in range(0, len(content), words[2])]
                return [*reply(), *blocks, hashlib.md5(content).digest()]
            case "SPI_FLASH_MD5":
                return reply(content=hashlib.md5(board.read(*words[:2])).digest())
            case "ERASE_FLASH":
                board.write(0, b"\xff" * len(board.read()))
            case "ERASE_REGION":
                board.write(words[0], b"\xff" * words[1])
            case "FLASH_DEFL_BEGIN":
                self._at, self._inflate = words[3], zlib.decompressobj()
                board.write(self._at, b"\xff" * (words[0] + -words[0] % 4096))
            case "FLASH_DEFL_DATA":
                content = self._inflate.decompress(data[16:])
                board.write(self._at, content)
                self._at += len(content)
        return reply()
