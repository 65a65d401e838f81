"""What is trimmed away isn't missed."""

import textwrap

from device.simulator import micropython
from device.tools import bundle
from device.tools.build import interning
from device.tools.standalone import run_built, write_built

MOVES = """
    STEP = [2]
    UNREAD = [1234]
    NOISY = [print("loaded")]
    def kind_of(move): return move[0]
    def less(number): return 100 - number
    def twice(number): return number + number
    def stepped(number): return number + STEP[0]
    def passed_on(move): return move[1:]
    def replaced(move): return move[1]
    def unused(): return 4321
    replaced = (lambda original: lambda move: -original(move))(replaced)
"""
PLAY = """
    from moves import kind_of, less, passed_on, replaced, stepped, twice
    pile = [1, 2, 3]
    print(kind_of([7] + pile), kind_of(*[pile]), less(3 - 1) * 2, twice(pile.pop()))
    print(stepped(1), replaced(pile), list(map(passed_on, ["ab"])), passed_on(move="cd"))
"""
SOURCES = {"moves": textwrap.dedent(MOVES), "play": textwrap.dedent(PLAY)}


def test_it_prints_the_same_with_accessors_inlined_and_the_unused_gone(tmp_path):
    for module, source in SOURCES.items():
        (tmp_path / f"{module}.py").write_text(source, encoding="utf-8")
    shrunk = write_built(tmp_path / "built", SOURCES, ["moves"])
    assert "(100 - (3 - 1)) * 2" in shrunk.sources["play"]
    assert not any(gone in shrunk.sources["unit0"] for gone in ("100 -", "1234", "4321"))
    printed = run_built(tmp_path / "built", "loader.load_module('play')")
    assert printed == micropython.run("import play", path=tmp_path)


def test_a_long_string_becomes_a_name():
    source = "print('longer than ten bytes')"
    [compiled] = bundle.compiled({"_": source}).values()
    assert interning.names_in(compiled) == set()
    assert interning.names_in(interning.with_its_strings(compiled, source)) == {b"longer than ten bytes"}
