"""A sample of screens, or with --long every one in every language and size. And the checks can fail."""

import pytest

from tests.companion.screens.faults import faults
from tests.companion.screens.gallery import SCENES, visit
from tests.companion.screens.rig import SIZES

# isort: split
from companion.screens.kit import Button, Column, Page, Row, Text, tall, theme, wide
from companion.words import LANGUAGES

# The most crowded of each kind of page.
SAMPLE = (
    "every-mark",
    "after-a-peek-ten",
    "told-hands",
    "middle-ten",
    "shown-fifty",
    "reveal-fifty",
    "setup-ten",
    "stopped-with-nine-paying",
)


def pytest_generate_tests(metafunc):
    if "scene" in metafunc.fixturenames:
        metafunc.parametrize("scene", SCENES if metafunc.config.getoption("--long") else SAMPLE)


async def test_nothing_is_cut_off_too_small_or_too_faint(scene, tmp_path, long):
    sizes, languages = (SIZES, LANGUAGES) if long else (("small", "sideways"), ("de",))
    found = []
    async for rig, size, language in visit(scene, tmp_path, sizes, languages):
        # Colours don't change with the language, and German's long words cover the most background.
        found += [f"{size} {language}: {fault}" for fault in faults(rig, contrast=language == "de")]
    assert not found


PLANTED = {
    "is cut off": lambda: Text("Donaudampfschifffahrtsgesellschaft", **wide(60), **tall(16)),
    "is broken in a word": lambda: Button("narrow", "Liebeserklärung", print, **wide(60)),
    "sticks out": lambda: Row(Text("far right", align="right", **wide(900))),
    "runs into": lambda: Column(Text("one", **tall(30)), Text("two", **tall(30)), gap=-30),
    "is only 40.0": lambda: Button("small", "OK", print, **wide(40)),
    "is off the screen": lambda: Row(Button("long", "", print, **wide(400))),
    "overlaps": lambda: Column(Button("one", "", print), Button("two", "", print), gap=-20),
    "has a contrast of 1.6": lambda: Text("faint", color=theme.RAISED),
}


@pytest.mark.parametrize("fault", PLANTED)
async def test_a_planted_fault_is_found(rig, fault):
    class Faulty(Page):
        def build(self):
            return PLANTED[fault]()

    rig.phone.stage.open(Faulty(rig.phone.stage))
    rig.phone.settle()
    assert [each for each in faults(rig) if fault in each]
