"""Has the loader fetch every module that isn't joined.

`import` would keep each one's name and path in the heap for good, and make a module of each folder.
"""

import ast

from device.tools.build.scopes import Trees

LOAD_MODULE = "load_module"


def through_the_loader(trees: Trees, units: set[str]) -> None:
    for module in [module for module in trees if module.endswith(".__init__")]:
        trees[module.removesuffix(".__init__")] = trees.pop(module)
    loaded = {module for module in trees if ":" not in module} - units
    needs = {}
    for module, tree in trees.items():
        rewriter = _Imports(loaded)
        rewriter.visit(tree)
        needs[module] = rewriter.at_the_top
        if rewriter.calls_the_loader:
            tree.body.insert(0, ast.ImportFrom("loader", [ast.alias(LOAD_MODULE)], 0))
    _refuse_circles(needs)


def _refuse_circles(needs: dict[str, set[str]]) -> None:
    while needs:
        waiting = {module: others for module, others in needs.items() if others & needs.keys()}
        if len(waiting) == len(needs):
            raise ValueError(f"some of these import one another: {', '.join(sorted(waiting))}")
        needs = waiting


class _Imports(ast.NodeTransformer):
    def __init__(self, loaded: set[str]) -> None:
        self._loaded = loaded
        self._depth = 0  # of functions
        self.at_the_top: set[str] = set()
        self.calls_the_loader = False

    def _loading(self, module: ast.expr) -> ast.expr:
        self.calls_the_loader = True
        return ast.Call(ast.Name(LOAD_MODULE, ast.Load()), [module], [])

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self._depth += 1
        self.generic_visit(node)
        self._depth -= 1
        return node

    def visit_Import(self, node: ast.Import) -> ast.AST:
        for alias in node.names:
            if alias.name in self._loaded:
                raise ValueError(f"use `from ... import` for {alias.name}")
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        lines: list[ast.stmt] = []
        for alias in node.names:
            inner = f"{node.module}.{alias.name}"
            module = inner if inner in self._loaded else node.module
            if module not in self._loaded:
                lines.append(ast.ImportFrom(node.module, [alias], 0))
                continue
            if not self._depth:
                self.at_the_top.add(module)
            value = self._loading(ast.Constant(module))
            if module != inner:
                value = ast.Attribute(value, alias.name, ast.Load())
            lines.append(ast.Assign([ast.Name(alias.asname or alias.name, ast.Store())], value))
        return [ast.copy_location(line, node) for line in lines]

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """`__import__(module, None, None, names)` is how code asks for a module that it works out."""
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id == "__import__" and len(node.args) > 1:
            return self._loading(node.args[0])
        return node
