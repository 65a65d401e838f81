"""The names in a packed record, read and replaced.

The history may know people by other names than the box did, so games are compared without them.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from shared_rules import moves
from shared_rules.game_setup import Setup, read_name
from shared_rules.record import entry, pack_setup, split, split_setup, start
from shared_rules.refusal import Malformed

_MAY_HOLD_A_NAME = {kind for kind in moves.ALL if moves.argument(kind) in (moves.A_NAME, moves.A_MOVE)}
_NAMELESS = frozenset(moves.ALL) - _MAY_HOLD_A_NAME


class _Naming(NamedTuple):
    """A move that ends in a name, and where its entry lies among the packed moves."""

    start: int
    end: int
    head: bytes  # the move without its name
    name: str


class Packed:
    """A record that is not played. `names` are those of its setup, then those in its moves."""

    def __init__(self, raw: bytes) -> None:
        setup, self._moves = split_setup(bytes(raw))
        if not setup:
            raise Malformed("malformed")
        self.raw, self.setup = raw, setup
        self._namings = list(_find_namings(self._moves))
        self.names = setup.names + [naming.name for naming in self._namings]

    def with_names(self, names: Sequence[str]) -> bytes:
        if names == self.names:
            return self.raw
        seats, at = len(self.setup.names), 0
        pieces = [start(renamed_setup(self.setup, names[:seats]))]
        for naming, name in zip(self._namings, names[seats:], strict=True):
            pieces += self._moves[at : naming.start], entry(naming.head + name.encode())
            at = naming.end
        return b"".join(pieces) + self._moves[at:]

    @cached_property
    def nameless(self) -> bytes:
        return self.with_names([""] * len(self.names))

    def nameless_setup(self) -> bytes:
        return pack_setup(renamed_setup(self.setup, [""] * len(self.setup.names)))

    def names_by_seat(self) -> list[list[int]]:
        """For each seat, where in `names` each name is that it has had. Its present one is the last."""
        if not self._namings:
            return [[seat] for seat in range(len(self.names))]
        # Only the rules know which seat a name ends up on, so they are shown numbers in place of names.
        setup, played = split(self.with_names([str(place) for place in range(len(self.names))]))
        game = setup.start()
        had = {seat: [seat] for seat in range(len(setup.names))}
        for move in played:
            game.play(move)
            had = {seat: _then(had.get(seat, []), int(place)) for seat, place in enumerate(game.names)}
        return list(had.values())


def renamed_setup(setup: Setup, names: Sequence[str]) -> Setup:
    return Setup(setup.game, list(names), setup.rules, setup.starts, setup.bots, setup.id)


@lru_cache(maxsize=64)
def seated(raw: bytes) -> Setup:
    """A record's setup, with the seats and names that it ends with."""
    packed = Packed(raw)
    setup, names = packed.setup, [packed.names[places[-1]] for places in packed.names_by_seat()]
    bots = setup.bots.ljust(len(names), b"\0")
    return Setup(setup.game, names, setup.rules, setup.starts, bots, setup.id)


def holds_a_name(piece: bytes) -> bool:
    """Whether any of the moves in this piece of a record does."""
    return any(_find_namings(piece))


def _then(places: list[int], place: int) -> list[int]:
    return places if places[-1:] == [place] else [*places, place]


def _find_namings(packed_moves: bytes) -> Iterator[_Naming]:
    """Renaming a regular reads every game of theirs, so the usual move is only stepped over."""
    at, length = 0, len(packed_moves)
    while at < length:
        end = at + 1 + packed_moves[at]
        if not at + 1 < end <= length:
            raise Malformed("malformed")
        if packed_moves[at + 1] not in _NAMELESS:
            move = packed_moves[at + 1 : end]
            if (name := _name_in(move)) is not None:
                yield _Naming(at, end, move.removesuffix(name), read_name(name))
        at = end


def _name_in(move: bytes) -> bytes | None:
    moves.check(move)
    argument = moves.argument(moves.kind_of(move))
    if argument == moves.A_MOVE:
        return _name_in(moves.bytes_of(move))
    return moves.bytes_of(move) if argument == moves.A_NAME else None
