"""The names in a packed record, read and replaced.

The history may know people by other names than the box did, so games are compared without them.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from shared_rules import moves
from shared_rules.game_setup import Setup, read_name
from shared_rules.record import entry, pack_setup, split, split_moves, split_setup, start


class Packed:
    """A record taken apart, but not played. `names` are those of its setup, then those in its moves."""

    def __init__(self, raw: bytes) -> None:
        self.raw = raw
        self.setup, self.moves = split(raw)
        self._name_starts = dict(_find_names(self.moves))
        in_moves = [read_name(self.moves[index][at:]) for index, at in self._name_starts.items()]
        self.names = self.setup.names + in_moves

    def with_names(self, names: Sequence[str]) -> bytes:
        if names == self.names:
            return self.raw
        if not self._name_starts:
            return start(renamed_setup(self.setup, names)) + split_setup(self.raw)[1]
        setup, played = self._parts_with(names)
        return start(setup) + b"".join(map(entry, played))

    @cached_property
    def nameless(self) -> bytes:
        return self.with_names([""] * len(self.names))

    def nameless_setup(self) -> bytes:
        return pack_setup(renamed_setup(self.setup, [""] * len(self.setup.names)))

    def names_by_seat(self) -> list[list[int]]:
        """For each seat, where in `names` each name is that it has had. Its present one is the last."""
        if not self._name_starts:
            return [[seat] for seat in range(len(self.names))]
        # Only the rules know which seat a name ends up on, so they are shown numbers in place of names.
        setup, played = self._parts_with([str(place) for place in range(len(self.names))])
        game = setup.start()
        had = {seat: [seat] for seat in range(len(setup.names))}
        for move in played:
            game.play(move)
            had = {seat: _then(had.get(seat, []), int(place)) for seat, place in enumerate(game.names)}
        return list(had.values())

    def _parts_with(self, names: Sequence[str]) -> tuple[Setup, list[bytes]]:
        seats, played = len(self.setup.names), list(self.moves)
        for (index, at), name in zip(self._name_starts.items(), names[seats:], strict=True):
            played[index] = played[index][:at] + name.encode()
        return renamed_setup(self.setup, names[:seats]), played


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
    played, _ = split_moves(piece)
    return any(_find_names(played))


def _then(places: list[int], place: int) -> list[int]:
    return places if places[-1:] == [place] else [*places, place]


def _find_names(played: Sequence[bytes]) -> Iterator[tuple[int, int]]:
    """The index of each move that ends in a name, and where in it the name starts."""
    for index, move in enumerate(played):
        if moves.argument(moves.kind_of(move)) == moves.A_NAME:
            yield index, len(move) - len(moves.bytes_of(move))
