"""The 128 x 64 OLED: an SSD1306 or an SH1106, both written a page (8 rows) at a time.

A failed transfer raises OSError. A set of pages is a number with a bit for each, the top one lowest.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C

WIDTH = 128
PAGES = 8
ALL_PAGES = 0xFF
_ADDRESSES = (0x3C, 0x3D)
_SH1106_MARGIN = 2  # it has 132 columns, with the picture in the middle
_STATUS_OFF = 0x40
_BLOCK = 4  # columns, which are compared at once

# A broken transfer can leave a command waiting for its argument: "do nothing" feeds it.
_COMMANDS_FOLLOW = b"\x00\xe3"
_OFF = b"\xae"
_ON = b"\xaf"
_CONTRAST = 0x81
_PAGE = 0xB0
_HIGH_COLUMN = 0x10
_UPRIGHT = b"\xa1\xc8"  # column 0 on the left, row 0 at the top
_TURNED = b"\xa0\xc0"
_SETUP = (
    b"\xd5\x80\xa8\x3f\xd3\x00\x40"  # clock, 64 rows, no offset, first row
    b"\xda\x12\xa4\xa6"  # interleaved rows, show the RAM, not inverted
)
# Pre-charge, deselect level and charge pump. An SSD1306 also has to be told to address by page.
_SH1106_SETUP = b"\xd9\x22\xdb\x35\xad\x8b"
_SSD1306_SETUP = b"\xd9\xf1\xdb\x30\x8d\x14\x20\x02"
_SH1106_PUMP_OFF = b"\xad\x8a"
_SSD1306_PUMP_OFF = b"\x8d\x10"


def _first_changed_block(blocks: list[tuple[int, memoryview, memoryview]]) -> int:
    for column, new, old in blocks:
        if new != old:
            return column
    return 0


class Oled:
    def __init__(self, i2c: "I2C", sh1106: bool, mounted_turned: bool = False) -> None:
        self._i2c = i2c
        self._sh1106 = sh1106
        self._mounted_turned = mounted_turned
        self._address = _ADDRESSES[0]
        self._parts: list = [None, None]  # of a transfer
        # Three commands that say where (page, low and high half of the column), then "data follows".
        self._head = bytearray(b"\x80\x00\x80\x00\x80\x00\x40")
        self._status = bytearray(1)
        self._shown = [bytearray(WIDTH) for _ in range(PAGES)]
        self._new_page, self._old_page = new, old = memoryview(bytearray(WIDTH)), memoryview(bytearray(WIDTH))
        self._blocks = [(at, new[at : at + _BLOCK], old[at : at + _BLOCK]) for at in range(0, WIDTH, _BLOCK)]
        self._blocks_backwards = self._blocks[::-1]
        self._unsure = True  # of what the panel holds
        self.tells_status = False  # an SSD1306's data sheet doesn't promise that it does

    def off(self) -> None:
        """Dark and drawing next to nothing, at whichever address it is."""
        try:
            self._command(_OFF)
        except OSError:
            self._address = _ADDRESSES[self._address == _ADDRESSES[0]]
            self._command(_OFF)
        self._unsure = True
        self._command(_SH1106_PUMP_OFF if self._sh1106 else _SSD1306_PUMP_OFF)

    def start(self, pages: list[memoryview], contrast: int, turned: bool) -> None:
        """Comes on with this picture, and never with what its memory held. It is harmless when on already."""
        self._command(_SETUP + (_SH1106_SETUP if self._sh1106 else _SSD1306_SETUP))
        self._command(_TURNED if turned != self._mounted_turned else _UPRIGHT)
        self.contrast(contrast)
        self.show(pages, ALL_PAGES)
        said_off = self.says_off()
        self._command(_ON)
        self.tells_status = self.tells_status or (said_off and not self.says_off())

    def says_off(self) -> bool:
        """After a moment without power, it is off and answers all else as if it were on."""
        try:
            self._i2c.readfrom_into(self._address, self._status)
        except OSError:
            return True
        return bool(self._status[0] & _STATUS_OFF)

    def contrast(self, level: int) -> None:
        """From 0 (dim) to 255."""
        self._command(bytes((_CONTRAST, level)))

    def show(self, pages: list[memoryview], whole: int = 0) -> None:
        """Sends what differs from the last picture, and the pages in `whole` whatever they hold.

        So the time that those take is the same for every picture.
        """
        if self._unsure:
            self._command(b"")
            whole = ALL_PAGES
        self._unsure = True  # until every transfer has gone through
        for page in range(PAGES):
            new, old = pages[page], self._shown[page]
            if whole >> page & 1:
                self._send(page, 0, new)
            elif old != new:
                self._new_page[:] = new
                self._old_page[:] = old
                self._send_changes(page)
            old[:] = new
        self._unsure = False

    def _send_changes(self, page: int) -> None:
        start = self._first_change()
        changed = self._new_page[start : self._last_change() + 1]
        self._send(page, start, changed)

    def _first_change(self) -> int:
        column = _first_changed_block(self._blocks)
        while self._new_page[column] == self._old_page[column]:
            column += 1
        return column

    def _last_change(self) -> int:
        column = _first_changed_block(self._blocks_backwards) + _BLOCK - 1
        while self._new_page[column] == self._old_page[column]:
            column -= 1
        return column

    def _send(self, page: int, column: int, data: memoryview) -> None:
        if self._sh1106:
            column += _SH1106_MARGIN
        head = self._head
        head[1] = _PAGE | page
        head[3] = column & 15
        head[5] = _HIGH_COLUMN | column >> 4
        self._write(head, data)

    def _command(self, codes: bytes) -> None:
        self._write(_COMMANDS_FOLLOW, codes)

    def _write(self, head: bytes | bytearray, body: bytes | memoryview) -> None:
        parts = self._parts
        parts[0] = head
        parts[1] = body
        self._i2c.writevto(self._address, parts)
