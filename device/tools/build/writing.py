"""From a tree back to source, with each statement on the line where it began, for crash notes."""

import ast

_ONE_LINERS = (ast.Assign, ast.ImportFrom)


def source(tree: ast.Module) -> str:
    originals = _statements(tree)
    for statement in originals:
        statement.lineno = getattr(statement, "lineno", 0)  # the build's own may stand anywhere
    plain = [line for line in ast.unparse(tree).split("\n") if line]
    written = _statements(ast.parse("\n".join(plain)))
    wanted = {new.lineno: old.lineno for old, new in zip(originals, written, strict=True)}
    columns = {new.lineno: new.col_offset for new in written if isinstance(new, _ONE_LINERS)}
    for statement in written:
        plain[statement.lineno - 1] = _without_a_tuple(statement, plain[statement.lineno - 1])

    lines: list[str] = []
    for number, line in enumerate(plain, 1):
        # One import may have become several statements, which then share its line.
        beside_the_last = number in columns and columns[number] == columns.get(number - 1)
        if beside_the_last and wanted[number] == wanted[number - 1]:
            lines[-1] += "; " + line.strip()
        else:
            lines += [""] * (wanted.get(number, 0) - len(lines) - 1)
            lines.append(line)
    return "\n".join(lines) + "\n"


def _statements(tree: ast.Module) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def _without_a_tuple(statement: ast.stmt, line: str) -> str:
    """For `a, b = (x, y)` MicroPython makes a tuple, and for `a, b = x, y` none."""
    match statement:
        case ast.Assign(targets=[ast.Tuple()], value=ast.Tuple(elts=[_, _, *_]) as value):
            raw = line.encode()  # columns count bytes
            return (raw[: value.col_offset] + raw[value.col_offset + 1 : -1]).decode()
    return line
