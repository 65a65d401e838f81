"""Gives the whole program a few names to share, most of which MicroPython has in its ROM.

A name is replaced by the same one wherever it stands. Two get the same replacement only if they never meet:
in one function, among one module's globals, or in one class and those that it inherits from.
"""

import ast
import itertools
import keyword
import re
import string
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeGuard

from device.tools.build import built_in, scopes
from device.tools.build.scopes import Trees, nodes_in
from device.tools.build.untyping import is_seldom

# Wherever the grammar holds a name that is defined or used, but for imports and `global`.
_NAME_FIELDS: dict[type[ast.AST], str] = {
    ast.Name: "id",
    ast.Attribute: "attr",
    ast.arg: "arg",
    ast.FunctionDef: "name",
    ast.ClassDef: "name",
    ast.ExceptHandler: "name",
}
_WORD = r"[A-Za-z_]\w*"


def strings_in(trees: Trees) -> set[str]:
    constants = (node.value for node in nodes_in(trees) if isinstance(node, ast.Constant))
    return {value for value in constants if isinstance(value, str)}


def cheapest() -> Iterator[str]:
    """Names without end."""
    yield from built_in.FREE_OF_COST
    for length in itertools.count(1):
        for name in map("".join, itertools.product(string.ascii_letters, repeat=length)):
            if not keyword.iskeyword(name) and name not in built_in.FREE_OF_COST:
                yield name


