"""Who counts as a regular, and how a name is taken out of a record."""

import unicodedata
from collections.abc import Collection, Sequence

from companion import words
from shared_rules import moves, telling
from shared_rules.game_setup import MAX_PLAYERS, Setup, read_name
from shared_rules.record import entry, split, start

ALL_SEATS = range(MAX_PLAYERS)


def _fold(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


_DEFAULTS = {
    _fold(telling.default_name(seat, bot, say))
    for say in map(words.speaker, words.LANGUAGES)
    for seat in range(MAX_PLAYERS)
    for bot in (0, 1)
}


def regular(name: str, bot: int = 0) -> str:
    """What a person is known by, whatever the capitals and spaces; "" for a bot or a default name."""
    key = _fold(name)
    return "" if bot or key in _DEFAULTS else key


def seated(packed: bytes) -> Setup:
    """A record's setup with those who joined later, read without replaying it."""
    setup, played = split(packed)
    joined = [read_name(moves.bytes_of(move)) for move in played if moves.kind_of(move) == moves.JOIN]
    bots = setup.bots + bytes(len(joined))
    return Setup(setup.game, setup.names + joined, setup.rules, setup.starts, bots, setup.id)


def seats_of(key: str, setup: Setup) -> list[int]:
    """Where this regular sits."""
    return [seat for seat, name in enumerate(setup.names) if regular(name, setup.bots[seat]) == key]


def blanked(names: Sequence[str], seats: Collection[int]) -> list[str]:
    return ["" if seat in seats else name for seat, name in enumerate(names)]


def unnamed(setup: Setup, seats: Collection[int]) -> Setup:
    names = blanked(setup.names, seats)
    return Setup(setup.game, names, setup.rules, setup.starts, setup.bots, setup.id)


def erased(packed: bytes, seats: Collection[int]) -> bytes:
    """The record with default names on these seats."""
    if not seats:
        return packed
    setup, played = split(packed)
    parts, seat = [start(unnamed(setup, seats))], len(setup.names)
    for move in played:
        if moves.kind_of(move) == moves.JOIN:
            move = moves.make(moves.JOIN) if seat in seats else move
            seat += 1
        parts.append(entry(move))
    return b"".join(parts)
