"""A set of seats as the tables hold it: a number with a bit for each."""

from collections.abc import Iterable

from shared_rules.game_setup import MAX_PLAYERS


def pack(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in set(seats))


def unpack(bits: int) -> list[int]:
    return [seat for seat in range(MAX_PLAYERS) if bits & (1 << seat)]
