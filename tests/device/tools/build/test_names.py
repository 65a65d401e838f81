"""Names that share a replacement never meet."""

import ast
import re
import textwrap
from pathlib import Path

import pytest

from device.simulator import micropython
from device.simulator.board import rare_names
from device.tools import bundle
from device.tools.build import built_in, interning, shrink
from device.tools.standalone import run_built, write_built

MANY = 300  # more than there are names free of cost

PROGRAMS = {
    "a subclass in another module, under another name": """
        from house import Base as Parent
        class Child(Parent):
            def __init__(self):
                super().__init__()
                self.second = 2
            def third(self): return 3
        child = Child()
        print(child.first, child.second, child.third(), child.inherited())
    """,
    "an attribute that is given from outside": """
        from house import Base
        base = Base()
        base.given = 7
        base.another = 8
        print(base.first, base.given, base.another, base.inherited())
    """,
    "a method called like one of a built-in type": """
        import io
        class Log:
            def getvalue(self): return "own"
            def partition(self): return "too"
        print(Log().getvalue(), io.StringIO("theirs").getvalue(), Log().partition(), "a.b".partition("."))
    """,
    "a subclass of a built-in type": """
        class Pile(list):
            def top(self): return self[-1]
            def bottom(self): return self[0]
        pile = Pile()
        pile.append(1), pile.extend([2, 3])
        print(pile.top(), pile.bottom(), pile.count(2))
    """,
    "names in strings": """
        from collections import namedtuple
        Pair = namedtuple("Pair", "left right")
        class Thing:
            def __init__(self): self.left, self.lives, self.other = 1, 2, 3
        print(Pair(4, 5).right, Thing().left, getattr(Thing(), "lives"))
        print([name for name in ("abs", "all", "any", "append", "args") if hasattr(Thing(), name)])
    """,
    "globals beside built-in functions": """
        LIMITS = [3]
        def uses(number): return abs(number), all(LIMITS), any(LIMITS), bool(number), bytes(1), chr(65)
        class Thing:
            def one(self): return 1
            def two(self, size=abs(-2), limits=LIMITS): return size, limits
        print(uses(-1), Thing().one(), Thing().two())
    """,
    "a global that a function makes": """
        def first():
            global made
            made = 1
        def second():
            global later
            later = 2
        def show(): print(made)
        first(), second(), show()
    """,
    "an error's kind": """
        class Refusal(Exception): pass
        class Illegal(Refusal): pass
        print(type(Illegal()).__name__, Illegal(1).args)
    """,
    "a module that is worked out, or missing": """
        print(__import__("ra" + "re", None, None, ("",)).answer())
        try:
            __import__("no" + "ne", None, None, ("",))
        except ImportError:
            print("missing")
    """,
    "a swap": """
        low, high = "ä", 2
        low, high = high, (low, 1)
        print(low, high)
    """,
    "more members than free names": "class Wide:\n"
    + "".join(f"    def get{number}(self): return {number}\n" for number in range(MANY))
    + f"print([{', '.join(f'Wide().get{number}()' for number in range(MANY))}])",
}
OTHERS = {
    "house": "class Base:\n    def __init__(self): self.first = 1\n    def inherited(self): return 0\n",
    "rare": "def answer(): return 42\n",
}


@pytest.mark.parametrize("case", PROGRAMS)
def test_it_prints_the_same_before_and_after(tmp_path, case):
    sources = OTHERS | {"play": textwrap.dedent(PROGRAMS[case])}
    for module, source in sources.items():
        (tmp_path / f"{module}.py").write_text(source, encoding="utf-8")
    write_built(tmp_path / "built", sources, ["house"])
    printed = run_built(tmp_path / "built", "loader.load_module('play')")
    assert printed == micropython.run("import play", path=tmp_path) != ""


@pytest.mark.parametrize(
    ("sources", "why"),
    [
        ({"play": "from house import Base\nOther = Base\nclass Child(Other): pass"}, "by its name"),
        ({"play": "class Child(type(1)): pass"}, "by its name"),
        ({"one": "from two import b\na = [b]", "two": "from one import a\nb = [a]"}, "import one another"),
    ],
)
def test_what_it_could_not_follow_is_refused(sources, why):
    with pytest.raises(ValueError, match=why):
        shrink(OTHERS | sources, ["house"])


def test_the_free_names_cost_nothing():
    [compiled] = bundle.compiled({"_": "\n".join(built_in.FREE_OF_COST)}).values()
    assert interning.names_in(compiled) == set()


def test_every_attribute_of_micropythons_types_is_known():
    listed = micropython.run("""
import array, collections, framebuf, hashlib, io, re, select, vfs
for thing in (
    str, bytes, bytearray, list, dict, set, tuple, int, float, memoryview, range(1), OSError(1), property,
    StopIteration(1), (one for one in ()), io.BytesIO, io.StringIO, open("/dev/null"), re.compile("a"),
    re.match("a", "a"), hashlib.sha256, array.array, collections.deque, framebuf.FrameBuffer, select.poll(),
    vfs.VfsLfs2,
):
    print(*[name for name in dir(thing) if name[0] != "_"])
""")
    assert set(listed.split()) <= built_in.ATTRIBUTES


def test_every_method_of_the_simulated_chip_is_known():
    board = Path(rare_names.__file__).parent
    methods = set(re.findall(r'"[A-Z]\w+\.(\w+)":', (board / "rare_names.py").read_text("utf-8")))
    for module in ("machine", "bluetooth", "select"):
        for owner in ast.parse((board / "standins" / f"{module}.py").read_text("utf-8")).body:
            if isinstance(owner, ast.ClassDef):
                methods |= {node.name for node in owner.body if isinstance(node, ast.FunctionDef)}
    assert "gatts_notify" in methods
    assert {name for name in methods if name[0] != "_"} <= built_in.ATTRIBUTES
