"""Takes what is marked `seldom` out of its module. The box loads it for each use.

Each becomes a module of its own, called OWNER:KEY, that holds only `function`. A method's key is its name,
and its class finds it through `__getattr__`. A function's or a class's key is a number, and each mention of
it becomes a call to the loader.
"""

import ast

from device.tools.build import scopes
from device.tools.build.scopes import Trees
from device.tools.build.untyping import Definition, is_seldom

_LOAD_FUNCTION = "load_function"
_LOAD_METHOD = "load_method"
LOADERS_NAMES = (_LOAD_FUNCTION, _LOAD_METHOD, "function")


def page_out(trees: Trees, joined: set[str]) -> None:
    """Only in the `joined` modules does a function have a name that nothing else has."""
    _check(trees, joined)
    functions = [node for module in sorted(joined) for node in trees[module].body if is_seldom(node)]
    numbers = {function.name: number for number, function in enumerate(functions)}
    for tree in trees.values():
        _Mentions(numbers).visit(tree)
    for module, tree in list(trees.items()):
        taken = [(str(numbers[function.name]), function) for function in _take_from(tree)]
        for owner in _classes(tree):
            methods = _take_from(owner)
            taken += [(method.name, method) for method in methods]
            if methods:
                owner.body += ast.parse(f"__getattr__ = {_LOAD_METHOD}").body
        for key, function in taken:
            trees[f"{module}:{key}"] = _alone(function, module, tree)
    for tree in trees.values():
        needed = _mentioned(tree) & {_LOAD_FUNCTION, _LOAD_METHOD}
        _import(tree, "loader", needed - scopes.bound_in(tree))


def _classes(tree: ast.Module) -> list[ast.ClassDef]:
    return [node for node in tree.body if isinstance(node, ast.ClassDef)]


def _mentioned(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _take_from(scope: ast.Module | ast.ClassDef) -> list[Definition]:
    taken = [node for node in scope.body if is_seldom(node)]
    scope.body = [node for node in scope.body if not is_seldom(node)]
    return taken


def _alone(function: Definition, module: str, home: ast.Module) -> ast.Module:
    tree = ast.Module([function], [])
    if isinstance(function, ast.ClassDef):
        tree.body += ast.parse(f"function = {function.name}").body
    else:
        function.name = "function"
    _import(tree, module.removesuffix(".__init__"), _mentioned(function) & scopes.bound_in(home))
    return tree


def _import(tree: ast.Module, source: str, names: set[str]) -> None:
    if names:
        tree.body.insert(0, ast.ImportFrom(source, [ast.alias(name) for name in sorted(names)], 0))


class _Mentions(ast.NodeTransformer):
    def __init__(self, numbers: dict[str, int]) -> None:
        self._numbers = numbers

    def _loading(self, name: str) -> ast.expr:
        return ast.parse(f"{_LOAD_FUNCTION}({self._numbers[name]})", mode="eval").body

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id not in self._numbers:
            return node
        if not isinstance(node.ctx, ast.Load):
            raise ValueError(f"{node.id} is marked seldom, so nothing may be assigned to it")
        return self._loading(node.id)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        """The linker has left one name in each import from a joined module."""
        alias = node.names[0]
        if alias.name not in self._numbers:
            return node
        if not alias.asname:
            return None
        assignment = ast.Assign([ast.Name(alias.asname, ast.Store())], self._loading(alias.name))
        return ast.copy_location(assignment, node)


def _check(trees: Trees, joined: set[str]) -> None:
    """Refuses what would no longer do the same."""
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    methods = [(owner, node) for owner in classes for node in owner.body if is_seldom(node)]
    names = [method.name for _, method in methods]
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    by_super = {node.attr for node in attributes if ast.unparse(node.value) == "super()"}
    for owner, method in methods:
        if names.count(method.name) > 1:
            raise ValueError(f"two methods that are marked seldom are called {method.name}")
        if method.name in by_super | _inherited(owner, classes) or method.name.startswith("__"):
            raise ValueError(f"{method.name} takes part in inheritance, so it can't be marked seldom")
    for module, tree in trees.items():
        _check_module(module, tree, module in joined)


def _check_module(module: str, tree: ast.Module, is_joined: bool) -> None:
    variables = {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}
    for function in ast.walk(tree):
        if not is_seldom(function):
            continue
        if function in tree.body and not is_joined:
            raise ValueError(f"{module} isn't joined, so only its methods can be marked seldom")
        needs_its_class = isinstance(function, ast.FunctionDef) and "super" in _mentioned(function)
        if needs_its_class or _mentioned(function) & variables:
            raise ValueError(f"{function.name} uses super or a variable of {module}, so it can't be seldom")


def _inherited(owner: ast.ClassDef, classes: list[ast.ClassDef]) -> set[str]:
    found: set[str] = set()
    for base in classes:
        if base is not owner and base.name in map(ast.unparse, owner.bases):
            found |= scopes.bound_in(base) | _inherited(base, classes)
    return found
