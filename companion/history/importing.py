"""Saved games in: from a file or an archive. Nothing is unpacked onto the disk."""

import hashlib
import io
import json
import unicodedata
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import PurePosixPath

from shared_rules import saved
from shared_rules.record import ID_AT, ID_BYTES, Record, unpack
from shared_rules.refusal import Malformed, Refused

from . import file_dates, notes
from .dating import Date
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
Dated = tuple[Record, Date | None]
Sources = list[tuple[str, Callable[[], Dated]]]  # each game's name, and how to read it


def import_file(history: History, raw: bytes) -> Steps:
    """A saved game or an archive of them. One bad game doesn't stop the others."""
    if not raw.startswith(_ZIP_START):
        yield from take_games(history, [("", partial(_read, raw))])
        return
    if len(raw) > MAX_ARCHIVE_BYTES:
        raise Malformed("big-archive", MAX_ARCHIVE_BYTES // _MEGABYTE)
    try:
        archive = zipfile.ZipFile(io.BytesIO(raw))
    except _BROKEN as error:
        raise Malformed("broken") from error
    yield Progress()  # reading a long list of contents has been a frame's work
    members = [member for member in archive.infolist() if _is_game(PurePosixPath(member.filename))]
    if len(members) > MAX_GAMES:
        raise Malformed("many-games", MAX_GAMES)
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise Malformed("big-archive", MAX_UNPACKED_BYTES // _MEGABYTE)
    # Games of one second keep the order of their arrival, which our archives give in the names.
    members.sort(key=lambda member: member.filename)
    yield Progress(len(members))
    known = history.change(notes.regular_keys)
    sources: Sources = [(each.filename, partial(_read_member, archive, each)) for each in members]
    progress = Progress()
    try:
        for progress in take_games(history, sources):
            yield progress
    finally:
        # Also if the user stops it, or the next import would take those who have come for old regulars.
        if progress.done:
            _take_notes(history, archive, known, progress)
    yield progress


def _take_notes(history: History, archive: zipfile.ZipFile, known: set[str], progress: Progress) -> None:
    for member in archive.infolist():
        if member.filename.rpartition("/")[2] != notes.FILE_NAME:
            continue
        try:
            found = notes.read(_unpack(archive, member, notes.MAX_BYTES))
        except Refused as refused:
            progress.refused.append((member.filename, refused.with_traceback(None)))
        else:
            progress.deleted_there = history.change(notes.take_deletions, found, known)
            history.change(notes.take_regulars, found, known)


def take_games(history: History, sources: Sources) -> Steps:
    if not sources:
        raise Malformed("games-inside")
    progress = Progress(len(sources))
    for name, read in sources:
        try:
            record, date = read()
        except Refused as refused:
            progress.refused.append((name, refused.with_traceback(None)))
        else:
            if record.moves and history.add(record, *date or ()):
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


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Dated:
    return _read(_unpack(archive, member, saved.MAX_BYTES + 1))


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    try:
        with archive.open(member) as file:
            return file.read(limit)
    except Exception as error:
        # Each way of packing has an error of its own, some in modules that Android's Python lacks.
        raise Malformed("broken") from error


def _read(raw: bytes) -> Dated:
    try:
        record = saved.loads(raw)
    except Malformed as refused:
        raise _in_players_words(refused, raw) from None
    packed = Packed(bytes(record.packed))
    # Some systems write an ü as two letters, and that must not make it another game.
    normalized = packed.with_names([unicodedata.normalize("NFC", name) for name in packed.names])
    if not any(record.setup.id):
        # With no id from a box, a game is known by all that is in it.
        game_id = hashlib.sha256(normalized).digest()[:ID_BYTES]
        normalized = normalized[:ID_AT] + game_id + normalized[ID_AT + ID_BYTES :]
    return record if normalized == packed.raw else unpack(normalized), file_dates.read(json.loads(raw))


def _in_players_words(refused: Malformed, raw: bytes) -> Malformed:
    """Whoever picks the wrong file needs no lesson in JSON."""
    # Without the zeros, UTF-16 reads as the rest does.
    meant_as_a_game = b'"players"' in raw[: saved.MAX_BYTES].replace(b"\0", b"")
    if not meant_as_a_game and refused.why != "format":
        return Malformed("not-a-game")
    return refused