class Shortening:
    """It studies the classes while they are whole, before any method is paged out."""

    def __init__(self, trees: Trees, kept: Iterable[str]) -> None:
        """Code from outside may use the names that are `kept`."""
        nodes = nodes_in(trees)
        classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
        strings = strings_in(trees)
        # getattr or namedtuple may be given one of these.
        self._in_strings = {
            word for text in strings if _lists_names(text) for word in re.findall(_WORD, text)
        }
        self._stems = tuple(
            stem for text in strings for stem in re.findall(r"^(_?[a-zA-Z]\w*_)(?:$|[%{])", text)
        )
        self._kept = {"self", *kept} | self._in_strings | _foreign(trees)
        self._groups = [
            {node.name for node in classes},  # so that a class can be told by its name
            {node.name for owner in classes for node in owner.body if is_seldom(node)},  # and found by it
        ]
        # Which class such an attribute is given to can't be told.
        from_outside = {node.attr for node in nodes if _is_stored_from_outside(node)}
        self._groups += [scopes.bound_in(tree) | from_outside for tree in trees.values()]
        family = _Family(nodes)
        for owner in classes:
            ancestors, foreign_bases = family.of(owner)
            members = from_outside.union(*map(_members, ancestors))
            self._groups.append(members | built_in.ATTRIBUTES if foreign_bases else members)
            if any(base.endswith(("Exception", "Error")) for base in foreign_bases):
                self._kept.add(owner.name)  # for crash notes
        self._own_attributes = set().union(*map(_members, classes), *map(scopes.bound_in, trees.values()))

    def apply(self, trees: Trees) -> dict[str, str]:
        """Returns the new names, by the old."""
        nodes = nodes_in(trees)
        attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        kept = self._kept | (attributes - self._own_attributes) | (attributes & built_in.ATTRIBUTES)
        kept |= self._own_attributes & built_in.ATTRIBUTES
        kept |= {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
        names = set().union(*map(_names, nodes))
        kept |= {name for name in names if name.startswith(("__", *self._stems)) or name in built_in.GLOBALS}
        groups = list(self._groups)
        for tree in trees.values():
            variables = _variables(tree)
            groups.append(scopes.bound_in(tree) | _declared_global(tree) | variables & kept)
            groups += [_variables(node) for node in ast.walk(tree) if isinstance(node, scopes.FUNCTIONS)]
        new = self._choose(names - kept, groups)
        for node in nodes:
            _rename(node, new)
        return new

    def _choose(self, names: set[str], groups: list[set[str]]) -> dict[str, str]:
        """Each gets the cheapest name that is still free in all its groups, the hardest to place first."""
        taken_around: dict[str, list[set[str]]] = defaultdict(list)
        neighbours: dict[str, int] = defaultdict(int)
        for group in groups:
            taken = group - names
            for name in group & names:
                taken_around[name].append(taken)
                neighbours[name] += len(group)
        new = {}
        for name in sorted(names, key=lambda name: (-neighbours[name], name)):
            barred = self._in_strings.union(*taken_around[name])
            new[name] = next(short for short in cheapest() if short not in barred)
            for taken in taken_around[name]:
                taken.add(new[name])
        return new


class _Family:
    """A base class is known by its name alone, which may find too many ancestors, and never too few."""

    def __init__(self, nodes: list[ast.AST]) -> None:
        self._classes: dict[str, list[ast.ClassDef]] = defaultdict(list)
        self._aliases: dict[str, set[str]] = defaultdict(set)
        self._variables = set()
        for node in nodes:
            if isinstance(node, ast.ClassDef):
                self._classes[node.name].append(node)
            elif isinstance(node, ast.alias) and node.asname:
                self._aliases[node.asname].add(node.name)
            elif isinstance(node, ast.arg):
                self._variables.add(node.arg)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self._variables.add(node.id)

    def of(self, owner: ast.ClassDef) -> tuple[list[ast.ClassDef], set[str]]:
        """It and its ancestors, and the names of those bases that aren't the program's own."""
        ancestors, foreign = [owner], set()
        for ancestor in ancestors:
            for base in ancestor.bases:
                if not isinstance(base, ast.Name | ast.Attribute) or _names(base) & self._variables:
                    raise ValueError(f"{ancestor.name} has to inherit from a class by its name")
                [name] = _names(base)
                found = [one for each in (name, *self._aliases[name]) for one in self._classes[each]]
                ancestors += [one for one in found if one not in ancestors]
                if not found:
                    foreign.add(name)
        return ancestors, foreign


def _lists_names(text: str) -> bool:
    return bool(re.fullmatch(f"{_WORD}(,? {_WORD})*", text))


def _is_self(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and node.id == "self"


def _is_stored_from_outside(node: ast.AST) -> TypeGuard[ast.Attribute]:
    return isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load) and not _is_self(node.value)


def _members(owner: ast.ClassDef) -> set[str]:
    """With the globals that its body reads, which a member could hide."""
    on_self = {
        node.attr for node in ast.walk(owner) if isinstance(node, ast.Attribute) and _is_self(node.value)
    }
    found = on_self | scopes.bound_in(owner)
    for line in owner.body:
        is_method = isinstance(line, ast.FunctionDef)
        parts = [*line.decorator_list, *line.args.defaults, *line.args.kw_defaults] if is_method else [line]  # type: ignore[attr-defined]
        found = found.union(*(_variables(part) for part in parts if part))
    return found


def _foreign(trees: Trees) -> set[str]:
    """What is taken from modules that aren't the program's own, and what modules are called."""
    found = {part for module in trees for part in module.split(".")[:1]}
    packages = set(found)
    for tree in trees.values():
        imported = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                imported |= {alias.asname or alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and (node.module or "").partition(".")[0] not in packages:
                imported |= {name for alias in node.names for name in _names(alias)}
        found |= imported
        for node in ast.walk(tree):
            if (
                isinstance(node, ast.Attribute)
                and isinstance(node.value, ast.Name)
                and node.value.id in imported
            ):
                found.add(node.attr)
    return found


def _names(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Global | ast.Nonlocal):
        return set(node.names)
    if isinstance(node, ast.alias):
        return {node.name, node.asname or node.name}
    name = getattr(node, _NAME_FIELDS.get(type(node), ""), None)
    return {name} if name else set()


def _variables(scope: ast.AST) -> set[str]:
    return set().union(*(_names(node) for node in ast.walk(scope) if not isinstance(node, ast.Attribute)))


def _declared_global(tree: ast.Module) -> set[str]:
    return {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}


def _rename(node: ast.AST, new: dict[str, str]) -> None:
    if isinstance(node, ast.Global | ast.Nonlocal):
        node.names = [new.get(name, name) for name in node.names]
    elif isinstance(node, ast.alias):
        node.name = new.get(node.name, node.name)
        node.asname = node.asname and new.get(node.asname, node.asname)
    elif field := _NAME_FIELDS.get(type(node)):
        old = getattr(node, field)
        setattr(node, field, new.get(old, old))
