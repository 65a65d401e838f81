import gc

import pytest

from tests.companion.screens.rig import Rig


@pytest.fixture
async def rig(tmp_path):
    rig = Rig(tmp_path)
    yield rig
    await rig.phone.hosting.close()
    rig.close()


@pytest.fixture(autouse=True, scope="module")
def _short_collections():
    """Widgets make much garbage, and each collection would otherwise go through all that is imported."""
    gc.collect()
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.fixture(autouse=True)
def _no_collections_meanwhile():
    """A widget is some 200 objects, and collecting as they are made would take a third of a test's time."""
    gc.disable()
    yield
    gc.enable()
