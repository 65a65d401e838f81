"""Copies all that is still sound from a history that was set aside. That file stays as it is."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from shared_rules.record import unpack
from shared_rules.refusal import Malformed

from . import checksums, importing, migration, notes, reading, regulars, writing
from .checksums import Damaged
from .dating import Date, Known
from .progress import Steps
from .schema import CHECKSUMMED, checksum_of
from .store import History

_RECORD_CHECKSUMS_SINCE, _ROW_CHECKSUMS_SINCE = 2, 3  # versions
# Any of the tree and its two indexes may be the broken part, and a walk ends where it is broken.
_WALKS = ("NOT INDEXED ORDER BY number", "NOT INDEXED ORDER BY number DESC", "ORDER BY id")


class _OldFile:
    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
        migration.add_functions(self._db)
        self._version = next(self.rows("PRAGMA user_version"), (0,))[0]

    def close(self) -> None:
        self._db.close()

    def rows(self, query: str, *values: int) -> Iterator[tuple]:
        with suppress(sqlite3.Error, UnicodeError):
            yield from self._db.execute(query, values)

    def sound_rows(self, columns: str, table: str, where: str = "TRUE", *values: int) -> Iterator[tuple]:
        sound = (
            f"seal = {checksum_of(CHECKSUMMED[table], table)}"
            if self._version >= _ROW_CHECKSUMS_SINCE
            else "TRUE"
        )
        return self.rows(f"SELECT {columns} FROM {table} WHERE {where} AND {sound}", *values)

    def game(self, number: int) -> importing.Dated:
        has_checksums = self._version >= _RECORD_CHECKSUMS_SINCE
        checksum = "checksum" if has_checksums else "crc32(packed)"
        for row in self.rows(f"SELECT packed, {checksum} FROM games WHERE number = ?", number):
            with suppress(Damaged):
                return unpack(checksums.sound_record(*row)), self._date(
                    number, "guessed" if has_checksums else "0"
                )
        raise Malformed("broken")

    def _date(self, number: int, known: str) -> Date | None:
        for date, known_of_it in self.sound_rows(f"date, {known}", "games", "number = ?", number):
            with suppress(Damaged):
                return Date(reading.stored(reading.read_date, date), reading.stored(Known, known_of_it))
        return None

    def regulars(self) -> notes.Notes:
        """Their colours and their other names."""
        found, names = notes.Notes(), {}
        for number, name, color in self.sound_rows("number, name, color", "players"):
            if isinstance(name, str) and isinstance(color, int):
                found.colors[name], names[number] = color, name
        for alias, number in self.sound_rows("name, player", "aliases"):
            if isinstance(alias, str) and number in names:
                found.aliases[alias] = names[number]
        return found


def rescue(history: History, damaged: Path) -> Steps:
    with closing(_OldFile(damaged)) as old:
        for game_id, setup in old.sound_rows("id, setup", "deleted"):
            history.change(writing.write_tombstone, game_id, setup)
        for fingerprint, date in old.sound_rows("name, date", "forgotten"):
            history.change(regulars.forget, fingerprint, date if type(date) is int else int(history.clock()))
        found = {number for walk in _WALKS for (number,) in old.rows(f"SELECT number FROM games {walk}")}
        numbers = sorted(number for number in found if isinstance(number, int))
        known = history.change(notes.regular_keys)
        yield from importing.take_games(history, [(str(each), partial(old.game, each)) for each in numbers])
        history.change(notes.take_regulars, old.regulars(), known)
