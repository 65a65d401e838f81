"""Saved games in and out: one as JSON, or all of them as a ZIP of those.

Long jobs are generators that stop after each game, so that a screen can draw in between.
No player's name goes into a file's name, and nothing in an archive is unpacked onto the disk.
"""

import hashlib
import io
import json
import sqlite3
import zipfile
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from pathlib import Path, PurePosixPath

from shared_rules import saved
from shared_rules.record import ID_BYTES, Record, unpack
from shared_rules.refusal import Malformed, Refused

from . import schema, writing
from .store import History

MAX_ARCHIVE_BYTES = 200_000_000
MAX_UNPACKED_BYTES = 4_000_000_000
MAX_GAMES = 100_000
SUFFIXES = (".json", ".zip")

_MEGABYTE = 1_000_000
_ZIP_START = b"PK"
_BROKEN = (zipfile.BadZipFile, OSError, EOFError, RuntimeError, ValueError)
_Dated = tuple[Record, int | None]


@dataclass
class Progress:
    total: int = 0
    done: int = 0
    added: int = 0
    known: int = 0  # already in the history
    refused: list[tuple[str, Refused]] = field(default_factory=list)  # with the name in the archive
    name: str = ""  # of the export, when it is done
    content: bytes = b""


Steps = Generator[Progress, None, None]


def export_game(record: Record, date: int) -> tuple[str, bytes]:
    """A name for the file, and a saved game with one more key, "date"."""
    when = datetime.fromtimestamp(date, UTC)
    name = f"bluffbox-{when.astimezone():%Y-%m-%d}-{record.setup.game}-{record.setup.id.hex()}.json"
    opening = f'{{"date": "{when.isoformat()}", '.encode()
    return name, opening + saved.dumps(record).removeprefix(b"{")


def export_all(history: History) -> Steps:
    count = "SELECT count(*) FROM games WHERE moves > 0"
    progress = Progress(history.database.run(lambda db: db.execute(count).fetchone()[0]))
    content, page, problem = io.BytesIO(), history.games(), history.problem
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        while page:
            for entry in page:
                if record := history.record(entry.number):
                    name, text = export_game(record, entry.date)
                    archive.writestr(f"{entry.number:05}-{name}", text)
                progress.done += 1
                yield progress
            page = history.games(after=page[-1])
    # Half a backup must not pass for a whole one.
    if history.problem and (history.problem is not problem or progress.done < progress.total):
        raise history.problem
    progress.name = f"bluffbox-{datetime.fromtimestamp(history.clock()):%Y-%m-%d}.zip"
    progress.content = content.getvalue()
    yield progress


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
    # Our archives have the newest first, and games of one second keep the order of their arrival.
    members.sort(key=lambda member: member.filename)
    yield from _take(history, [(each.filename, partial(_read_member, archive, each)) for each in members])


def rescue(history: History, damaged: Path) -> Steps:
    """Copy every game that can still be read from a history that was set aside. That file stays as it is."""
    with closing(sqlite3.connect(f"{damaged.resolve().as_uri()}?mode=ro", uri=True)) as old:
        for game_id, setup in _rows(old, "SELECT id, setup FROM deleted"):
            history.database.run(partial(writing.bury, game_id=game_id, nameless=setup), write=True)
        # Any of the tree and its two indexes may be the broken part, and a walk ends where it is broken.
        numbers = {
            number
            for way in ("NOT INDEXED ORDER BY number", "NOT INDEXED ORDER BY number DESC", "ORDER BY id")
            for (number,) in _rows(old, f"SELECT number FROM games {way}")
            if isinstance(number, int)
        }
        yield from _take(history, [(str(n), partial(_read_row, old, n)) for n in sorted(numbers)])


def _take(history: History, sources: list[tuple[str, Callable[[], _Dated]]]) -> Steps:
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
    try:
        with archive.open(member) as file:
            raw = file.read(saved.MAX_BYTES + 1)
    except Exception as error:
        # Each way of packing has an error of its own, some in modules that Android's Python lacks.
        raise Malformed("broken") from error
    return _read(raw)


def _read(raw: bytes) -> _Dated:
    record = saved.loads(raw)
    if not any(record.setup.id):
        # With no id from a box, a game is known by all that is in it.
        record.setup.id = hashlib.sha256(record.packed).digest()[:ID_BYTES]
        played, record = record.moves, Record(record.setup)
        for move in played:
            record.play(move)
    return record, _date(json.loads(raw).get("date"))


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
