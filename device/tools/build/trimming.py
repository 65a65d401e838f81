"""Small savings in a program that has been joined, where no two globals of the units have the same name."""

import ast
import copy
from collections import Counter

from device.tools.build import scopes
from device.tools.build.scopes import Trees, nodes_in
from device.tools.build.untyping import is_seldom

# No larger than a call, and with no effect but its value.
_MOST_NODES = 8
_PLAIN = (ast.Name, ast.Constant, ast.Subscript, ast.Slice, ast.BinOp, ast.operator, ast.Load)


def inline_accessors(trees: Trees, units: set[str]) -> None:
    """`kind_of(move)` becomes `move[0]`."""
    bindings = Counter(name for tree in trees.values() for name in scopes.all_bound(tree, imports=False))
    assigned = {node.id for node in nodes_in(trees) if isinstance(node, ast.Name) and _is_bound(node)}
    accessors = {
        node.name: node
        for unit in units
        for node in trees[unit].body
        if isinstance(node, ast.FunctionDef) and _is_accessor(node)
        if bindings[node.name] == 1 and node.name not in assigned
    }
    for tree in trees.values():
        _Calls(accessors).visit(tree)


def drop_unused(trees: Trees, units: set[str]) -> None:
    """The units' functions and plain values that nothing mentions, and the imports of them."""
    for tree in trees.values():
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        tree.body = [line for line in tree.body if not _is_needless_import(line, units, used)]
    nodes = nodes_in(trees)
    used = {node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Store)}
    used |= {node.name for node in nodes if isinstance(node, ast.alias)}
    used |= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    for unit in units:
        trees[unit].body = [line for line in trees[unit].body if not _only_defines(line, besides=used)]


def merge_imports(trees: Trees, units: set[str]) -> None:
    """One statement for each unit is quicker to load and to run than one for each name."""
    for tree in trees.values():
        firsts: dict[str, ast.ImportFrom] = {}
        for line in list(tree.body):
            if isinstance(line, ast.ImportFrom) and line.module in units:
                first = firsts.setdefault(line.module, line)
                if first is not line:
                    first.names += [alias for alias in line.names if alias.name not in _imported(first)]
                    tree.body.remove(line)


def forget_class_names(trees: Trees) -> None:
    """Every class begins with two members that nothing reads."""
    for node in nodes_in(trees):
        if isinstance(node, ast.ClassDef):
            [deletion] = ast.parse("del __module__, __qualname__").body
            deletion.lineno = node.lineno
            node.lineno -= 1  # the blank line above it
            node.body.insert(0, deletion)


def _imported(line: ast.ImportFrom) -> set[str]:
    return {alias.name for alias in line.names}


def _is_bound(name: ast.Name) -> bool:
    return not isinstance(name.ctx, ast.Load)


def _is_accessor(function: ast.FunctionDef) -> bool:
    """Its one parameter is all that it mentions, and only once, so the argument is worked out as before."""
    match function:
        case ast.FunctionDef(
            args=ast.arguments(args=[parameter]), body=[ast.Return(value=ast.expr() as value)]
        ):
            parts = list(ast.walk(value))
            return (
                not (function.decorator_list or is_seldom(function))
                and ast.unparse(function.args) == parameter.arg
                and [part.id for part in parts if isinstance(part, ast.Name)] == [parameter.arg]
                and len(parts) <= _MOST_NODES
                and all(isinstance(part, _PLAIN) for part in parts)
            )
    return False


class _Calls(ast.NodeTransformer):
    def __init__(self, accessors: dict[str, ast.FunctionDef]) -> None:
        self._accessors = accessors

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Call(func=ast.Name(id=name), args=[argument], keywords=[]) if name in self._accessors:
                if not isinstance(argument, ast.Starred):
                    returning = copy.deepcopy(self._accessors[name].body[0])
                    return _Parameter(argument).visit(returning).value
        return node


class _Parameter(ast.NodeTransformer):
    def __init__(self, argument: ast.expr) -> None:
        self._argument = argument

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._argument


def _is_needless_import(line: ast.stmt, units: set[str], used: set[str]) -> bool:
    """The linker has left one name in each import from a unit."""
    return isinstance(line, ast.ImportFrom) and line.module in units and line.names[0].name not in used


def _only_defines(line: ast.stmt, besides: set[str]) -> bool:
    match line:
        case ast.FunctionDef(name=name, decorator_list=[]):
            return name not in besides
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            return name not in besides and not any(isinstance(part, ast.Call) for part in ast.walk(value))
    return False
