import ast
import functools
import textwrap

import pytest

from device.simulator import micropython
from device.tools import bundle
from device.tools.build import shrink
from device.tools.standalone import run_built, write_built

SOURCES = {
    "game.__init__": """
        SIDES = 6
        def sides(): return SIDES
    """,
    "game.pins": """
        SDA = 21
        SPARE = (4, 5)
    """,
    "game.rules": """
        from . import SIDES
        from .pins import SDA
        LOSS = -2
        ROOM = 128 - 6
        WORD = "mia"
        PRESETS = (("mia", (("pass", True),)), ("meyer", ()))
        SHARED = b"\\1\\2"
        ORDER = [3, 1]
        def top(): return SIDES * 11, SHARED[0], SDA
        def parse(text, error=None):
            try:
                return int(text)
            except ValueError as error:
                return type(error).__name__
        def _helper(): return _CACHE
        _CACHE = [9]
        def score(high: int, low: int = 1, *rest: int) -> int: return high * 10 + low + sum(rest)
        def counter(count):
            def step(by):
                nonlocal count
                count += by
                return count
            return step
        def nested(dice, _0):
            return [(lambda face, dice=dice: face + len(dice) + _0)(die) for die in dice]
        class Table:
            LIVES = 3
            turn: int
            def __init__(self, seat: "int") -> None: self._seat: int = seat
            def rank(self, claim): raise NotImplementedError
            def beats(self, claim): return self.rank(claim) > self._seat
        class Mia(Table):
            LIVES = 6
            def rank(self, claim): return claim + self._bonus()
            def _bonus(self): return 0
            def on_roll(self): return "rolled"
            def _on_lift(self): return "lifted"
            def on(self, kind): return getattr(self, "on_" + kind, None) or getattr(self, "_on_%s" % kind)
            def peek(self): return _helper()
    """,
    "game.house": """
        from game import rules
        from game.rules import score
        def step(by): return score(by)
        class Meyer(rules.Mia):
            first = score(1)
            def _bonus(self): return 100 + self._seat
            def step(self, score=score(1)):
                return [each(score * 2) for each in [step for step in (step, abs)]]
        def fail():
            '''Two lines
            of words.'''
            raise KeyError
    """,
    "play": """
        from game import sides
        from game import rules as r
        from game.house import Meyer, fail
        from game.rules import LOSS, WORD as NAME, Table
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            from typing import Any
        _LEFT = r.ROOM - 13
        def main(table: "Table | Any" = None):
            from game.rules import ROOM
            r.ORDER.append(2)
            step = r.counter(5)
            print(LOSS ** 2, -LOSS, NAME.upper(), ROOM, _LEFT, r.PRESETS[0], r.SHARED)
            print(r.top(), r.score(5, low=4), r.score(6, 2, 100), step(1), step(2), r.nested([1, 2], 10))
            print(r.Mia(2).beats(3), r.Mia.LIVES, r.ORDER, sides())
            print(r.parse("x"), r.Mia(0).on("roll")(), r.Mia(0).on("lift")(), r.Mia(0).peek())
            print(Meyer(2).rank(3), Meyer.first, Meyer(0).step())
        main()
    """,
}
SOURCES = {name: textwrap.dedent(source) for name, source in SOURCES.items()}
PRINTED = """\
4 2 MIA 122 109 ('mia', (('pass', True),)) b'\\x01\\x02'
(66, 1, 21) 54 162 6 8 [13, 14]
True 6 [3, 1, 2] 6
ValueError rolled lifted [9]
105 11 [221, 22]
"""


def printed(folder, files):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return micropython.run("import play", path=folder)


def names(module):
    nodes = ast.walk(ast.parse(shrink(SOURCES).sources[module]))
    return {getattr(node, field, None) for node in nodes for field in ("id", "attr", "name", "arg")}


def test_micropython_prints_the_same_before_and_after(tmp_path):
    plain = {name.replace(".", "/") + ".py": source.encode() for name, source in SOURCES.items()}
    assert printed(tmp_path / "plain", plain) == PRINTED
    assert printed(tmp_path / "shrunk", bundle.compiled(shrink(SOURCES).sources)) == PRINTED
    joined = write_built(tmp_path / "joined", SOURCES, ["game.house"])
    assert [piece.module for piece in joined.pieces] == ["game", "game.rules", "game.house"]
    assert run_built(tmp_path / "joined", "loader.load_module('play')") == PRINTED


@functools.cache
def lines_that_return(source):
    return {node.lineno for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Return)}


def test_each_statement_keeps_its_line_in_its_module_or_its_piece_of_a_unit():
    original = bundle.sources()
    sources, pieces, *_ = bundle.shrunk_firmware(original)
    assert 5 < len(pieces) < len(original)
    checked = 0
    for name, text in sources.items():
        unit = name.partition(":")[0]
        places = [(piece.lines_before, piece.module) for piece in pieces if piece.unit == unit] or [(0, unit)]
        for line in lines_that_return(text):
            lines_before, module = max(place for place in places if place[0] < line)
            source = original.get(module) or original[f"{module}.__init__"]
            assert line - lines_before in lines_that_return(source), (module, line - lines_before)
            checked += 1
    assert checked > 400


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("from game import rules\ndef lift(): return rules", "uses the module rules itself"),
        ("from game import rules\ndef lift(): rules.top = 1", "another module's variable"),
        ("def top(): pass\nclass Cheat:\n    top = top", "the class's or the module's"),
        ("count = 0\ndef lift():\n    global count\n    count = 1", "has to stay apart"),
    ],
)
def test_what_joining_would_change_is_refused(source, why):
    with pytest.raises(ValueError, match=why):
        shrink(SOURCES | {"cheat": source}, ["cheat"])


def test_numbers_and_strings_leave_no_name_behind():
    assert not {"LOSS", "ROOM", "WORD", "NAME", "_LEFT", "SIDES", "SDA"} & (
        names("play") | names("game.rules")
    )


def test_a_tuple_moves_to_its_only_user():
    shrunk = shrink(SOURCES).sources
    assert "meyer" in shrunk["play"]
    assert "meyer" not in shrunk["game.rules"]


def test_what_is_shared_or_changeable_stays():
    assert {"SHARED", "ORDER", "LIVES"} <= names("game.rules")


def test_a_file_of_constants_stays_whole():
    assert names("game.pins") >= {"SDA", "SPARE"}


def test_unused_imports_and_types_go():
    assert not {"NotImplementedError", "turn"} & names("game.rules")
    assert not {"Any", "Table", "TYPE_CHECKING"} & names("play")


def test_names_are_shortened_unless_a_call_or_a_string_may_reach_them():
    shortened = shrink(SOURCES, ["game.house"]).names.keys()
    assert {"high", "claim", "beats", "_seat", "_helper", "Mia"} <= shortened
    assert not {"low", "self", "on_roll", "_on_lift"} & shortened


@pytest.mark.parametrize(
    "source",
    [
        "LIMIT = 1\ndef lift():\n    global LIMIT\n    LIMIT = 2",
        "LIMIT = 1\nLIMIT = 2\ndef lift(): pass",
        "from game import rules\ndef lift(): rules.ROOM += 1",
    ],
)
def test_a_constant_that_changes_is_refused(source):
    with pytest.raises(ValueError, match="looks like a constant, but line"):
        shrink(SOURCES | {"cheat": source})
