from contextlib import ExitStack
from dataclasses import replace

import pytest

from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.simulator.parts import REFERENCE
from tests.support.programs import DRIVERS, program


@pytest.fixture
def boot():
    """Makes a box whose main.py is these pieces and then an idle loop, and runs it a little."""
    with ExitStack() as boxes:

        async def boot(*pieces, flash=None, ms=500, parts=REFERENCE, board="firebeetle", **options):
            flash = flash or Flash(size=256 * 1024).install(DRIVERS | {"main.py": program(*pieces)})
            box = boxes.enter_context(VirtualBox(flash, parts=replace(parts, board=board), **options))
            await box.air.run(300)
            await box.run(0)  # to its first nap, however long its imports take
            await box.air.run(ms - 300)
            return box

        yield boot
