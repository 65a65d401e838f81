"""Rewrites the box's modules so that they fit its heap, without changing what they do.

Every name that MicroPython loads stays in its heap for good, in pools that double in size, and each global
takes a slot as well. Its own `const()` works within one file only, and doesn't exist in CPython, which
runs the same rules. So types go, constants are written where they are used, private names and parameters
share a few short ones, small modules are joined, and functions that seldom run stay on the flash. Public
attributes and line numbers stay.
"""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from device.tools.build import constants, linking, names, paging, untyping


class Shrunk(NamedTuple):
    sources: dict[str, str]
    pieces: list[linking.Piece]


def shrink(sources: dict[str, str], resident: Sequence[str] = (), apart: Sequence[str] = ()) -> Shrunk:
    """Sources are by module name, and a package's own module is called `package.__init__`.

    The `resident` modules and all that they import are joined, but for those that stay `apart`. With any
    of those, the result needs `device.firmware.loader` for the functions that are marked `seldom`.
    """
    trees = {module: ast.parse(source) for module, source in sources.items()}
    for tree in trees.values():
        untyping.strip(tree)
    constants.inline(trees)
    for tree in trees.values():
        untyping.drop_unused_imports(tree)
    names.shorten_private(trees)
    names.shorten_parameters(trees)
    pieces = linking.link(trees, list(resident), list(apart))
    if pieces:
        paging.page_out(trees, {piece.unit for piece in pieces})
    return Shrunk({module: _on_its_own_lines(tree) for module, tree in trees.items()}, pieces)


def _on_its_own_lines(tree: ast.Module) -> str:
    """Source in which each statement is on the line where it began, so that crash notes can be looked up."""
    text = "\n".join(line for line in ast.unparse(tree).split("\n") if line)
    wanted = {
        new.lineno: old.lineno
        for old, new in zip(_statements(tree), _statements(ast.parse(text)), strict=True)
        if hasattr(old, "lineno")
    }
    lines: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        # One import may have become several, which then share its line.
        if (
            line.lstrip().startswith("from ")
            and number in wanted
            and wanted[number] == wanted.get(number - 1)
        ):
            lines[-1] += "; " + line.strip()
        else:
            lines += [""] * (wanted.get(number, 0) - len(lines) - 1)
            lines.append(line)
    return "\n".join(lines) + "\n"


def _statements(tree: ast.Module) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
