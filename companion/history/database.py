"""The SQLite file, and all that can go wrong with it. Whatever does, play goes on.

- A damaged file is renamed, never written over, and a new one takes its place.
- A file of a newer release, or one that can't be opened or upgraded, is left alone. Memory stands in for it
  until it does open.
- Damage shows when a page is read, which may be long after opening, so every query goes through `run`.
"""

import contextlib
import itertools
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from shared_rules.refusal import Malformed, Refused, Unavailable

from . import checksums, migration, schema
from .checksums import Damaged

T = TypeVar("T")

_BUSY_SECONDS = 0.05  # the screen waits with us
_OPENING_TRIES = 10  # while a second app is making or upgrading the file
_OPENING_PAUSE = 0.05  # seconds
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_DAMAGE_OR_BUG = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
_PRIMARY_CODE = 0xFF  # the part of an extended error code that gives its class
_TABLES = "SELECT sql FROM sqlite_master ORDER BY name"
_CHECKS = (_TABLES, "PRAGMA integrity_check", "PRAGMA foreign_key_check")


_FAILURES = (sqlite3.Error, UnicodeError, Damaged)


class Database:
    connection: sqlite3.Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem: Refused | None = None
        self.in_memory = False
        self._inode: int | None = None  # of the file that was opened
        self._open(_OPENING_TRIES)

    @property
    def set_aside(self) -> Path | None:
        """The latest damaged file, for as long as it is there."""
        existing = list(itertools.takewhile(os.path.exists, self._damaged_names()))
        return existing[-1] if existing else None

    def run(self, work: Callable[[sqlite3.Connection], T], *, write: bool = False) -> T:
        """Do `work` whole or not at all. Raises Unavailable if the disk won't."""
        try:
            try:
                return self._transact(work, write)
            except _FAILURES as error:
                if self.in_memory or not _shows_damage(error, self.connection):
                    raise
                self.connection.close()
                self._start_afresh()
                return self._transact(work, write)
        except _FAILURES as error:
            raise _refusal(error) from error

    def recover(self) -> bool:
        """Whether the file has just taken the place of the stand-in, whose contents are then gone."""
        if not self.in_memory:
            return False
        stand_in, problem = self.connection, self.problem
        self.in_memory, self.problem = False, None
        self._open(tries=1)
        if self.in_memory:
            self.connection.close()
            self.connection, self.problem = stand_in, problem
            return False
        stand_in.close()
        return True

    def follow_replacement(self) -> None:
        """After another connection may have found damage, and set the file aside."""
        if not self.in_memory and _inode(self.path) != self._inode:
            self.connection.close()
            self._start_afresh()

    def close(self) -> None:
        self.connection.close()

    def _transact(self, work: Callable[[sqlite3.Connection], T], write: bool) -> T:
        with self.connection:
            self.connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            _refuse_if_newer(self.connection)  # a newer app may have upgraded it under us
            return work(self.connection)

    def _open(self, tries: int) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connect_file()
        except Damaged:
            self._start_afresh()
        except (OSError, sqlite3.Error, Unavailable) as error:
            if _code(error) == sqlite3.SQLITE_BUSY and tries > 1:
                time.sleep(_OPENING_PAUSE)
                self._open(tries - 1)
            else:
                self._use_memory(error)

    def _connect_file(self) -> None:
        try:
            self.connection = _connect(self.path)
        finally:
            self._inode = _inode(self.path)

    def _start_afresh(self) -> None:
        try:
            # A second app may have found the damage first, and the file in its place is sound.
            if _inode(self.path) == self._inode:
                self._put_aside()
            self.problem = Malformed("history-damaged", (self.set_aside or self.path).name)
            self._connect_file()
        except (OSError, sqlite3.Error, Damaged, Unavailable) as error:
            self._use_memory(error)

    def _put_aside(self) -> None:
        aside = next(itertools.dropwhile(os.path.exists, self._damaged_names()))
        # The log goes first: left behind, it would be played into the new file.
        for ending in ("-wal", "-shm", "-journal", ""):
            if (part := Path(f"{self.path}{ending}")).exists():
                part.rename(f"{aside}{ending}")

    def _damaged_names(self) -> Iterator[Path]:
        return (self.path.with_stem(f"{self.path.stem}-damaged-{number}") for number in itertools.count(1))

    def _use_memory(self, error: Exception) -> None:
        self.problem = error if isinstance(error, Refused) else Unavailable("history-closed", _cause(error))
        self.connection, self.in_memory = _connect(":memory:"), True


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
    with contextlib.ExitStack() as on_failure:
        on_failure.callback(connection.close)
        try:
            _prepare(connection)
        except _FAILURES as error:
            if _shows_damage(error, connection):
                raise Damaged from error
            raise
        on_failure.pop_all()
    return connection


def _prepare(connection: sqlite3.Connection) -> None:
    # In one transaction, or a file that a second app is making would look half made.
    with connection:
        connection.execute("BEGIN")
        (owner,) = connection.execute("PRAGMA application_id").fetchone()
        if owner == schema.APPLICATION_ID:
            _refuse_if_newer(connection)
        version, tables = migration.version_of(connection), _ask(connection, _TABLES)
    ours = owner == schema.APPLICATION_ID and version > 0
    empty = not (owner or version or tables)
    if not (ours or empty):
        raise Damaged
    # No move waits for the disk. A power cut may cost the last few, which the box still has.
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA temp_store = MEMORY")
    migration.upgrade(connection)
    checksums.keep_up_to_date(connection)


def _refuse_if_newer(connection: sqlite3.Connection) -> None:
    version = migration.version_of(connection)
    if version > schema.VERSION:
        raise Unavailable("history-newer", version)


def _shows_damage(error: Exception, connection: sqlite3.Connection) -> bool:
    """A mistake of ours must not cost anyone their history, so a doubtful error gets the slow check."""
    if _code(error) not in _DAMAGE_OR_BUG:
        return _is_damage(error)
    try:
        with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as sound:
            migration.upgrade(sound, migration.version_of(connection))
            return any(_ask(connection, query) != _ask(sound, query) for query in _CHECKS)
    except (sqlite3.Error, UnicodeError) as failed:
        # The checks are known to be good SQL, so with them a doubtful error leaves no doubt.
        return _is_damage(failed) or _code(failed) in _DAMAGE_OR_BUG


def _ask(connection: sqlite3.Connection, query: str) -> list[object]:
    return connection.execute(query).fetchall()


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE


def _is_damage(error: Exception) -> bool:
    # Text that isn't UTF-8 is the one OperationalError with no code.
    undecodable = isinstance(error, sqlite3.OperationalError) and not _code(error)
    return isinstance(error, Damaged | UnicodeError) or undecodable or _code(error) in _DAMAGE


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _refusal(error: Exception) -> Unavailable:
    if _code(error) == sqlite3.SQLITE_FULL:
        return Unavailable("history-full")
    return Unavailable("history-disk", error)
