"""Gives private names and parameters a few short ones to share: _0, _1 and so on."""

import ast
import itertools
import re
from collections.abc import Iterable, Iterator

from device.tools.build.untyping import is_seldom

Trees = dict[str, ast.Module]

# Wherever the grammar holds a name that is defined or used.
_NAME_FIELDS: dict[type[ast.AST], str] = {
    ast.Name: "id",
    ast.Attribute: "attr",
    ast.arg: "arg",
    ast.FunctionDef: "name",
    ast.ClassDef: "name",
    ast.ExceptHandler: "name",
}


def strings_in(trees: Trees) -> set[str]:
    return {node.value for node in _nodes(trees.values()) if _is_string(node)}  # type: ignore[attr-defined]


def shorten_private(trees: Trees) -> None:
    """Modules whose classes inherit from one another get one set of names between them."""
    fixed = _keywords(trees) | _reached_from_outside(trees)
    # The loader finds these by name alone.
    fixed |= {node.name for node in _nodes(trees.values()) if is_seldom(node)}
    # getattr may be given one of these strings, or make a name that begins like it.
    stems = tuple(re.split("[%{]", text)[0] for text in strings_in(trees) if re.match("_[a-zA-Z]", text))
    for family in _families(trees):
        nodes = _nodes(trees[module] for module in family)
        taken = _names(nodes)
        private = [name for name in taken if re.fullmatch("_[a-zA-Z].*", name)]
        free = _short_names(taken)
        _rename(nodes, {old: next(free) for old in private if old not in fixed and not old.startswith(stems)})


def shorten_parameters(trees: Trees) -> None:
    fixed = _keywords(trees) | {"self"}
    for function in _nodes(trees.values()):
        if isinstance(function, ast.FunctionDef | ast.Lambda):
            body = function.body if isinstance(function.body, list) else [function.body]
            inside = [*function.args.args, *_nodes(body)]
            variables = [node for node in inside if not isinstance(node, ast.Attribute)]
            # These bind a name in a way that another scope, or a class's attribute, may see.
            binding = (ast.Global, ast.alias, ast.FunctionDef, ast.ClassDef)
            bound = _names(node for node in variables if isinstance(node, binding))
            if any(isinstance(node, ast.ClassDef) for node in inside):
                continue
            free = _short_names(_names([*variables, *_nodes([function.args])]))
            long = [arg.arg for arg in function.args.args if not re.fullmatch(r"_\d*", arg.arg)]
            _rename(variables, {old: next(free) for old in long if old not in fixed and old not in bound})


def _nodes(trees: Iterable[ast.AST]) -> list[ast.AST]:
    return [node for tree in trees for node in ast.walk(tree)]


def _is_string(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _names(nodes: Iterable[ast.AST]) -> list[str]:
    """Each once, in the order met."""
    found: list[str] = []
    for node in nodes:
        if isinstance(node, ast.Global | ast.Nonlocal):
            found += node.names
        elif isinstance(node, ast.alias):
            found.append(node.asname or node.name)
        elif type(node) in _NAME_FIELDS:
            found.append(getattr(node, _NAME_FIELDS[type(node)]))
    return list(dict.fromkeys(filter(None, found)))


def _rename(nodes: Iterable[ast.AST], new: dict[str, str]) -> None:
    for node in nodes:
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [new.get(name, name) for name in node.names]
        elif field := _NAME_FIELDS.get(type(node)):
            old = getattr(node, field)
            setattr(node, field, new.get(old, old))


def _short_names(taken: list[str]) -> Iterator[str]:
    return (name for name in map("_{}".format, itertools.count()) if name not in taken)


def _keywords(trees: Trees) -> set[str | None]:
    return {node.arg for node in _nodes(trees.values()) if isinstance(node, ast.keyword)}


def _reached_from_outside(trees: Trees) -> set[str]:
    """Names that are imported, or looked up on anything but `self` and `super()`."""
    found = set()
    for node in _nodes(trees.values()):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) not in ("self", "super()"):
            found.add(node.attr)
        elif isinstance(node, ast.alias):
            found |= {node.name, node.asname or node.name}
    return found


def _families(trees: Trees) -> list[list[str]]:
    """A base class is known by its name alone, which may join more modules than need be, and never fewer."""
    families: list[tuple[list[str], set[str]]] = []  # modules, and the classes that join them
    nodes = _nodes(trees.values())
    bases = {name for node in nodes if isinstance(node, ast.ClassDef) for name in _names(_nodes(node.bases))}
    bases |= {node.name for node in nodes if isinstance(node, ast.alias) and node.asname in bases}
    for module, tree in trees.items():
        modules, classes = [module], _class_names(tree) & bases
        for other in [family for family in families if family[1] & classes]:
            families.remove(other)
            modules, classes = other[0] + modules, other[1] | classes
        families.append((modules, classes))
    return [modules for modules, _ in families]


def _class_names(tree: ast.Module) -> set[str]:
    """Of the classes that it defines or inherits from."""
    found = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            found |= {node.name, *_names(_nodes(node.bases))}
        elif isinstance(node, ast.alias) and node.asname:
            found.add(node.name)
    return found
