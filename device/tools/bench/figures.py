"""A figure of the report, and the table that a section's figures make."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

Progress = Callable[[str], object]  # is told what is being measured now

COUNT, CHIP, MODEL = "count", "modelled chip time", "modelled"


class Figure(NamedTuple):
    what: str
    result: str
    kind: str = COUNT
    budget: str = ""
    met: bool | None = None  # None where there is no budget


def amount(value: float, unit: str = "") -> str:
    digits = 0 if value == int(value) or abs(value) >= 1000 else 1 if abs(value) >= 1 else 2
    return f"{value:,.{digits}f} {unit}".strip()


def at_most(what: str, value: float, budget: float, unit: str = "", kind: str = COUNT) -> Figure:
    return Figure(what, amount(value, unit), kind, f"{budget:,g} {unit}".strip(), value <= budget)


def table(lines: Sequence[Figure]) -> str:
    """Markdown, lined up so that it reads in a terminal too."""
    verdict = {True: "met", False: "MISSED", None: ""}
    rows = [("What", "Budget", "Result", "", "Kind")]
    rows += [(line.what, line.budget, line.result, verdict[line.met], line.kind) for line in lines]
    widths = [max(map(len, column)) or 1 for column in zip(*rows, strict=True)]
    padded = [[cell.ljust(width) for cell, width in zip(row, widths, strict=True)] for row in rows]
    padded.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(row)} |" for row in padded)
