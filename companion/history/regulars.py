"""Renaming, merging and deleting regulars, and naming a seat. The records change, and the figures follow."""

from collections.abc import Collection, Iterator
from sqlite3 import Connection

from shared_rules.game_setup import read_name
from shared_rules.refusal import Illegal, Unavailable

from . import checksums, names, parts, reading, writing
from .packed import Packed, renamed_setup, seated
from .progress import Progress
from .reading import stored
from .rounds import Story

_COPY_PARTS = (
    f"INSERT INTO parts (player, {parts.COLUMNS}) SELECT ?, {parts.COLUMNS} FROM parts WHERE player = ?"
)
# A game with no moves has no parts yet.
_THEIR_GAMES = "SELECT game FROM parts WHERE player = ? UNION SELECT number FROM games WHERE moves = 0"
_HAVE_MET = "SELECT 1 FROM parts AS a JOIN parts AS b USING (date, game) WHERE a.player = ? AND b.player = ?"


def rename(db: Connection, player: int, name: str, progress: Progress) -> None:
    """The old name is free for somebody else afterwards."""
    key, name = _key_for(name), name.strip()
    if reading.player_number(db, key) not in (None, player):
        raise Illegal("name-of-another", name)
    _replace_name(db, player, name, progress)
    drop_alias(db, name)
    db.execute("UPDATE players SET key = ?, name = ? WHERE number = ?", (key, name, player))


def merge(db: Connection, player: int, into: int, progress: Progress) -> None:
    """Their games become the other's, and so do later ones under their name."""
    if have_met(db, player, into):
        raise Illegal("two-people")
    name = _name_of(db, player)
    _replace_name(db, player, _name_of(db, into), progress)
    checksums.check(db, "parts", "player = ?", player)
    db.execute(_COPY_PARTS, (into, player))
    db.execute("UPDATE aliases SET player = ? WHERE player = ?", (into, player))
    db.execute("DELETE FROM players WHERE number = ?", (player,))
    add_alias(db, name, into)
    parts.review(db, [into])


def have_met(db: Connection, player: int, other: int) -> bool:
    return bool(db.execute(_HAVE_MET, (player, other)).fetchone())


def add_alias(db: Connection, name: str, player: int) -> None:
    db.execute(
        "INSERT OR REPLACE INTO aliases (key, name, player) VALUES (?, ?, ?)",
        (names.regular(name), name, player),
    )


def drop_alias(db: Connection, name: str) -> None:
    db.execute("DELETE FROM aliases WHERE key = ?", (names.regular(name),))


def delete(db: Connection, player: int, now: int, progress: Progress) -> None:
    """Their games stay, for the others, with a default name on the seat."""
    keys = {names.regular(_name_of(db, player))}
    keys |= {key for (key,) in db.execute("SELECT key FROM aliases WHERE player = ?", (player,))}
    # Not only their own games: the name may have been on a seat that was renamed since.
    for number, packed in _records(db, progress, "SELECT number FROM games"):
        if any(names.regular(name) in keys for name in packed.names):
            writing.set_record(db, number, _erased(packed, keys))
    _replace_at_table(db, keys, "")
    (latest,) = db.execute("SELECT date FROM players WHERE number = ?", (player,)).fetchone()
    for key in keys:
        forget(db, names.fingerprint(key), max(now, latest))
    db.execute("DELETE FROM players WHERE number = ?", (player,))


def forget(db: Connection, fingerprint: bytes, date: int) -> None:
    """Keep a name out of the games up to this date that are still to come."""
    db.execute(
        """INSERT INTO forgotten (name, date) VALUES (?1, ?2)
        ON CONFLICT (name) DO UPDATE SET date = max(date, ?2)""",
        (fingerprint, date),
    )


def name_seat(db: Connection, number: int, seat: int, name: str) -> None:
    """In this game alone. With a regular's name the seat becomes theirs, and with none it is nobody's."""
    read_name(name.strip().encode(errors="surrogatepass"))
    regular = reading.player_number(db, names.regular(name))
    name = _name_of(db, regular) if regular else name.strip()
    for _, packed in _records(db, Progress(), "SELECT ?", number):
        present = [places[-1] for places in packed.names_by_seat()]
        others = [packed.names[place] for place in present if place != present[seat]]
        if names.regular(name) in filter(None, map(names.regular, others)):
            raise Illegal("name-at-table", name)
        renamed = [name if place == present[seat] else old for place, old in enumerate(packed.names)]
        writing.set_record(db, number, packed.with_names(renamed))
    recount(db, number)


def recount(db: Connection, number: int) -> None:
    """Work a game's parts out again from its record."""
    if record := reading.whole(db, number):
        parts.write(db, number, Story.of(record), record.game.names)


def _key_for(name: str) -> str:
    read_name(name.strip().encode(errors="surrogatepass"))
    if not (key := names.regular(name)):
        raise Illegal("own-name")
    return key


def _name_of(db: Connection, player: int) -> str:
    if not (name := reading.name_of(db, player)):
        raise Unavailable("such-player")
    return name


def _records(db: Connection, progress: Progress, query: str, *values: int) -> Iterator[tuple[int, Packed]]:
    """Of the games whose numbers that query gives."""
    numbers = db.execute(query, values).fetchall()
    progress.total = len(numbers)
    for (number,) in numbers:
        if raw := reading.packed_record(db, number):
            yield number, stored(Packed, raw)
        progress.done += 1


def _replace_name(db: Connection, player: int, name: str, progress: Progress) -> None:
    key, new_key = names.regular(_name_of(db, player)), names.regular(name)
    for number, packed in _records(db, progress, _THEIR_GAMES, player):
        # Two rivals of one name are no regulars, so only the record knows. A third would count for nobody.
        if new_key != key and _seats(packed, new_key) and player in parts.players_in(db, number):
            raise Illegal("name-of-a-rival", name)
        writing.set_record(db, number, packed.with_names(_replaced(packed.names, {key}, name)))
    _replace_at_table(db, {key}, name)


def _seats(packed: Packed, key: str) -> bool:
    """Whether a person has that name at the game's end. The first test is the quick one."""
    if key not in map(names.regular, packed.names):
        return False
    table = stored(seated, packed.raw)
    return key in map(names.regular, table.names, table.bots)


def _replace_at_table(db: Connection, keys: Collection[str], name: str) -> None:
    if table := reading.last_table(db):
        writing.set_table(db, renamed_setup(table, _replaced(table.names, keys, name)))


def _replaced(old_names: list[str], keys: Collection[str], name: str) -> list[str]:
    return [name if names.regular(old) in keys else old for old in old_names]


def _erased(packed: Packed, keys: Collection[str]) -> bytes:
    """Without these names, and without what the same seats were called earlier in the game."""
    kept = _replaced(packed.names, keys, "")
    for *earlier, present in packed.names_by_seat():
        if kept[present] != packed.names[present]:
            for place in earlier:
                kept[place] = ""
    return packed.with_names(kept)
