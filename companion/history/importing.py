"""Saved games in: from a file, an archive, or a damaged history. Nothing is unpacked onto the disk."""

import hashlib
import io
import json
import sqlite3
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path, PurePosixPath

from shared_rules import saved
from shared_rules.record import ID_AT, ID_BYTES, Record, unpack
from shared_rules.refusal import Malformed, Refused

from . import notes, regulars, schema, writing
from .packed import Packed
from .progress import Progress, Steps
from .store import History

MAX_ARCHIVE_BYTES = 200_000_000
MAX_UNPACKED_BYTES = 4_000_000_000
MAX_GAMES = 100_000
SUFFIXES = (".json", ".zip")

_MEGABYTE = 1_000_000
_ZIP_START = b"PK"
_BROKEN = (zipfile.BadZipFile, OSError, EOFError, RuntimeError, ValueError)
_Dated = tuple[Record, int | None]
_Sources = list[tuple[str, Callable[[], _Dated]]]  # each game's name, and how to read it


def import_file(history: History, raw: bytes) -> Steps:
    """A saved game or an archive of them. One bad game doesn't stop the others."""
    if not raw.startswith(_ZIP_START):
        yield from _take(history, [("", partial(_read, raw))])
        return
    if len(raw) > MAX_ARCHIVE_BYTES:
        raise Malformed("big-archive", MAX_ARCHIVE_BYTES // _MEGABYTE)
    try:
        archive = zipfile.ZipFile(io.BytesIO(raw))
    except _BROKEN as error:
        raise Malformed("broken") from error
    members = [member for member in archive.infolist() if _is_game(PurePosixPath(member.filename))]
    if len(members) > MAX_GAMES:
        raise Malformed("many-games", MAX_GAMES)
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise Malformed("big-archive", MAX_UNPACKED_BYTES // _MEGABYTE)
    # Games of one second keep the order of their arrival, which our archives give in the names.
    members.sort(key=lambda member: member.filename)
    known = history.change(notes.regular_keys)
    sources: _Sources = [(each.filename, partial(_read_member, archive, each)) for each in members]
    progress = Progress()
    try:
        for progress in _take(history, sources):
            yield progress
    finally:
        # Also if the user stops it, or the next import would take those who have come for old regulars.
        if progress.done:
            _take_notes(history, archive, known, progress)
    yield progress


def _take_notes(history: History, archive: zipfile.ZipFile, known: set[str], progress: Progress) -> None:
    for member in archive.infolist():
        if PurePosixPath(member.filename).name != notes.FILE_NAME:
            continue
        try:
            found = notes.read(_unpack(archive, member, notes.MAX_BYTES))
        except Refused as refused:
            progress.refused.append((member.filename, refused.with_traceback(None)))
        else:
            progress.deleted_there = history.change(notes.take_deletions, found, known)
            history.change(notes.take_regulars, found, known)


def rescue(history: History, damaged: Path) -> Steps:
    """Copy every game that can still be read from a history that was set aside. That file stays as it is."""
    with closing(sqlite3.connect(f"{damaged.resolve().as_uri()}?mode=ro", uri=True)) as old:
        for game_id, setup in _rows(old, "SELECT id, setup FROM deleted"):
            history.change(writing.bury, game_id, setup)
        for fingerprint, date in _rows(old, "SELECT name, date FROM forgotten"):
            history.change(regulars.forget, fingerprint, _sound_date(date) or int(history.clock()))
        # Any of the tree and its two indexes may be the broken part, and a walk ends where it is broken.
        numbers = {
            number
            for way in ("NOT INDEXED ORDER BY number", "NOT INDEXED ORDER BY number DESC", "ORDER BY id")
            for (number,) in _rows(old, f"SELECT number FROM games {way}")
            if isinstance(number, int)
        }
        yield from _take(history, [(str(n), partial(_read_row, old, n)) for n in sorted(numbers)])


def _take(history: History, sources: _Sources) -> Steps:
    if not sources:
        raise Malformed("games-inside")
    progress = Progress(len(sources))
    for name, read in sources:
        try:
            record, date = read()
        except Refused as refused:
            progress.refused.append((name, refused.with_traceback(None)))
        else:
            if record.moves and history.add(record, date):
                progress.added += 1
            elif record.moves:
                progress.known += 1
            elif len(sources) == 1:
                progress.refused.append((name, Malformed("games-inside")))
        progress.done += 1
        yield progress


def _is_game(path: PurePosixPath) -> bool:
    # macOS adds a "._" twin of each file.
    return path.suffix.lower() == ".json" and not path.name.startswith(".")


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> _Dated:
    return _read(_unpack(archive, member, saved.MAX_BYTES + 1))


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    try:
        with archive.open(member) as file:
            return file.read(limit)
    except Exception as error:
        # Each way of packing has an error of its own, some in modules that Android's Python lacks.
        raise Malformed("broken") from error


def _read(raw: bytes) -> _Dated:
    try:
        record = saved.loads(raw)
    except Malformed as refused:
        raise _in_players_words(refused, raw) from None
    packed = Packed(bytes(record.packed))
    # Some systems write an ü as two letters, and that must not make it another game.
    tidy = packed.with_names([unicodedata.normalize("NFC", name) for name in packed.names])
    if not any(record.setup.id):
        # With no id from a box, a game is known by all that is in it.
        game_id = hashlib.sha256(tidy).digest()[:ID_BYTES]
        tidy = tidy[:ID_AT] + game_id + tidy[ID_AT + ID_BYTES :]
    return record if tidy == packed.raw else unpack(tidy), _date(json.loads(raw).get("date"))


def _in_players_words(refused: Malformed, raw: bytes) -> Malformed:
    """Whoever picks the wrong file needs no lesson in JSON."""
    # Without the zeros, UTF-16 reads as the rest does.
    meant_as_a_game = b'"players"' in raw[: saved.MAX_BYTES].replace(b"\0", b"")
    if not meant_as_a_game and refused.why != "format":
        return Malformed("not-a-game")
    return refused


def _date(given: object) -> int | None:
    """A game is whole without one, so anything that isn't a date is no date."""
    if not isinstance(given, str):
        return None
    try:
        return _sound_date(int(datetime.fromisoformat(given).timestamp()))
    except (ValueError, OverflowError, OSError):
        return None


def _sound_date(date: object) -> int | None:
    return date if isinstance(date, int) and 0 <= date <= schema.LAST_DATE else None


def _rows(old: sqlite3.Connection, query: str, *values: int) -> Iterator[tuple]:
    try:
        yield from old.execute(query, values)
    except (sqlite3.Error, UnicodeError):
        return


def _read_row(old: sqlite3.Connection, number: int) -> _Dated:
    for packed, date in _rows(old, "SELECT packed, date FROM games WHERE number = ?", number):
        if isinstance(packed, bytes):
            return unpack(packed), _sound_date(date)
    raise Malformed("broken")
