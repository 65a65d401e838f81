"""Takes out what only readers, type checkers and phones need."""

import ast
from typing import Any, TypeGuard

Definition = ast.FunctionDef | ast.ClassDef


def strip(tree: ast.Module) -> None:
    _Stripper().visit(tree)


def is_seldom(node: ast.AST) -> TypeGuard[Definition]:
    """Whether it had that mark before it was stripped."""
    return getattr(node, "seldom", False)


def _note_if_seldom(node: Definition) -> None:
    if [ast.unparse(mark) for mark in node.decorator_list] == ["seldom"]:
        node.decorator_list = []
        node.seldom = True  # type: ignore[union-attr]


def _is_not_for_the_box(node: Definition) -> bool:
    return any(ast.unparse(mark) == "not_on_the_box" for mark in node.decorator_list)


class _Stripper(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        """What is taken out becomes a `pass`, which would push the next statement off its line."""
        super().generic_visit(node)
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [line for line in node.body if not isinstance(line, ast.Pass)] or [ast.Pass()]
        return node

    def visit_If(self, node: ast.If) -> Any:
        if isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING":
            return [self.visit(other) for other in node.orelse] or ast.Pass()
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.Pass() if is_docstring else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        _note_if_seldom(node)
        return ast.Pass() if _is_not_for_the_box(node) else self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if _is_not_for_the_box(node):
            return ast.Pass()
        is_abstract = ast.unparse(node.body[-1]) == "raise NotImplementedError"
        node.returns = None
        _note_if_seldom(node)
        self.generic_visit(node)
        only_declares = is_abstract and all(isinstance(line, ast.Pass) for line in node.body[:-1])
        return ast.Pass() if only_declares else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.copy_location(ast.Assign([node.target], node.value), node) if node.value else ast.Pass()


def drop_unused_imports(tree: ast.Module) -> None:
    """Such as a module of which only constants were used."""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in list(tree.body):
        if isinstance(node, ast.ImportFrom):
            node.names = [alias for alias in node.names if (alias.asname or alias.name) in used]
            if not node.names:
                tree.body.remove(node)
