"""What is marked `seldom` leaves its module, and still does the same."""

import textwrap

import pytest

from device.simulator import micropython
from device.tools import bundle
from device.tools.build import interning, shrink
from device.tools.standalone import run_built, write_built

HOUSE = """
    from marks import seldom
    RULES = [1, 2]

    @seldom
    def double(number, times=2):
        return number * times + len(RULES)

    @seldom
    class Question:
        def answer(self):
            return double(20)

    class Table:
        def __init__(self):
            self._lives = 3

        @seldom
        def _spare(self):
            return self._lives - 1

        @seldom
        def rematch(self, more=0):
            return self._spare() + more

    class Mia(Table):
        def later(self):
            return self.rematch
"""
PLAY = """
    from house import Mia, Question

    def lazily():
        from house import double as twice
        return twice(5, times=3)

    print(Mia().rematch(more=1), Mia().later()(), Question().answer(), lazily(), hasattr(Mia(), "nothing"))
"""
MARKS = "def seldom(definition):\n    return definition\n"


def sources(house=HOUSE):
    return {"house": textwrap.dedent(house), "play": textwrap.dedent(PLAY), "marks": MARKS}


def printed(folder, files):
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return micropython.run("import play", path=folder)


def test_micropython_prints_the_same_before_and_after(tmp_path):
    plain = {f"{name}.py": source.encode() for name, source in sources().items()}
    assert printed(tmp_path / "plain", plain) == "3 2 42 17 False\n"

    shrunk = write_built(tmp_path / "paged", sources(), ["house"])
    assert "times" not in shrunk.sources["unit0"]
    assert sum(module.startswith("unit0:") for module in shrunk.sources) == 4
    assert run_built(tmp_path / "paged", "loader.load_module('play')") == "3 2 42 17 False\n"


@pytest.mark.parametrize(
    ("more", "why"),
    [
        ("class Other:\n    @seldom\n    def rematch(self): pass", "two methods"),
        ("class Other(Mia):\n    @seldom\n    def later(self): pass", "inheritance"),
        ("class Other(Mia):\n    def rematch(self): super().rematch()", "inheritance"),
        ("class Other:\n    @seldom\n    def __init__(self): pass", "inheritance"),
        ("class Other(Mia):\n    @seldom\n    def again(self): super().later()", "uses super"),
        ("_count = 0\n@seldom\ndef count():\n    global _count\n    _count += 1\ncount()", "a variable"),
        ("double = None", "nothing may be assigned"),
    ],
)
def test_what_it_would_change_is_refused(more, why):
    with pytest.raises(ValueError, match=why):
        shrink(sources(textwrap.dedent(HOUSE) + more), ["house"])


def test_names_are_added_to_a_compiled_module_that_still_runs(tmp_path):
    [plain] = bundle.compiled({"play": "print('rolled')"}).values()
    names = {b"name-%d" % number for number in range(200)} | {b"long" * 40}
    fuller = interning.with_names(plain, names)
    assert interning.names_in(fuller) == interning.names_in(plain) | names
    assert printed(tmp_path / "fuller", {"play.mpy": fuller}) == "rolled\n"
