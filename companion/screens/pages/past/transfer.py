"""Saved games in and out: the menu, the progress, and what came of it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path

from kivy.uix.widget import Widget

from companion.history import History, exporting, importing, rescuing
from companion.history.progress import Progress, Steps
from companion.history.reading import Entry, Player
from companion.platforms import Platform
from companion.screens.kit import (
    Button,
    Paragraph,
    Sheet,
    Stack,
    Stage,
    brief,
    entry,
    theme,
)
from shared_rules import narration, saved
from shared_rules.record import FROM_A_NEWER_RELEASE, Record
from shared_rules.refusal import Refused, Unavailable

from . import png
from .chooser import Chooser
from .poster import Poster
from .working import ProgressBar, ask_to_delete_player

SLICE_SECONDS = 0.025  # of work between two frames
FRAME_SECONDS = 0.005  # of rest, in which one is drawn
MOST_REFUSALS = 5
MOST_NAME_LETTERS = 60  # the last of a file's name

_TakeFile = Callable[[str, bytes], Awaitable[str | None]]


class Job(Sheet):
    """Works for as long as it is open. Closing it stops the work between two games."""

    def __init__(self, stage: Stage, history: History, title: str) -> None:
        super().__init__(stage)
        self.history = history
        self.title, self.progress, self.finished = title, Progress(), False

    def build(self) -> Widget:
        say = self.say
        self._meter = ProgressBar(self.progress, say)
        key = "done" if self.finished else "cancel"
        fill = theme.GOLD if self.finished else theme.RAISED
        return self.sheet(
            say(self.title),
            Stack(*self._outcome(), pad=(6, 4, 6, 8)) if self.finished else self._meter,
            Button(key, say(key), self.stage.back, fill=fill),
        )

    async def work(self, steps: Steps) -> bool:
        """Whether it came to its end."""
        self.stage.open(self)
        pause = time.monotonic() + SLICE_SECONDS
        with closing(steps):
            try:
                for self.progress in steps:  # noqa: B020
                    if time.monotonic() >= pause:
                        self._meter.show(self.progress)
                        await asyncio.sleep(FRAME_SECONDS)
                        pause = time.monotonic() + SLICE_SECONDS
                    if self.stage.page is not self:
                        return False
            except Refused:
                self.stage.back()
                raise
        return True

    async def take_in(self, steps: Steps) -> None:
        if await self.work(steps):
            self.finished = True
            self.rebuild()
            self.stage.refresh()

    def _outcome(self) -> list[Widget]:
        say, progress = self.say, self.progress
        lines = [Paragraph(say("past-added", progress.added), 18, font=theme.BOLD)]
        if progress.known:
            lines.append(Paragraph(say("past-known", progress.known), 16, theme.MUTED))
        if progress.refused:
            lines.append(Paragraph(say("past-refused", len(progress.refused)), 16, theme.RED))
        for name, refused in progress.refused[:MOST_REFUSALS]:
            why = narration.refusal(refused, say)
            why = say("past-at-move", refused.index + 1, why) if isinstance(refused, saved.BadMove) else why
            lines.append(Paragraph(f"{name[-MOST_NAME_LETTERS:]}: {why}" if name else why, 14, theme.MUTED))
        if any(refused.why in FROM_A_NEWER_RELEASE for _, refused in progress.refused):
            lines.append(Paragraph(say("past-maybe-newer"), 16, font=theme.BOLD))
        still_here = filter(None, map(self.history.player, progress.deleted_there[:MOST_REFUSALS]))
        return [*lines, *map(self._deleted_there, still_here)]

    def _deleted_there(self, player: Player) -> Widget:
        """A backup deletes nobody unasked, as it may be a friend's."""
        say, name = self.say, brief(player.name)
        ask = partial(ask_to_delete_player, self.stage, self.history, player, self.rebuild)
        title, note = say("past-deleted-there", name), say("past-deleted-there-about")
        return entry(f"delete-{player.number}", title, ask, note, "trash")


class Transfers:
    """Starts each job, and takes its files from the device or to it."""

    def __init__(self, stage: Stage, history: History, platform: Platform) -> None:
        self._stage, self._history, self._platform = stage, history, platform

    def export_game(self, record: Record, entry: Entry) -> None:
        name, content = exporting.export_game(record, entry.date, entry.known)
        self._stage.send(self._hand_over(self._platform.export, name, content))

    def share(self, poster: Poster) -> None:
        name = f"bluffbox-{datetime.fromtimestamp(self._history.clock()):%Y-%m-%d-%H%M}.png"
        self._stage.send(self._share(name, poster.pixels()))

    async def _share(self, name: str, pixels: png.Pixels) -> None:
        content = await asyncio.to_thread(png.encode, pixels)
        await self._hand_over(self._platform.share_picture, name, content)

    def export_all(self) -> None:
        self._stage.back()
        self._stage.send(self._export_all())

    def choose_import(self) -> None:
        stage, folder = self._stage, self._platform.files_folder
        if folder:
            stage.open(Chooser(stage, folder, lambda path: stage.send(self._import(path))))
        else:
            stage.back()
            stage.send(self._import(None))

    def rescue(self, damaged: Path) -> None:
        steps = rescuing.rescue(self._history, damaged)
        self._stage.send(Job(self._stage, self._history, "past-rescue").take_in(steps))

    async def _export_all(self) -> None:
        job = Job(self._stage, self._history, "past-export")
        if await job.work(exporting.export_all(self._history)):
            self._stage.back()
            await self._hand_over(self._platform.export, job.progress.name, job.progress.content)

    async def _hand_over(self, take: _TakeFile, name: str, content: bytes) -> None:
        try:
            where = await take(name, content)
        except OSError as error:
            raise Unavailable("unwritable", error.strerror or error) from error
        if where:
            self._stage.announce(self._stage.say("past-saved", where))

    async def _import(self, path: Path | None) -> None:
        """From a file, or with None from the system's picker."""
        limit = importing.MAX_ARCHIVE_BYTES + 1
        try:
            raw = (
                await asyncio.to_thread(_read, path, limit) if path else await self._platform.pick_file(limit)
            )
        except OSError as error:
            raise Unavailable("unreadable", error.strerror or error) from error
        if raw is not None:
            await Job(self._stage, self._history, "past-import").take_in(
                importing.import_file(self._history, raw)
            )


class TransferSheet(Sheet):
    def __init__(self, stage: Stage, history: History, transfers: Transfers) -> None:
        super().__init__(stage)
        self.history, self.transfers = history, transfers

    def build(self) -> Widget:
        say, transfers = self.say, self.transfers
        lines = []
        if self.history.games(1):
            lines.append(
                entry("export", say("past-export"), transfers.export_all, say("past-export-about"), "export")
            )
        lines.append(
            entry("import", say("past-import"), transfers.choose_import, say("past-import-about"), "import")
        )
        if damaged := self.history.database.set_aside:
            rescue = partial(self._rescue, damaged)
            lines.append(entry("rescue", say("past-rescue"), rescue, damaged.name, "undo"))
        return self.sheet(say("past-transfer"), *lines)

    def _rescue(self, damaged: Path) -> None:
        self.stage.back()
        self.transfers.rescue(damaged)


def _read(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        return file.read(min(limit, path.stat().st_size))
