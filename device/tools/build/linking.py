"""Joins modules that are always loaded into a few larger ones, as each module costs about 400 bytes of heap.

What a joined module defines gets a name that is unique in the whole program, and every import of it is
rewritten. So it can be reached by `from ... import` only, and not by a string.
"""

import ast
from collections import Counter
from importlib.util import resolve_name
from typing import NamedTuple

from device.tools.build import built_in, scopes
from device.tools.build.scopes import Trees

# While a module loads, each of its functions has a record that then becomes a gap in the heap. Only later
# modules can fill those, so none may be too large.
_MOST_NODES = 7500


class Piece(NamedTuple):
    """A module's place in a joined one."""

    unit: str
    lines_before: int
    module: str


def link(trees: Trees, first: list[str], roots: list[str], apart: list[str]) -> list[Piece]:
    """Joins the roots and all that they import at their top, except what is to stay `apart`."""
    for module, tree in trees.items():
        _make_imports_absolute(module, tree)
    early = set(_in_load_order(trees, first))
    pieces = _plan(
        trees, [module for module in _in_load_order(trees, first + roots) if module not in apart], early
    )
    units = {piece.module: piece.unit for piece in pieces}
    for module in units:
        # Other modules get a copy of each variable, which would not follow a change.
        for node in ast.walk(trees[module]):
            if isinstance(node, ast.Global) and not all(name.startswith("_") for name in node.names):
                raise ValueError(f"{module} changes a public variable, so it has to stay apart")
    unique = _unique_names(trees, list(units))
    for module, tree in trees.items():
        _Relinker(module, tree, units, unique).visit(tree)
    for piece in pieces:
        tree = ast.increment_lineno(trees.pop(piece.module), piece.lines_before)
        trees.setdefault(piece.unit, ast.Module([], [])).body += tree.body
    return pieces


def _make_imports_absolute(module: str, tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            node.module = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            node.level = 0


def _in_load_order(trees: Trees, roots: list[str]) -> list[str]:
    order: list[str] = []

    def visit(module: str) -> None:
        if f"{module}.__init__" in trees:
            # A folder is a package even without it.
            trees[module] = trees.pop(f"{module}.__init__")
        if module in trees and module not in order:
            for node in trees[module].body:
                if isinstance(node, ast.ImportFrom):
                    for imported in (node.module or "", *(f"{node.module}.{one.name}" for one in node.names)):
                        visit(imported)
            order.append(module)

    for root in roots:
        visit(root)
    return order


def _plan(trees: Trees, modules: list[str], early: set[str]) -> list[Piece]:
    pieces: list[Piece] = []
    unit = nodes = lines = 0
    for module in modules:
        inside = list(ast.walk(trees[module]))
        if nodes and (
            nodes + len(inside) > _MOST_NODES or (pieces[-1].module in early and module not in early)
        ):
            unit, nodes, lines = unit + 1, 0, 0
        pieces.append(Piece(f"unit{unit}", lines, module))
        nodes += len(inside)
        lines += max(getattr(node, "lineno", 0) for node in inside)
    return pieces


def _unique_names(trees: Trees, joined: list[str]) -> dict[tuple[str, str], str]:
    """Each keeps its name if nothing else has it."""
    bindings = Counter(name for tree in trees.values() for name in scopes.all_bound(tree, imports=False))
    foreign = {
        (alias.asname or alias.name)
        for tree in trees.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
        if alias.asname or getattr(node, "module", None) not in joined
    }
    taken = foreign | {name for name, count in bindings.items() if count > 1} | built_in.GLOBALS
    unique: dict[tuple[str, str], str] = {}
    for module in joined:
        for name in sorted(scopes.bound_in(trees[module], imports=False)):
            unique[module, name] = f"{name}_{len(unique)}_" if name in taken else name
    return unique


class _Relinker(scopes.ScopedTransformer):
    def __init__(
        self, module: str, tree: ast.Module, units: dict[str, str], unique: dict[tuple[str, str], str]
    ) -> None:
        super().__init__()
        self._module, self._units, self._unique = module, units, unique
        # By what this module's top level calls them.
        self._names = {name: new for (owner, name), new in unique.items() if owner == module}
        self._modules: dict[str, str] = {}
        for node in tree.body:
            for alias in node.names if isinstance(node, ast.ImportFrom) else []:
                source, local = getattr(node, "module", ""), alias.asname or alias.name
                if f"{source}.{alias.name}" in units:
                    self._modules[local] = f"{source}.{alias.name}"
                elif source in units:
                    self._names[local] = unique[source, alias.name]
        self._attributes = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]

    def visit_Import(self, node: ast.Import) -> ast.AST:
        for alias in node.names:
            if alias.name in self._units:
                raise ValueError(f"{self._module}: use `from ... import` for {alias.name}")
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        source = node.module or ""
        imports: list[tuple[str, str, str | None]] = []  # from, import, as
        for alias in node.names:
            local, inner = alias.asname or alias.name, f"{source}.{alias.name}"
            if inner in self._units:
                if self.inside_a_function():
                    raise ValueError(f"{self._module}: import from {inner} by name, or at the top")
                used = {one.attr for one in self._attributes if ast.unparse(one.value) == local}
                known = sorted(name for name in used if (inner, name) in self._unique)
                imports += [(self._units[inner], self._unique[inner, name], None) for name in known]
            elif source in self._units:
                as_name = local if self.inside_a_function() else None
                imports.append((self._units[source], self._unique[source, alias.name], as_name))
            else:
                imports.append((source, alias.name, alias.asname))
        return [
            ast.copy_location(ast.ImportFrom(unit, [ast.alias(name, as_name)], 0), node)
            for unit, name, as_name in imports
            if unit != self._units.get(self._module)
        ] or [ast.Pass()]

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = node.value
        if isinstance(owner, ast.Name) and owner.id in self._modules and self.is_global(owner.id):
            if not isinstance(node.ctx, ast.Load):
                raise ValueError(f"{self._module} line {node.lineno} assigns to another module's variable")
            return ast.copy_location(
                ast.Name(self._unique[self._modules[owner.id], node.attr], node.ctx), node
            )
        return self.generic_visit(node)

    def rename(self, name: str) -> str:
        if name in self._modules:
            raise ValueError(f"{self._module} uses the module {name} itself, which is joined to others")
        return self._names.get(name, name)
