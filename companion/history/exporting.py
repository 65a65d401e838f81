"""Saved games out: one as JSON, or all as a ZIP of those. No player's name goes into a file's name."""

import io
import json
import zipfile
from collections.abc import Sequence
from datetime import datetime
from sqlite3 import Connection

from shared_rules import moves, saved
from shared_rules.game_setup import Setup
from shared_rules.record import Record, split_moves, split_setup

from . import checksums, file_dates, notes
from .checksums import Damaged
from .dating import Date, Known
from .progress import Progress, Steps
from .reading import read_date, stored
from .store import History

_READ_AT_ONCE = 25  # games
_COUNT = "SELECT count(*) FROM games WHERE moves > 0"
_QUICK_PACKING = 3  # of zlib's levels


class _Speller:
    """Writes what `saved.dumps` does. The same few moves make up every game, so it spells each once."""

    def __init__(self) -> None:
        self._lines: dict[tuple[object, ...], dict[bytes, str]] = {}

    def text(self, setup: Setup, played: Sequence[bytes]) -> bytes:
        empty = Record(setup)
        lines = self._lines.setdefault((setup.game, *setup.rules.values()), {})
        for move in set(played) - lines.keys():
            moves.check(move)
            lines[move] = json.dumps(saved.move_to_json(move, empty.game), ensure_ascii=False)
        opening, bracket, closing = saved.dumps(empty).rpartition(b"]")
        return opening + ",\n  ".join(map(lines.__getitem__, played)).encode() + bracket + closing


def export_game(record: Record, date: int, known: Known = Known.TIME) -> tuple[str, bytes]:
    """A name for the file, and a saved game with its date."""
    return _dated(record.setup, saved.dumps(record), Date(date, known))


def export_all(history: History) -> Steps:
    """Raises rather than let half a backup pass for a whole one."""
    history.require_disk()
    database, problem = history.database, history.database.problem
    progress = Progress(database.run(lambda db: db.execute(_COUNT).fetchone()[0]))
    content, speller, last = io.BytesIO(), _Speller(), 0
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=_QUICK_PACKING) as archive:
        while page := database.run(lambda db: _games_after(db, last, speller)):  # noqa: B023
            for last, name, text in page:
                archive.writestr(f"{last:06}-{name}", text)
            progress.done += len(page)
            yield progress
        database.run(lambda db: _check_count(db, progress.done))
        archive.writestr(notes.FILE_NAME, database.run(notes.write))
    history.require_disk()
    if database.problem and database.problem is not problem:
        raise database.problem
    progress.name = f"bluffbox-{datetime.fromtimestamp(history.clock()):%Y-%m-%d}.zip"
    progress.content = content.getvalue()
    yield progress


def _check_count(db: Connection, exported: int) -> None:
    """The index counts the games, as a damaged table may skip some in silence."""
    if db.execute(_COUNT).fetchone()[0] > exported:
        raise Damaged


def _games_after(db: Connection, after: int, speller: _Speller) -> list[tuple[int, str, bytes]]:
    rows = db.execute(
        """SELECT number, date, guessed, packed, checksum FROM games NOT INDEXED
        WHERE number > ? AND moves > 0 ORDER BY number LIMIT ?""",
        (after, _READ_AT_ONCE),
    ).fetchall()
    if rows:
        checksums.check(db, "games", "number > ? AND number <= ?", after, rows[-1][0])
    return [(number, *stored(_file, speller, *game)) for number, *game in rows]


def _file(speller: _Speller, date: int, known: int, packed: bytes, checksum: int) -> tuple[str, bytes]:
    setup, rest = split_setup(checksums.sound_record(packed, checksum))
    played, rest = split_moves(rest)
    if not setup or rest:
        raise Damaged
    return _dated(setup, speller.text(setup, played), Date(read_date(date), Known(known)))


def _dated(setup: Setup, text: bytes, date: Date) -> tuple[str, bytes]:
    name = f"bluffbox-{datetime.fromtimestamp(date.when):%Y-%m-%d}-{setup.game}-{setup.id.hex()}.json"
    opening = json.dumps(file_dates.write(date)).removesuffix("}")
    return name, f"{opening}, ".encode() + text.removeprefix(b"{")
