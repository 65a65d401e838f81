"""The tests in portable/ again, in real MicroPython."""

from pathlib import Path

import pytest

from device.simulator import micropython
from tests.shared_rules.random_games import digest

HERE = Path(__file__).parent
PORTABLE = sorted(HERE.glob("portable/test_*.py"))
DIGESTS = "\nfor seed in range(90): print(digest(seed))"
RUN_TESTS = """
for name in dir(module):
    if name.startswith("test_"):
        getattr(module, name)()
        print(name)
"""


def run(code, **options):
    return micropython.run(code, heap_kb=512, **options).split()


@pytest.mark.parametrize("path", PORTABLE, ids=lambda path: path.stem)
def test_passes_on_micropython(path):
    script = f"from tests.shared_rules.portable import {path.stem} as module" + RUN_TESTS
    assert len(run(script)) == path.read_text("utf-8").count("\ndef test_")


def test_both_pythons_agree_on_every_state_of_random_games():
    script = "from tests.shared_rules.random_games import digest" + DIGESTS
    assert run(script) == [digest(seed) for seed in range(90)]


@pytest.mark.parametrize("game", ["mia", "liars_dice", "common_hand"])
def test_only_the_game_in_play_is_imported(game):
    loaded = run(f"""
import sys
from shared_rules.game_setup import Setup
Setup("{game.replace("_", "-")}", ["", ""], None, 0).start()
print(*sys.modules)
""")
    assert {name.split(".")[2] for name in loaded if name.startswith("shared_rules.games.")} == {game}
