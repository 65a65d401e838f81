"""How much the guests may ask of the host. docs/security.md lists the same figures."""

import asyncio
from typing import NamedTuple

CONNECTIONS = 96
CONNECTIONS_PER_ADDRESS = 32
HEAD_BYTES = 8192
BODY_BYTES = 256
PATIENCE_SECONDS = 5  # for a request to come in, and for its answer to be taken
_MOST_REMEMBERED = 256


class Rate(NamedTuple):
    at_once: int
    per_second: float


REQUESTS = Rate(300, 50)  # from one address
WRONG_TOKENS = Rate(10, 0.1)  # from one address
ACTIONS = Rate(10, 2)  # of one seat, or from one address that has none


class Allowance:
    """A token bucket for each asker."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, tuple[float, float]] = {}  # what was left, and when

    def left(self, asker: str) -> float:
        now = asyncio.get_running_loop().time()
        left, then = self._buckets.get(asker, (self._rate.at_once, now))
        return min(self._rate.at_once, left + (now - then) * self._rate.per_second)

    def spend(self, asker: str) -> bool:
        """False if nothing was left."""
        left = self.left(asker)
        if left < 1:
            return False
        self._buckets.pop(asker, None)
        self._buckets[asker] = (left - 1, asyncio.get_running_loop().time())
        if len(self._buckets) > _MOST_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        return True
