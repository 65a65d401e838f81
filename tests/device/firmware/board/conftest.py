"""A virtual box whose firmware is only the drivers, and a main.py that runs what a test tells it to."""

import pytest

from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.simulator.parts import Parts
from device.tools import bundle

MAIN = """
import time
from machine import I2C, Pin
from device.firmware.board import sensor
from device.firmware.board.oled import Oled
from device.firmware.ui.input.shake import Shake

i2c = I2C(0, scl=Pin(22), sda=Pin(21), freq=400000)
jobs, answers = [], []
def pages(frame):
    return [memoryview(frame)[at : at + 128] for at in range(0, 1024, 128)]
while True:
    time.sleep_ms(5)
    if jobs:
        answer = None
        try:
            exec(jobs.pop())
        except OSError:
            answer = "OSError"
        answers.append(answer)
"""


class Bench:
    def __init__(self, box):
        self.box = box

    async def do(self, code):
        """Runs statements in the box, on its clock, and returns their `answer` or "OSError"."""
        self.box.evaluate(f"jobs.append({code!r})")
        await self.box.until(lambda: self.box.evaluate("len(answers)"))
        return self.box.evaluate("answers.pop()")


@pytest.fixture(scope="session")
def drivers_flash():
    wanted = ("device.firmware.board.", "device.firmware.ui.input.shake")
    sources = {name: source for name, source in bundle.sources().items() if name.startswith(wanted)}
    files = bundle.compiled(sources)
    return Flash().install(files | {"main.py": MAIN})


@pytest.fixture
def bench_with(drivers_flash):
    boxes = []

    async def make(**parts):
        boxes.append(box := VirtualBox(drivers_flash.copy(), parts=Parts(board="devkit", **parts)))
        await box.run(1000)
        return Bench(box)

    yield make
    for box in boxes:
        box.close()
