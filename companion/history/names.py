"""Who counts as a regular, and how a name is taken out of a record."""

import unicodedata

from companion import words
from shared_rules import moves, telling
from shared_rules.game_setup import MAX_PLAYERS, Setup, read_name
from shared_rules.record import entry, split, start

ALL_SEATS = (1 << MAX_PLAYERS) - 1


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
    joined = [read_name(move[2:]) for move in played if move[0] == moves.JOIN]
    bots = setup.bots + bytes(len(joined))
    return Setup(setup.game, setup.names + joined, setup.rules, setup.starts, bots, setup.id)


def seats_of(key: str, setup: Setup) -> int:
    """A bit for each seat of this regular."""
    return sum(1 << seat for seat, name in enumerate(setup.names) if regular(name, setup.bots[seat]) == key)


def unnamed(setup: Setup, seats: int) -> Setup:
    names = ["" if seats >> seat & 1 else name for seat, name in enumerate(setup.names)]
    return Setup(setup.game, names, setup.rules, setup.starts, setup.bots, setup.id)


def erased(packed: bytes, seats: int) -> bytes:
    """The record with default names on the seats whose bits are set."""
    if not seats:
        return packed
    setup, played = split(packed)
    parts, seat = [start(unnamed(setup, seats))], len(setup.names)
    for move in played:
        if move[0] == moves.JOIN:
            move = moves.make(moves.JOIN) if seats >> seat & 1 else move
            seat += 1
        parts.append(entry(move))
    return b"".join(parts)
