"""The history as the link and the screens use it."""

import contextlib
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from shared_rules.game_setup import MAX_PLAYERS, Setup
from shared_rules.record import Record, unpack
from shared_rules.refusal import Refused, Unavailable

from . import reading, writing
from .database import Database
from .reading import Entry, Player
from .rounds import Story

T = TypeVar("T")

PAGE = 20


class _Unsaved(NamedTuple):
    game_id: bytes
    packed: bytes
    date: int


class History:
    """Opening and the queries never raise, and leave trouble in `problem`. Changes raise Unavailable."""

    def __init__(self, path: Path | str, clock: Callable[[], float] = time.time) -> None:
        self.database = Database(Path(path))
        self.clock = clock
        self._trouble: Unavailable | None = None
        self._unsaved: list[_Unsaved] = []  # until the disk takes them
        self._story: Story | None = None  # of the game last kept
        self._story_packed = b""  # the record that it has followed so far

    @property
    def problem(self) -> Refused | None:
        """What the user should be told. It is the same object for as long as it is the same trouble."""
        return self._trouble or self.database.problem

    def keep(self, record: Record) -> None:
        """Store a game from the box. One that the disk refuses waits in memory for the next call."""
        packed, date = bytes(record.packed), int(self.clock())
        self._unsaved = [each for each in self._unsaved if not packed.startswith(each.packed)]
        try:
            self._save_unsaved()
            self._keep(record, date, imported=False)
            self._trouble = None
        except Unavailable as refused:
            self._unsaved.append(_Unsaved(record.setup.id, packed, date))
            self._note(refused)
            raise

    def stored_size(self, game_id: bytes) -> int:
        """How many bytes of this record need no fetching. Of a deleted game, that is all of them."""
        waiting = [len(packed) for other, packed, _ in self._unsaved if other == game_id]
        return max([self._read(lambda db: reading.stored_size(db, game_id), 0), *waiting])

    def last_table(self) -> Setup | None:
        """Game, rules and seats as this phone last saw them in play, ready to start."""
        return self._read(reading.last_table, None)

    def regulars(self, count: int = 2 * MAX_PLAYERS) -> list[str]:
        """Names, those who played last first."""
        return [player.name for player in self.players(count)]

    def games(
        self, count: int = PAGE, after: Entry | None = None, player: Player | None = None
    ) -> list[Entry]:
        """A page of games, newest first. For the next, pass its last as `after`."""
        return self._read(lambda db: reading.entries(db, count, after, player, self._note), [])

    def record(self, number: int) -> Record | None:
        return self._read(lambda db: reading.whole(db, number), None)

    def players(self, count: int = PAGE, after: Player | None = None) -> list[Player]:
        return self._read(lambda db: reading.players(db, count, after), [])

    def player(self, number: int) -> Player | None:
        return self._read(lambda db: reading.player(db, number), None)

    def form(self, player: Player, count: int = 10) -> list[bool]:
        """Whether they won each of their latest finished games, oldest first."""
        return self._read(lambda db: reading.form(db, player, count), [])

    def add(self, record: Record, date: int | None = None) -> bool:
        """Store a game from a file, and say whether it had anything new."""
        return self._keep(record, int(self.clock()) if date is None else date, imported=True)

    def delete_game(self, number: int) -> None:
        self._delete(lambda db: writing.delete_game(db, number))

    def delete_player(self, number: int) -> None:
        self._delete(lambda db: writing.delete_player(db, number))

    def close(self) -> None:
        with contextlib.suppress(Unavailable):
            self._save_unsaved()
        self.database.close()

    def _keep(self, record: Record, date: int, *, imported: bool) -> bool:
        story = self._follow(record)
        return self.database.run(
            lambda db: writing.keep(db, record, story, date, imported=imported), write=True
        )

    def _follow(self, record: Record) -> Story:
        if not self._story or not record.packed.startswith(self._story_packed):
            self._story = Story(record.setup)
        for move in record.moves[self._story.game.count :]:
            self._story.play(move)
        self._story_packed = bytes(record.packed)
        return self._story

    def _save_unsaved(self) -> None:
        while self._unsaved:
            _, packed, date = self._unsaved[0]
            self._keep(unpack(packed), date, imported=False)
            del self._unsaved[0]

    def _delete(self, work: Callable[[sqlite3.Connection], None]) -> None:
        self.database.run(work, write=True)
        # Or what was deleted would linger in the log. It is gone from the tables either way.
        with contextlib.suppress(sqlite3.Error):
            self.database.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _read(self, work: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        try:
            return self.database.run(work)
        except Unavailable as refused:
            self._note(refused)
            return otherwise

    def _note(self, refused: Unavailable) -> None:
        if not self._trouble or self._trouble.why != refused.why:
            self._trouble = refused
