"""Simulated time, and the record of what happened in it."""

import heapq
import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

NEVER = 1 << 62


class Event(NamedTuple):
    ms: float
    kind: str
    detail: Any


class Clock:
    def __init__(self, tracing: bool = True) -> None:
        self.us = 0
        self.next_due = NEVER
        self.trace: list[Event] = []
        self.tracing = tracing
        self._due: list[tuple[int, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._states: dict[str, tuple[Hashable, int]] = {}
        self._spent: dict[str, Counter[Hashable]] = defaultdict(Counter)

    def at(self, us: int, action: Callable[[], None]) -> None:
        heapq.heappush(self._due, (us, next(self._order), action))
        self.next_due = self._due[0][0]

    def advance(self, us: int) -> None:
        """Moves on to `us`, doing what falls due on the way."""
        while self.next_due <= us:
            due, _, action = heapq.heappop(self._due)
            self.next_due = self._due[0][0] if self._due else NEVER
            self.us = max(self.us, due)
            action()
        self.us = us

    def note(self, kind: str, detail: Any = None) -> None:
        if self.tracing:
            self.trace.append(Event(self.us / 1000, kind, detail))

    def enter(self, part: str, state: Hashable) -> None:
        """A part has entered a state that matters to the battery."""
        if part in self._states:
            old, since = self._states[part]
            self._spent[part][old] += self.us - since
        self._states[part] = (state, self.us)

    def time_in_states(self) -> dict[str, dict[Any, float]]:
        for part, (state, _) in self._states.items():
            self.enter(part, state)
        return {
            part: {state: us / 1000 for state, us in spent.items() if us}
            for part, spent in self._spent.items()
        }
