"""The two OLED controllers, command by command. The picture is whatever their memory and settings show."""

import random

from PIL import Image

WIDTH, HEIGHT = 128, 64
PAGES = HEIGHT // 8
DARK = bytes(WIDTH * PAGES)
ADDRESS = 0x3C
FULL_CONTRAST = 255

# The control byte.
_ONE_BYTE_FOLLOWS = 0x80  # and then another control byte
_PIXELS_FOLLOW = 0x40
# The status byte.
_STATUS_OFF = 0x40

# Commands that carry their value in their low bits.
_COLUMN_LOW = range(0x10)
_COLUMN_HIGH = range(0x10, 0x20)
_START_LINE = range(0x40, 0x80)
_PAGE = range(0xB0, 0xB8)
_SCAN_DIRECTION = range(0xC0, 0xD0)
_SCANS_DOWN = 0x08
_COLUMNS_A_HIGH_STEP = len(_COLUMN_LOW)
# Commands that switch something off. The next number switches it on.
_SWITCHES = {0xA0: "remapped", 0xA4: "all_lit", 0xA6: "inverted", 0xAE: "on"}
# Commands with arguments.
_CONTRAST, _ROWS, _OFFSET = 0x81, 0xA8, 0xD3
_CLOCK, _PRECHARGE, _COM_PINS, _COM_VOLTAGE = 0xD5, 0xD9, 0xDA, 0xDB
# The SH1106's own.
_DC_DC, _DC_DC_ON = 0xAD, 0x01
# The SSD1306's own.
_ADDRESSING, _COLUMN_RANGE, _PAGE_RANGE, _CURRENT_SOURCE = 0x20, 0x21, 0x22, 0xAD
_CHARGE_PUMP, _CHARGE_PUMP_ON = 0x8D, 0x04
_SCROLLING_ARGUMENTS = {0x26: 6, 0x27: 6, 0x29: 5, 0x2A: 5, 0xA3: 2}  # scrolling is not modelled
_ADDRESSING_MODE = 0x03


def picture_of(frame: bytes) -> Image.Image:
    """A frame is 8 pages of 128 columns, with the top pixel in a byte's lowest bit."""
    columns = b"".join(frame[x::WIDTH] for x in range(WIDTH))
    return Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R").transpose(Image.Transpose.TRANSPOSE)


def _sets_the_place(command: int) -> bool:
    return command in _COLUMN_LOW or command in _COLUMN_HIGH or command in _PAGE


class Oled:
    """What the SSD1306 and the SH1106 have in common."""

    COLUMNS = WIDTH
    ARGUMENTS = dict.fromkeys((_CONTRAST, _ROWS, _OFFSET, _CLOCK, _PRECHARGE, _COM_PINS, _COM_VOLTAGE), 1)

    def __init__(
        self, noise: random.Random, address: int = ADDRESS, tells_status: bool = True, turned: bool = False
    ) -> None:
        self._turned = turned
        self.address = address
        self._tells_status = tells_status
        self._noise = noise
        self.power_up()

    def power_up(self) -> None:
        self.ram = bytearray(self._noise.randbytes(PAGES * self.COLUMNS))
        self.on = self.pump = self.inverted = self.all_lit = self.remapped = self.scans_down = False
        self.contrast = FULL_CONTRAST // 2
        self.page = self.column = self.start_line = self.offset = 0
        self.rows = HEIGHT
        self.changed = True
        self._command: list[int] = []

    def write(self, data: bytes) -> None:
        self.changed = True
        while len(data) > 1:
            control, rest = data[0], data[1:]
            length = 1 if control & _ONE_BYTE_FOLLOWS else len(rest)
            content, data = rest[:length], rest[length:]
            if control & _PIXELS_FOLLOW:
                self._store(content)
            else:
                self._take_commands(content)

    def _take_commands(self, content: bytes) -> None:
        for byte in content:
            self._command.append(byte)
            command, *arguments = self._command
            if len(arguments) == self.ARGUMENTS.get(command, 0):
                self._obey(command, *arguments)
                self._command = []

    def read(self, count: int) -> bytes:
        if not self._tells_status:
            return b"\xff" * count
        return bytes([0 if self.on else _STATUS_OFF]) * count

    def frame(self) -> bytes:
        """What the panel shows. Commands A1 and C8 put a module upright, and A0 and C0 a `turned` one."""
        if not (self.on and self.pump):
            return DARK
        margin = (self.COLUMNS - WIDTH) // 2
        pages = [self.ram[start : start + WIDTH] for start in range(margin, len(self.ram), self.COLUMNS)]
        frame = b"".join(page if self.remapped != self._turned else page[::-1] for page in pages)
        shift = (self.start_line + self.offset) % HEIGHT
        if self.scans_down != self._turned and not (
            shift or self.inverted or self.all_lit or self.rows < HEIGHT
        ):
            return frame
        seen = bytearray(DARK)
        for x in range(WIDTH):
            seen[x::WIDTH] = self._column_as_shown(frame[x::WIDTH], shift)
        return bytes(seen)

    def _column_as_shown(self, column: bytes, shift: int) -> bytes:
        driven_rows = (1 << self.rows) - 1
        # Twice over, so that what is shifted out at the top comes back at the bottom.
        pixels = int.from_bytes(column * 2, "little") >> shift
        if self.inverted:
            pixels = ~pixels
        pixels = driven_rows if self.all_lit else pixels & driven_rows
        if self.scans_down == self._turned:
            upside_down = f"{pixels:0{HEIGHT}b}"[::-1]
            pixels = int(upside_down, 2)
        return pixels.to_bytes(PAGES, "little")

    def _obey(self, command: int, *arguments: int) -> None:
        high, low = divmod(self.column, _COLUMNS_A_HIGH_STEP)
        if command in _COLUMN_LOW:
            self.column = high * _COLUMNS_A_HIGH_STEP + _COLUMN_LOW.index(command)
        elif command in _COLUMN_HIGH:
            self.column = _COLUMN_HIGH.index(command) * _COLUMNS_A_HIGH_STEP + low
        elif command in _START_LINE:
            self.start_line = _START_LINE.index(command)
        elif command in _PAGE:
            self.page = _PAGE.index(command)
        elif command in _SCAN_DIRECTION:
            self.scans_down = bool(command & _SCANS_DOWN)
        elif command == _CONTRAST:
            self.contrast = arguments[0]
        elif command == _ROWS:
            self.rows = arguments[0] % HEIGHT + 1
        elif command == _OFFSET:
            self.offset = arguments[0] % HEIGHT
        elif command in _SWITCHES:
            setattr(self, _SWITCHES[command], False)
        elif command - 1 in _SWITCHES:
            setattr(self, _SWITCHES[command - 1], True)

    def _store(self, data: bytes) -> None:
        """Fills the page from the current column. What runs past its end is lost."""
        data = data[: max(0, self.COLUMNS - self.column)]
        start = self.page * self.COLUMNS + self.column
        self.ram[start : start + len(data)] = data
        self.column += len(data)


