"""Packs a solved strategy into the tree that `shared_rules.bots.tables` describes."""

from collections import defaultdict

from device.tools.solver.solution import weights
from shared_rules.bots.tables import ADDRESS_BYTES, ADDRESS_STEP, HEADER_BYTES, SURE

Key = tuple[int, ...]
Strategy = dict[Key, dict[int, float]]  # each option's share


def pack(strategy: Strategy, steps: int = SURE) -> bytes:
    """Without its header. Chances are rounded to so many steps: with fewer, more leaves are alike."""
    return _Packer(strategy, steps).table()


class _Packer:
    """Parts that are alike are stored once."""

    def __init__(self, strategy: Strategy, steps: int) -> None:
        self._strategy = strategy
        self._steps = steps
        self._addresses: dict[bytes, int] = {}
        branches_of_root = len({key[0] for key in strategy})
        self._file = bytearray(HEADER_BYTES + 1 + branches_of_root * (1 + ADDRESS_BYTES))

    def table(self) -> bytes:
        root = self._branch(sorted(self._strategy), 0)
        return root + self._file[HEADER_BYTES + len(root) :]

    def _branch(self, keys: list[Key], depth: int) -> bytes:
        by_byte = defaultdict(list)
        for key in keys:
            by_byte[key[depth]].append(key)
        branch = bytes([len(by_byte), *by_byte])
        for below in by_byte.values():
            is_whole = len(below[0]) == depth + 1
            part = self._leaf(below[0]) if is_whole else self._branch(below, depth + 1)
            branch += self._address_of(part).to_bytes(ADDRESS_BYTES, "big")
        return branch

    def _leaf(self, key: Key) -> bytes:
        options, shares = zip(*sorted(self._strategy[key].items()), strict=True)
        pairs = zip(options, weights(shares, self._steps), strict=True)
        return b"".join(bytes(pair) for pair in pairs if pair[1])

    def _address_of(self, part: bytes) -> int:
        if part not in self._addresses:
            self._file += bytes(-len(self._file) % ADDRESS_STEP)
            self._addresses[part] = len(self._file) // ADDRESS_STEP
            self._file += part
        return self._addresses[part]
