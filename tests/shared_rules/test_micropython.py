"""The tests in portable/ again, in real MicroPython."""

import ast
import re
from pathlib import Path

import pytest

from device.simulator import micropython
from device.tools import bundle
from device.tools.standalone import run_built, write_built
from tests.shared_rules.random_games import digest
from tests.support.paths import ROOT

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


@pytest.fixture(scope="module")
def shrunk(tmp_path_factory):
    """The rules and their tests, as the box's build rewrites, joins and compiles them."""
    root = ROOT
    others = [HERE / "kit.py", HERE / "random_games.py"]
    sources = {name: source for name, source in bundle.sources().items() if name.startswith("shared_rules")}
    for path in [*others, *HERE.glob("portable/*.py")]:
        sources[".".join(path.relative_to(root).with_suffix("").parts)] = path.read_text("utf-8")
    # The tests need what only phones use, too.
    sources = {name: source.replace("@not_on_the_box", "") for name, source in sources.items()}
    # A test looks up wire's names by string, so it stays a module, with its functions in it.
    sources["shared_rules.wire"] = sources["shared_rules.wire"].replace("@seldom", "")
    folder = tmp_path_factory.mktemp("shrunk")
    tests = [name for path in PORTABLE for name in re.findall(r"def (test_\w+)", path.read_text("utf-8"))]
    # A digest holds the names of a table's fields.
    nodes = [node for source in sources.values() for node in ast.walk(ast.parse(source))]
    fields = [
        node.attr for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    ]
    write_built(folder, sources, ["shared_rules.table"], kept=["digest", *tests, *fields])
    return folder


@pytest.mark.parametrize("path", PORTABLE, ids=lambda path: path.stem)
def test_passes_as_shrunk_for_the_box(shrunk, path):
    script = f"module = loader.load_module('tests.shared_rules.portable.{path.stem}')" + RUN_TESTS
    passed = run_built(shrunk, script).split()
    assert len(passed) == path.read_text("utf-8").count("\ndef test_")


def test_the_shrunk_rules_agree_on_every_state_of_random_games_too(shrunk):
    script = "digest = loader.load_module('tests.shared_rules.random_games').digest" + DIGESTS
    assert run_built(shrunk, script).split() == [digest(seed) for seed in range(90)]
