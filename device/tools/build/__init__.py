"""Rewrites the box's modules so that they fit its heap, without changing what they do.

Every name that MicroPython loads stays in its heap for good, in pools that double in size, and each global
takes a slot as well. Its own `const()` works within one file only, and doesn't exist in CPython, which
runs the same rules. So types go, constants are written where they are used, small modules are joined,
functions that seldom run stay on the flash, and the whole program shares a few names. Line numbers stay.
"""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from device.tools.build import constants, importing, linking, names, paging, trimming, untyping, writing
from device.tools.build.scopes import nodes_in


class Shrunk(NamedTuple):
    sources: dict[str, str]  # by module, or by MODULE:KEY for what is marked `seldom`
    pieces: list[linking.Piece]
    names: dict[str, str]  # the new by the old
    classes: list[str]  # by their old names


def shrink(
    sources: dict[str, str],
    resident: Sequence[str] = (),
    apart: Sequence[str] = (),
    kept: Sequence[str] = (),
    first: Sequence[str] = (),
) -> Shrunk:
    """Sources are by module name, and a package's own module is called `package.__init__`.

    The `resident` modules and all that they import are joined, but for those that stay `apart`. Those
    that come `first` get a unit to themselves. The result is then one program, which needs
    `device.firmware.loader`, and only the names that are `kept` can be relied on from outside. With nothing
    resident, modules and names stay as they are.
    """
    trees = {module: ast.parse(source) for module, source in sources.items()}
    for tree in trees.values():
        untyping.strip(tree)
    constants.inline(trees)
    for tree in trees.values():
        untyping.drop_unused_imports(tree)
    if not resident:
        return Shrunk({module: writing.source(tree) for module, tree in trees.items()}, [], {}, [])

    pieces = linking.link(trees, list(first), list(resident), list(apart))
    units = {piece.unit for piece in pieces}
    trimming.inline_accessors(trees, units)
    trimming.drop_unused(trees, units)
    classes = sorted({node.name for node in nodes_in(trees) if isinstance(node, ast.ClassDef)})
    shortening = names.Shortening(trees, [*kept, *paging.LOADERS_NAMES, importing.LOAD_MODULE])
    paging.page_out(trees, units)
    importing.through_the_loader(trees, units)
    trimming.merge_imports(trees, units)
    trimming.forget_class_names(trees)
    new = shortening.apply(trees)
    shrunk = {}
    for module, tree in trees.items():
        owner, colon, key = module.partition(":")
        shrunk[owner + colon + new.get(key, key)] = writing.source(tree)
    return Shrunk(shrunk, pieces, new, classes)