class SH1106(Oled):
    """132 columns and page addressing only: the SSD1306's other commands are taken for something else."""

    COLUMNS = 132
    ARGUMENTS = Oled.ARGUMENTS | {_DC_DC: 1}

    def power_up(self) -> None:
        super().power_up()
        self.pump = True

    def _obey(self, command: int, *arguments: int) -> None:
        if command == _DC_DC:
            self.pump = bool(arguments[0] & _DC_DC_ON)
        else:
            super()._obey(command, *arguments)


class SSD1306(Oled):
    ARGUMENTS = Oled.ARGUMENTS | _SCROLLING_ARGUMENTS
    ARGUMENTS |= {_ADDRESSING: 1, _COLUMN_RANGE: 2, _PAGE_RANGE: 2, _CHARGE_PUMP: 1, _CURRENT_SOURCE: 1}
    HORIZONTAL, VERTICAL, PAGED = range(3)

    def power_up(self) -> None:
        super().power_up()
        self.mode = self.PAGED
        self.first_column, self.last_column = 0, WIDTH - 1
        self.first_page, self.last_page = 0, PAGES - 1

    def _obey(self, command: int, *arguments: int) -> None:
        if command == _CHARGE_PUMP:
            self.pump = bool(arguments[0] & _CHARGE_PUMP_ON)
        elif command == _ADDRESSING:
            self.mode = arguments[0] & _ADDRESSING_MODE
        elif command == _COLUMN_RANGE:
            self.first_column, self.last_column = (column % WIDTH for column in arguments)
            self.column = self.first_column
        elif command == _PAGE_RANGE:
            self.first_page, self.last_page = (page % PAGES for page in arguments)
            self.page = self.first_page
        elif self.mode == self.PAGED or not _sets_the_place(command):
            super()._obey(command, *arguments)
            self.column %= WIDTH

    def _store(self, data: bytes) -> None:
        first, last = (0, WIDTH - 1) if self.mode == self.PAGED else (self.first_column, self.last_column)
        while data:
            room = 1 if self.mode == self.VERTICAL else max(1, last + 1 - self.column)
            super()._store(data[:room])
            data = data[room:]
            if self.mode == self.VERTICAL and not self._next_page():
                self.column -= 1
            elif self.column > last:
                self.column = first
                if self.mode == self.HORIZONTAL:
                    self._next_page()

    def _next_page(self) -> bool:
        wraps = self.page >= self.last_page
        self.page = self.first_page if wraps else self.page + 1
        return wraps
