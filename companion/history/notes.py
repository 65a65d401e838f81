"""What a backup holds beside its games: deletions, colours and merged names. See docs/saved-games.md."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Any

from shared_rules.refusal import Malformed

from . import checksums, names, parts, reading, regulars, schema, writing

FILE_NAME = "bluffbox.notes"  # not ".json", so that nothing takes it for a game
FORMAT = 1
MAX_BYTES = 20_000_000


@dataclass
class Notes:
    deleted_games: list[tuple[bytes, bytes]] = field(default_factory=list)  # id, and setup without names
    deleted_names: list[tuple[bytes, int]] = field(default_factory=list)  # fingerprint and date
    colors: dict[str, int] = field(default_factory=dict)  # by name
    aliases: dict[str, str] = field(default_factory=dict)  # with the name that each was merged into


def write(db: Connection) -> str:
    for table in ("deleted", "forgotten", "players", "aliases"):
        checksums.check(db, table)
    return reading.stored(_text, db)


def _text(db: Connection) -> str:
    games, forgotten = (
        db.execute("SELECT id, setup FROM deleted"),
        db.execute("SELECT name, date FROM forgotten"),
    )
    aliases = "SELECT aliases.name, players.name FROM aliases JOIN players ON number = player"
    notes = {
        "format": FORMAT,
        "deleted-games": [[bytes.hex(game_id), bytes.hex(setup)] for game_id, setup in games.fetchall()],
        "deleted-names": {bytes.hex(name): date for name, date in forgotten.fetchall()},
        "colors": dict(db.execute("SELECT name, color FROM players")),
        "aliases": dict(db.execute(aliases)),
    }
    return json.dumps(notes, ensure_ascii=False, indent=1)


def read(raw: bytes) -> Notes:
    try:
        given = json.loads(raw)
        if given["format"] != FORMAT:
            raise Malformed("format", int(given["format"]))
        dates = range(schema.LAST_DATE + 1)
        return Notes(
            [(bytes.fromhex(game_id), bytes.fromhex(setup)) for game_id, setup in given["deleted-games"]],
            [(bytes.fromhex(name), _one_of(dates, date)) for name, date in given["deleted-names"].items()],
            {
                reading.read_name(name): _one_of(parts.COLORS, color)
                for name, color in given["colors"].items()
            },
            {reading.read_name(name): reading.read_name(main) for name, main in given["aliases"].items()},
        )
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError) as error:
        raise Malformed("broken") from error


def _one_of(allowed: range, value: Any) -> int:
    if type(value) is not int or value not in allowed:
        raise ValueError(value)
    return value


def regular_keys(db: Connection) -> set[str]:
    return {key for (key,) in db.execute("SELECT key FROM players")}


def take_deletions(db: Connection, notes: Notes, known: Collection[str]) -> list[int]:
    """They keep things from coming, and remove nothing, as the backup may be a friend's.

    `known` are the keys of those who were regulars before the import. Returns those of them whom it deleted.
    """
    for game_id, setup in notes.deleted_games:
        if not reading.number_of(db, game_id):
            writing.write_tombstone(db, game_id, setup)
    spelled = [(key, name) for key, name in db.execute("SELECT key, name FROM players") if key in known]
    here = {fingerprint: key for key, name in spelled for fingerprint in names.fingerprints(name)}
    there = {names.regular(name) for name in notes.colors}
    still_here = []
    for fingerprint, date in notes.deleted_names:
        if fingerprint not in here:
            regulars.forget(db, fingerprint, date)
        elif here[fingerprint] not in there and (player := reading.player_number(db, here[fingerprint])):
            still_here.append(player)
    return still_here


def take_regulars(db: Connection, notes: Notes, known: Collection[str]) -> None:
    """Those who came with the import get their colours and other names."""
    for name, color in notes.colors.items():
        if (key := names.regular(name)) not in known:
            db.execute("UPDATE players SET color = ? WHERE key = ?", (color, key))
    for alias, name in notes.aliases.items():
        key, alias_key = names.regular(name), names.regular(alias)
        player = reading.player_number(db, key)
        if player and key not in known and alias_key and not reading.player_number(db, alias_key):
            regulars.add_alias(db, alias, player)
