import gc
import weakref

from tests.companion.screens import scenes

# isort: split
from companion.screens.kit import motion
from companion.screens.kit.tidier import Tidier


class Knot:
    def __init__(self):
        self.itself = self


async def test_old_garbage_goes_only_once_the_screen_has_come_to_rest(rig):
    tidier, thresholds = Tidier(), gc.get_threshold()
    tidier.start()
    try:
        knot = Knot()
        gone = weakref.finalize(knot, lambda: None)
        for _ in range(2):
            gc.collect(1)
        del knot
        await scenes.mia_decide(rig)
        assert motion.moving()
        tidier.look()
        tidier.look()
        rig.phone.settle()
        tidier.look()
        assert gone.alive
        tidier.look()
        assert not gone.alive
    finally:
        tidier.stop()
    assert gc.get_threshold() == thresholds
