"""Writes a module's UPPER_CASE numbers and strings where they are used, in other modules too.

So too its UPPER_CASE bytes and tuples, if one module alone uses them: they are then freed with it.
"""

import ast
from collections import defaultdict
from importlib.util import resolve_name
from typing import Any

from device.tools.build.names import strings_in

Constants = dict[tuple[str, str], Any]  # by module and name
_PASSES = 3  # a constant may be made of others
_LITERAL = (ast.Constant, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)


def inline(trees: dict[str, ast.Module]) -> None:
    # A file of nothing but constants stays whole, for other tools.
    code = {module: tree for module, tree in trees.items() if ast.FunctionDef in map(type, ast.walk(tree))}
    for _ in range(_PASSES):
        constants = _constants(trees)
        for module, tree in code.items():
            _Inliner(module, tree, constants).visit(tree)


def _spelling(node: ast.AST) -> str:
    """Of a name, or a name's attribute."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return f"{node.value.id}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def _defined(node: ast.AST) -> str:
    if isinstance(node, ast.Assign) and len(node.targets) == 1 and isinstance(node.targets[0], ast.Name):
        return node.targets[0].id
    return ""


def _constants(trees: dict[str, ast.Module]) -> Constants:
    """Those that are worth writing where they are used."""
    found: Constants = {}
    mentions = defaultdict(set)
    for module, tree in trees.items():
        for line in tree.body:
            if isinstance(line, ast.Assign) and _defined(line).isupper():
                key = module.removesuffix(".__init__"), _defined(line)
                if key in found:
                    raise ValueError(f"{key[1]} looks like a constant, but line {line.lineno} assigns to it")
                if all(isinstance(part, _LITERAL) for part in ast.walk(line.value)):
                    found[key] = eval(ast.unparse(line.value))  # literals and operators only
        for node in ast.walk(tree):
            if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
                mentions[node.id if isinstance(node, ast.Name) else node.attr].add((module, _spelling(node)))
    spellings = {module: _spellings(module, tree, found) for module, tree in trees.items()}

    def has_one_user(key: tuple[str, str]) -> bool:
        users = mentions[key[1]]
        return len(users) < 2 and all(spellings[module].get(spelt) == key for module, spelt in users)

    by_string = strings_in(trees)  # getattr may ask for these
    return {
        key: value
        for key, value in found.items()
        if key[1] not in by_string and (isinstance(value, int | str) or has_one_user(key))
    }


def _spellings(module: str, tree: ast.Module, constants: Constants) -> dict[str, tuple[str, str]]:
    """The constants within a module's reach, by what it calls them."""
    spellings = {key[1]: key for key in constants if key[0] == module.removesuffix(".__init__")}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            for alias in node.names:
                local, inner = alias.asname or alias.name, f"{source}.{alias.name}"
                if (source, alias.name) in constants:
                    spellings[local] = source, alias.name
                spellings |= {f"{local}.{key[1]}": key for key in constants if key[0] == inner}
    return spellings


class _Inliner(ast.NodeTransformer):
    def __init__(self, module: str, tree: ast.Module, constants: Constants) -> None:
        self._values = {spelt: constants[key] for spelt, key in _spellings(module, tree, constants).items()}
        own = module.removesuffix(".__init__")
        tree.body = [node for node in tree.body if (own, _defined(node)) not in constants]

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        name = _spelling(node)
        if name not in self._values:
            return self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            raise ValueError(f"{name} looks like a constant, but line {node.lineno} assigns to it")
        return ast.parse(repr(self._values[name]), mode="eval").body

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return self.visit_Name(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        node.names = [alias for alias in node.names if (alias.asname or alias.name) not in self._values]
        return node if node.names else ast.Pass()
