"""Which variable a name means."""

import ast
from collections.abc import Iterator

Trees = dict[str, ast.Module]  # by module

FUNCTIONS = (ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_SCOPES = (ast.ClassDef, *FUNCTIONS)


def nodes_in(trees: Trees) -> list[ast.AST]:
    return [node for tree in trees.values() for node in ast.walk(tree)]


def _own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    for node in ast.iter_child_nodes(scope):
        yield node
        if not isinstance(node, _SCOPES):
            yield from _own_nodes(node)


def bound_in(scope: ast.AST, imports: bool = True) -> set[str]:
    bound, declared_global = set(), set()
    for node in _own_nodes(scope):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            bound.add(node.id)
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
            bound.add(node.name)
        elif isinstance(node, ast.alias) and imports:
            bound.add(node.asname or node.name)
        elif isinstance(node, ast.Global):
            declared_global.update(node.names)
    return bound - declared_global


def all_bound(tree: ast.Module, imports: bool) -> list[str]:
    """Once for each scope that binds it."""
    scopes = [tree, *(node for node in ast.walk(tree) if isinstance(node, _SCOPES))]
    return [name for scope in scopes for name in bound_in(scope, imports)]


class ScopedTransformer(ast.NodeTransformer):
    """Passes each mention of a global variable through `rename`."""

    def __init__(self) -> None:
        self._scopes: list[tuple[ast.AST, set[str]]] = []

    def rename(self, name: str) -> str:
        raise NotImplementedError

    def inside_a_function(self) -> bool:
        return bool(self._scopes)

    def is_global(self, name: str) -> bool:
        # A function doesn't see the variables of the class around it.
        outer = [bound for scope, bound in self._scopes[:-1] if isinstance(scope, FUNCTIONS)]
        innermost = [bound for _, bound in self._scopes[-1:]]
        return not any(name in bound for bound in outer + innermost)

    def _may_be_either(self, name: ast.Name) -> bool:
        """A class's body reads the global variable until it has bound its own."""
        in_a_class = bool(self._scopes) and isinstance(self._scopes[-1][0], ast.ClassDef)
        own = in_a_class and isinstance(name.ctx, ast.Load) and not self.is_global(name.id)
        return own and self.rename(name.id) != name.id

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Name) and self._may_be_either(node):
            raise ValueError(f"line {node.lineno}: {node.id} may be the class's or the module's")
        if isinstance(node, ast.Name) and self.is_global(node.id):
            node.id = self.rename(node.id)
        elif isinstance(node, ast.Global):
            node.names = [self.rename(name) for name in node.names]
        elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
            node.name = self.rename(node.name) if self.is_global(node.name) else node.name
        if not isinstance(node, _SCOPES):
            return super().visit(node)
        self._visit_scope(node)
        return node

    def _visit_scope(self, scope: ast.AST) -> None:
        """Defaults, bases, decorators and a comprehension's first sequence belong to the scope outside."""
        outside: list[tuple[ast.AST, str]] = []
        if isinstance(scope, ast.FunctionDef | ast.Lambda):
            outside += [(scope.args, "defaults"), (scope.args, "kw_defaults")]
        if isinstance(scope, ast.FunctionDef | ast.ClassDef):
            outside.append((scope, "decorator_list"))
        if isinstance(scope, ast.ClassDef):
            outside.append((scope, "bases"))
        if hasattr(scope, "generators"):
            outside.append((scope.generators[0], "iter"))
        # They are set aside in a node of their own, so that they are visited once.
        held = [ast.Expr(getattr(owner, field)) for owner, field in outside]
        for (owner, field), holder in zip(outside, held, strict=True):
            self.generic_visit(holder)
            setattr(owner, field, None)
        self._scopes.append((scope, bound_in(scope)))
        self.generic_visit(scope)
        self._scopes.pop()
        for (owner, field), holder in zip(outside, held, strict=True):
            setattr(owner, field, holder.value)
