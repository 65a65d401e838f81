"""Work on hidden dice ends at the same moment whatever it took, even when it overruns."""

from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.tools import bundle

MAIN = """
import time
from device.firmware.game.fixed_time import FixedTime
took = []
for work in (0, 999, 1001, 1999, 2500, 3999):
    began = time.ticks_us()
    with FixedTime(1000):
        time.sleep_us(work)
    took.append(time.ticks_diff(time.ticks_us(), began))
"""


async def test_an_overrun_lasts_until_the_next_doubling():
    module = "device.firmware.game.fixed_time"
    flash = Flash().install(bundle.compiled({module: bundle.sources()[module]}) | {"main.py": MAIN})
    with VirtualBox(flash) as box:
        await box.run(1000)
        assert box.evaluate("took") == [1000, 1000, 2000, 2000, 4000, 4000]
