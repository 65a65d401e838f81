"""The two OLED controllers, command by command. The picture is whatever their memory and settings show."""

import random

from PIL import Image

WIDTH, HEIGHT = 128, 64
DARK = bytes(WIDTH * HEIGHT // 8)


def picture_of(frame: bytes) -> Image.Image:
    """A frame is 8 pages of 128 columns, with the top pixel in a byte's lowest bit."""
    columns = b"".join(frame[x::WIDTH] for x in range(WIDTH))
    return Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R").transpose(Image.Transpose.TRANSPOSE)


class Oled:
    """What the SSD1306 and the SH1106 have in common."""

    COLUMNS = 128
    ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)

    def __init__(self, noise: random.Random, address: int = 0x3C, tells_status: bool = True) -> None:
        self.address = address
        self._tells_status = tells_status
        self._noise = noise
        self.power_up()

    def power_up(self) -> None:
        self.ram = bytearray(self._noise.randbytes(8 * self.COLUMNS))
        self.on = self.pump = self.inverted = self.all_lit = self.remapped = self.scans_down = False
        self.contrast = 0x7F
        self.page = self.column = self.start_line = self.offset = 0
        self.rows = HEIGHT
        self.changed = True
        self._command: list[int] = []

    def write(self, data: bytes) -> None:
        self.changed = True
        while len(data) > 1:
            # With the continuation bit, one byte follows and then another control byte.
            control, end = data[0], 2 if data[0] & 0x80 else len(data)
            if control & 0x40:
                self._store(data[1:end])
            else:
                for byte in data[1:end]:
                    self._command.append(byte)
                    if len(self._command) > self.ARGUMENTS.get(self._command[0], 0):
                        self._obey(*self._command)
                        self._command = []
            data = data[end:]

    def read(self, count: int) -> bytes:
        if not self._tells_status:
            return b"\xff" * count
        return bytes([0 if self.on else 0x40]) * count

    def frame(self) -> bytes:
        """What the panel shows. Modules are mounted so that commands A1 and C8 put it upright."""
        if not (self.on and self.pump):
            return DARK
        margin = (self.COLUMNS - WIDTH) // 2
        pages = [self.ram[start : start + WIDTH] for start in range(margin, len(self.ram), self.COLUMNS)]
        frame = b"".join(page if self.remapped else page[::-1] for page in pages)
        shift = (self.start_line + self.offset) % HEIGHT
        if self.scans_down and not (shift or self.inverted or self.all_lit or self.rows < HEIGHT):
            return frame
        seen = bytearray(DARK)
        for x in range(WIDTH):
            bits = int.from_bytes(frame[x::WIDTH], "little")
            bits = -1 if self.all_lit else (bits | bits << HEIGHT) >> shift ^ -self.inverted
            bits &= (1 << self.rows) - 1
            if not self.scans_down:
                bits = int(f"{bits:064b}"[::-1], 2)
            seen[x::WIDTH] = bits.to_bytes(8, "little")
        return bytes(seen)

    def _obey(self, command: int, *arguments: int) -> None:
        if command < 0x10:
            self.column = self.column & 0xF0 | command
        elif command < 0x20:
            self.column = self.column & 0x0F | (command & 0x0F) << 4
        elif 0x40 <= command < 0x80:
            self.start_line = command & 0x3F
        elif 0xB0 <= command < 0xB8:
            self.page = command & 7
        elif command & 0xF0 == 0xC0:
            self.scans_down = bool(command & 8)
        elif command == 0x81:
            self.contrast = arguments[0]
        elif command == 0xA8:
            self.rows = (arguments[0] & 0x3F) + 1
        elif command == 0xD3:
            self.offset = arguments[0] & 0x3F
        elif switch := {0xA0: "remapped", 0xA4: "all_lit", 0xA6: "inverted", 0xAE: "on"}.get(command & 0xFE):
            setattr(self, switch, bool(command & 1))

    def _store(self, data: bytes) -> None:
        """Fills the page from the current column. What runs past its end is lost."""
        data = data[: max(0, self.COLUMNS - self.column)]
        start = self.page * self.COLUMNS + self.column
        self.ram[start : start + len(data)] = data
        self.column += len(data)


class SH1106(Oled):
    """132 columns and page addressing only: the SSD1306's other commands are taken for something else."""

    COLUMNS = 132
    ARGUMENTS = Oled.ARGUMENTS | {0xAD: 1}

    def power_up(self) -> None:
        super().power_up()
        self.pump = True

    def _obey(self, command: int, *arguments: int) -> None:
        if command == 0xAD:
            self.pump = bool(arguments[0] & 1)
        else:
            super()._obey(command, *arguments)


class SSD1306(Oled):
    ARGUMENTS = Oled.ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1, 0xAD: 1, 0xA3: 2}
    ARGUMENTS |= {0x26: 6, 0x27: 6, 0x29: 5, 0x2A: 5}  # scrolling, which is not modelled
    HORIZONTAL, VERTICAL, PAGED = range(3)

    def power_up(self) -> None:
        super().power_up()
        self.mode = self.PAGED
        self.columns, self.pages = (0, 127), (0, 7)

    def _obey(self, command: int, *arguments: int) -> None:
        if command == 0x8D:
            self.pump = bool(arguments[0] & 4)
        elif command == 0x20:
            self.mode = arguments[0] & 3
        elif command == 0x21:
            self.columns = (arguments[0] & 127, arguments[1] & 127)
            self.column = self.columns[0]
        elif command == 0x22:
            self.pages = (arguments[0] & 7, arguments[1] & 7)
            self.page = self.pages[0]
        elif self.mode == self.PAGED or not (command < 0x20 or 0xB0 <= command < 0xB8):
            super()._obey(command, *arguments)
            self.column &= 127

    def _store(self, data: bytes) -> None:
        first, last = (0, 127) if self.mode == self.PAGED else self.columns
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
        wraps = self.page >= self.pages[1]
        self.page = self.pages[0] if wraps else self.page + 1
        return wraps
