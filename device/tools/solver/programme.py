"""Linear programmes with named variables, for solving games of two players.

A game has many optimal strategies. A second goal picks the one that wins most from a naive opponent.
"""

from typing import Any

from scipy.optimize import linprog
from scipy.sparse import coo_matrix

Variable = tuple[Any, ...]  # at least 0, unless it begins with VALUE
Terms = list[tuple[Variable, float]]  # a sum of variables, each with its factor
Constraint = tuple[Terms, float]
Found = dict[Variable, float]

VALUE = "value"
_TOLERANCE = 1e-8  # how much of the first goal may be given up for the second


def times(terms: Terms, multiplier: float) -> Terms:
    return [(variable, factor * multiplier) for variable, factor in terms]


def total_of(terms: Terms, found: Found) -> float:
    return sum(found[variable] * factor for variable, factor in terms)


class Programme:
    def __init__(self) -> None:
        self._limits: list[Constraint] = []
        self._equations: list[Constraint] = []

    def at_most(self, terms: Terms, limit: float) -> None:
        self._limits.append((terms, limit))

    def equal(self, terms: Terms, total: float) -> None:
        self._equations.append((terms, total))

    def cap(self, variable: Variable, terms: Terms) -> None:
        """The variable is at most the sum of the terms."""
        self.at_most([(variable, 1), *times(terms, -1)], 0)

    def maximise(self, goal: Terms, second_goal: Terms) -> tuple[float, Found]:
        """The most that the goal can come to, and the variables that reach it and best serve the second."""
        best = total_of(goal, self.best_for(goal))
        self.at_most(times(goal, -1), _TOLERANCE - best)
        return best, self.best_for(second_goal)

    def best_for(self, goal: Terms) -> Found:
        columns: dict[Variable, int] = {}
        for terms, _ in self._limits + self._equations:
            for variable, _ in terms:
                columns.setdefault(variable, len(columns))
        gains = _matrix([(goal, 0)], columns).toarray()[0]
        found = linprog(
            -gains,  # it minimises
            A_ub=_matrix(self._limits, columns),
            b_ub=[limit for _, limit in self._limits],
            A_eq=_matrix(self._equations, columns),
            b_eq=[total for _, total in self._equations],
            bounds=[(None if variable[0] == VALUE else 0, None) for variable in columns],
        )
        if not found.success:
            raise RuntimeError(found.message)
        return dict(zip(columns, found.x.tolist(), strict=True))


def _matrix(constraints: list[Constraint], columns: dict[Variable, int]) -> Any:
    factors, in_row, in_column = [], [], []
    for row, (terms, _) in enumerate(constraints):
        for variable, factor in terms:
            factors.append(factor)
            in_row.append(row)
            in_column.append(columns[variable])
    return coo_matrix((factors, (in_row, in_column)), shape=(len(constraints), len(columns)))
