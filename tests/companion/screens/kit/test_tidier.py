import gc
import weakref

from tests.companion.screens import scenes

# isort: split
from companion.screens.kit import motion
from companion.screens.kit.idle_collector import IdleCollector


class Knot:
    def __init__(self):
        self.itself = self


async def test_old_garbage_goes_only_once_the_screen_has_come_to_rest(rig):
    idle_collector, thresholds = IdleCollector(), gc.get_threshold()
    idle_collector.start()
    try:
        knot = Knot()
        gone = weakref.finalize(knot, lambda: None)
        for _ in range(2):
            gc.collect(1)
        del knot
        await scenes.mia_decide(rig)
        assert motion.moving()
        idle_collector.look()
        idle_collector.look()
        rig.phone.settle()
        idle_collector.look()
        assert gone.alive
        idle_collector.look()
        assert not gone.alive
    finally:
        idle_collector.stop()
    assert gc.get_threshold() == thresholds
