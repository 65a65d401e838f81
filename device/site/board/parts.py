"""The page as a board: a canvas for the screen, keys to hold, a loudspeaker and the phone's own motor."""

import page

from device.firmware.board.alarm import Alarm
from device.firmware.board.boards import Board, Chip
from device.firmware.board.buttons import Buttons


class Wasm(Chip):
    name = "WebAssembly"
    sorting_us = 1000
    drawing_us = 2000
    thinking_us = 25_000


class Browser(Board):
    name = "browser"
    chip = Wasm()
    has_radio = has_hood = False
    minus, plus, ok, peek = 0, 1, 2, 3


class _Screen:
    tells_status = True

    def start(self, pages: list[memoryview], contrast: int, turned: bool) -> None:
        page.screen.turn(turned)
        self.contrast(contrast)
        self.show(pages)

    def show(self, pages: list[memoryview], whole: int = 0) -> None:
        page.screen.show("".join([bytes(each).hex() for each in pages]))

    def contrast(self, level: int) -> None:
        page.screen.contrast(level)

    def off(self) -> None:
        page.screen.clear()

    def says_off(self) -> bool:
        return False


class _Motor:
    def value(self, on: int) -> None:
        page.sound.buzz(on)


class _NoHood:
    def value(self) -> int:
        return 0


class _NoBattery:
    def millivolts(self) -> int:
        return 0


class Parts:
    def __init__(self) -> None:
        self.board = Browser()
        self.i2c = None
        self.oled = _Screen()
        self.motor = _Motor()
        self.alarm = Alarm()
        self.buttons = Buttons(self.board, self.alarm)
        self.hood = _NoHood()
        self.battery = _NoBattery()

    def tone(self, hertz: int, loud: bool = True, ms: int = 0) -> None:
        page.sound.tone(hertz, loud)

    def darken(self) -> None:
        self.motor.value(0)
        self.tone(0)
        self.oled.off()

    def report(self) -> list[tuple[str, str]]:
        return [("board", self.board.name)]
