"""The history as the link and the screens use it."""

import asyncio
import contextlib
import sqlite3
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from shared_rules.game_setup import MAX_PLAYERS, Setup
from shared_rules.record import Record, unpack
from shared_rules.refusal import Refused, Unavailable
from shared_rules.reveal import Told
from shared_rules.table import Table

from . import boxes, evening, league, names, periods, reading, regulars, writing
from .database import Database
from .dating import Date, Known
from .evening import Evening
from .league import Duels, Row, Scope
from .periods import Period
from .progress import Progress
from .reading import Entry, Player
from .rounds import Story
from .writing import Origin

T = TypeVar("T")

PAGE = 20
_MINUTE = 60


class _Unsaved(NamedTuple):
    game_id: bytes
    packed: bytes
    origin: Origin


class History:
    """Opening and the queries never raise, and leave trouble in `problem`. Changes raise Unavailable."""

    def __init__(self, path: Path | str, clock: Callable[[], float] = time.time) -> None:
        self.database = Database(Path(path))
        self.clock = clock
        self._trouble: Unavailable | None = None
        self._unsaved: list[_Unsaved] = []  # until the disk takes them
        self._story: Story | None = None  # of the game last kept
        self._story_packed = b""  # the record that it has followed so far
        self.revision = 0  # rises whenever a game arrives or its figures change
        self._colors: dict[str, int | None] = {}  # since the last change
        self._background = asyncio.Lock()  # held while a thread writes

    @property
    def problem(self) -> Refused | None:
        """What the user should be told. It is the same object for as long as it is the same trouble."""
        return self._trouble or self.database.problem

    def close(self) -> None:
        with contextlib.suppress(Unavailable):
            self._save_unsaved()
        self.database.close()

    # For the link.

    def keep(
        self, record: Record, box: bytes = b"", number: int = 0, live: bool = True, age: int | None = 0
    ) -> None:
        """Store a game, which has that number on that box. One that the disk can't take waits in memory.

        `age` is the minutes since its last roll, or None if the box has booted since.
        """
        now = int(self.clock())
        origin = Origin(now, live, box, number, date=None if age is None else Date(now - _MINUTE * age))
        game = _Unsaved(record.setup.id, bytes(record.packed), origin)
        self._unsaved = [each for each in self._unsaved if not game.packed.startswith(each.packed)]
        if self._background.locked():
            self._unsaved.append(game)
            return
        try:
            self._save_unsaved()
            self._keep(record, origin)
            self._trouble = None
        except Unavailable as refused:
            self._unsaved.append(game)
            self._note(refused)
            raise
        if self.database.in_memory:
            self._unsaved.append(game)

    def stored_size(self, game_id: bytes) -> int:
        """How many bytes of this record need no fetching. Of a deleted game, that is all of them."""
        waiting = [len(packed) for other, packed, _ in self._unsaved if other == game_id]
        return max([self._read(0, reading.stored_size, game_id), *waiting])

    def newest_on(self, box: bytes) -> Record | None:
        """With the names as they are known here."""
        return self._read(None, boxes.newest, box)

    def caught_up_to(self, box: bytes) -> int:
        """The number up to which none of the box's games is missing."""
        return self._read(0, boxes.caught_up_to, box)

    def note_caught_up(self, box: bytes, number: int) -> None:
        """Not while a game waits for the disk: if the app is closed first, it must be fetched again."""
        with contextlib.suppress(Unavailable):
            self.change(boxes.note_caught_up, box, number)

    def note_dropped(self, count: int) -> None:
        """The box had to drop up to so many games that this phone never had."""
        with contextlib.suppress(Unavailable):
            self.change(boxes.note_dropped, count)

    # Queries.

    def dropped(self) -> int:
        return self._read(0, boxes.dropped)

    def last_table(self) -> Setup | None:
        """Game, rules and seats as this phone last saw them in play, ready to start."""
        return self._read(None, reading.last_table)

    def regulars(self, count: int = 2 * MAX_PLAYERS) -> list[str]:
        """Names, those who played last first."""
        return [player.name for player in self.players(count)]

    def color_of(self, name: str) -> int | None:
        """A regular's, from 0 to 9."""
        if name not in self._colors:
            self._colors[name] = self._read(None, reading.color, names.regular(name))
        return self._colors[name]

    def games(
        self, count: int = PAGE, after: Entry | None = None, player: Player | None = None
    ) -> list[Entry]:
        """A page of games, newest first. For the next, pass its last as `after`."""
        return self._read([], reading.entries, count, after, player, self._note)

    def entry(self, number: int) -> Entry | None:
        return self._read(None, reading.entry, number)

    def entry_of(self, game_id: bytes) -> Entry | None:
        return self.entry(self._read(0, reading.number_of, game_id))

    def record(self, number: int) -> Record | None:
        return self._read(None, reading.whole, number)

    def as_known(self, record: Record) -> Record:
        """The box's game with the names that it has here, where people may have been renamed or deleted."""
        known = self._read(None, reading.with_stored_names, record)
        return known or record

    def players(self, count: int = PAGE, after: Player | None = None) -> list[Player]:
        return self._read([], reading.players, count, after)

    def player(self, number: int) -> Player | None:
        return self._read(None, reading.player, number)

    def player_named(self, name: str) -> Player | None:
        return self.player(self._read(None, reading.player_number, names.regular(name)) or 0)

    def have_met(self, player: Player, other: Player) -> bool:
        return self._read(False, regulars.have_met, player.number, other.number)

    def never_met(self, player: Player, count: int) -> list[Player]:
        """The regulars who could be the same person, those who played last first."""
        return self._read([], reading.never_met, player, count)

    def form(self, player: Player, count: int = 10) -> list[bool]:
        """Whether they won each of their latest finished games, oldest first."""
        return self._read([], reading.form, player, count)

    def evening(self, moment: float) -> Evening:
        period = periods.evening(moment)
        return self._read(Evening(period, [], []), evening.read, period)

    def boldest_bluff(self, period: Period) -> tuple[Table, Told] | None:
        return self._read(None, evening.boldest_bluff, period)

    def played_tonight(self) -> bool:
        latest = self.latest_evening()
        return latest is not None and latest in periods.evening(self.clock())

    def latest_evening(self) -> int | None:
        """A moment in the last evening, up to tonight, in which a game ended."""
        return self._read(None, evening.latest, periods.evening(self.clock()).until)

    def first_finished(self, period: Period) -> int | None:
        return self._read(None, partial(evening.finished, last=False), period)

    def last_finished(self, period: Period) -> int | None:
        """The date of the last finished game in the period."""
        return self._read(None, partial(evening.finished, last=True), period)

    def league(self, scope: Scope, count: int = PAGE) -> list[Row]:
        return self._read([], league.table, scope, count)

    def duels(self, player: int, scope: Scope, count: int = PAGE) -> list[Duels]:
        return self._read([], league.duels, player, scope, count)

    def league_is_behind(self, scope: Scope) -> bool:
        """Whether the league and the duels would take more than a frame, until `work_out` has run."""
        return self._read(False, league.is_behind, scope)

    # Changes. Those that take a `progress` go through many games: an app calls them `in_background`.

    async def in_background(self, change: Callable[["History"], object]) -> None:
        """Make a change through a second connection, in a thread. It is saved whole or not at all.

        Meanwhile the queries see the history as it was, and moves wait in memory.
        """

        def make() -> None:
            with contextlib.closing(History(self.database.path, self.clock)) as second:
                change(second)

        if not self._background.locked():
            self.require_disk()
        try:
            async with self._background:
                await asyncio.to_thread(make)
        finally:
            self.database.follow_replacement()
            self._colors.clear()
            self.revision += 1
            with contextlib.suppress(Unavailable):
                self._save_unsaved()

    def work_out(self, scope: Scope, progress: Progress | None = None) -> None:
        self.change(league.work_out, scope, progress or Progress())

    def add(self, record: Record, date: int | None = None, known: Known = Known.TIME) -> bool:
        """Store a game from a file, and say whether it had anything new."""
        self.require_disk()
        dated = None if date is None else Date(date, known)
        return self._keep(record, Origin(int(self.clock()), live=False, imported=True, date=dated))

    def delete_game(self, number: int) -> None:
        self._erase(writing.delete_game, number)

    def delete_player(self, number: int, progress: Progress | None = None) -> None:
        self._erase(regulars.delete, number, int(self.clock()), progress or Progress())

    def rename(self, player: int, name: str, progress: Progress | None = None) -> None:
        self._erase(regulars.rename, player, name, progress or Progress())

    def merge(self, player: int, into: int, progress: Progress | None = None) -> None:
        self._erase(regulars.merge, player, into, progress or Progress())

    def drop_alias(self, name: str) -> None:
        self._erase(regulars.drop_alias, name)

    def name_seat(self, game: int, seat: int, name: str) -> None:
        self._erase(regulars.name_seat, game, seat, name)

    def forget_dropped(self) -> None:
        self.change(boxes.forget_dropped)

    def change(self, work: Callable[..., T], *values: Any) -> T:
        """Call `work` with the connection and these values, in one transaction on the file."""
        self.require_disk()
        return self._write(lambda db: work(db, *values))

    def require_disk(self) -> None:
        """Raises unless the file is open, and holds every game that the history has been given."""
        self._save_unsaved()
        if self.database.in_memory and self.database.problem:
            raise self.database.problem

    def _keep(self, record: Record, origin: Origin) -> bool:
        story = self._follow(record)
        news = self._write(lambda db: writing.keep(db, record, story, origin))
        self.revision += news and (not origin.live or story.settled == story.game.count)
        return news

    def _follow(self, record: Record) -> Story:
        if not self._story or not record.packed.startswith(self._story_packed):
            self._story = Story(record.setup)
        for move in record.moves[self._story.game.count :]:
            self._story.play(move)
        self._story_packed = bytes(record.packed)
        return self._story

    def _save_unsaved(self) -> None:
        if self._background.locked():
            raise Unavailable("history-busy")
        self.database.recover()
        while self._unsaved and not self.database.in_memory:
            _, packed, origin = self._unsaved[0]
            self._keep(unpack(packed), origin)
            del self._unsaved[0]
            self._trouble = None

    def _erase(self, work: Callable[..., None], *values: Any) -> None:
        self.change(work, *values)
        # Or what was overwritten would linger in the log. It is gone from the tables either way.
        with contextlib.suppress(sqlite3.Error):
            self.database.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        self._colors.clear()
        return self.database.run(work, write=True)

    def _read(self, otherwise: T, work: Callable[..., T], *values: Any) -> T:
        try:
            return self.database.run(lambda db: work(db, *values))
        except Unavailable as refused:
            self._note(refused)
            return otherwise

    def _note(self, refused: Unavailable) -> None:
        if not self._trouble or self._trouble.why != refused.why:
            self._trouble = refused
