"""Saved games out: one as JSON, or all as a ZIP of those. No player's name goes into a file's name."""

import io
import json
import zipfile
from collections.abc import Sequence
from datetime import UTC, datetime
from sqlite3 import Connection
from zlib import crc32

from shared_rules import moves, saved
from shared_rules.game_setup import Setup
from shared_rules.record import Record, split_moves, split_setup, unpack

from . import notes
from .progress import Progress, Steps
from .reading import read_date, stored
from .store import History

_READ_AT_ONCE = 100  # games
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


def export_game(record: Record, date: int) -> tuple[str, bytes]:
    """A name for the file, and a saved game with one more key, "date"."""
    return _dated(record.setup, saved.dumps(record), date)


def export_all(history: History) -> Steps:
    """Raises rather than let half a backup pass for a whole one."""
    history.require_disk()
    database, problem = history.database, history.database.problem
    count = "SELECT count(*) FROM games WHERE moves > 0"
    progress = Progress(database.run(lambda db: db.execute(count).fetchone()[0]))
    content, speller, last = io.BytesIO(), _Speller(), 0
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=_QUICK_PACKING) as archive:
        while page := database.run(lambda db: _games_after(db, last, speller)):  # noqa: B023
            for last, name, text in page:
                archive.writestr(f"{last:06}-{name}", text)
            progress.done += len(page)
            yield progress
        archive.writestr(notes.FILE_NAME, database.run(notes.write))
    history.require_disk()
    if database.problem and database.problem is not problem:
        raise database.problem
    progress.name = f"bluffbox-{datetime.fromtimestamp(history.clock()):%Y-%m-%d}.zip"
    progress.content = content.getvalue()
    yield progress


def _games_after(db: Connection, number: int, speller: _Speller) -> list[tuple[int, str, bytes]]:
    rows = db.execute(
        """SELECT number, date, packed, checksum FROM games NOT INDEXED
        WHERE number > ? AND moves > 0 ORDER BY number LIMIT ?""",
        (number, _READ_AT_ONCE),
    )
    return [(number, *stored(_file, speller, *game)) for number, *game in rows.fetchall()]


def _file(speller: _Speller, date: int, raw: bytes, checksum: int) -> tuple[str, bytes]:
    date = read_date(date)
    setup, rest = split_setup(bytes(raw))
    played, rest = split_moves(rest)
    if not setup or rest or crc32(raw) != checksum:
        return export_game(unpack(raw), date)
    return _dated(setup, speller.text(setup, played), date)


def _dated(setup: Setup, text: bytes, date: int) -> tuple[str, bytes]:
    when = datetime.fromtimestamp(date, UTC)
    name = f"bluffbox-{when.astimezone():%Y-%m-%d}-{setup.game}-{setup.id.hex()}.json"
    return name, f'{{"date": "{when.isoformat()}", '.encode() + text.removeprefix(b"{")
