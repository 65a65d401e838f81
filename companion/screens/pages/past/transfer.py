"""Saved games in and out: the menu, the progress, and what came of it."""

import asyncio
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kivy.uix.widget import Widget

from companion.history import files
from companion.history.files import Progress, Steps
from companion.screens.kit import Action, Button, Paragraph, Sheet, Stack, Text, entry, tall, theme
from companion.screens.kit.charts import Bar
from shared_rules import narration, saved
from shared_rules.record import Record
from shared_rules.refusal import Refused

from .chooser import Chooser

if TYPE_CHECKING:
    from companion.screens.root import AppRoot

SLICE_SECONDS = 0.05  # of work between two frames
MOST_REFUSALS = 5


class Transfer(Sheet):
    def __init__(self, phone: "AppRoot", export: Action | None) -> None:
        super().__init__(phone)
        self.export = export

    def build(self) -> Widget:
        say, damaged = self.say, self.phone.history.database.set_aside
        export = entry("export", say("past-export"), self.export, say("past-export-about"), "export")
        return self.sheet(
            say("past-transfer"),
            export if self.export else None,
            entry("import", say("past-import"), self._choose, say("past-import-about"), "import"),
            entry("rescue", say("past-rescue"), partial(self._rescue, damaged), damaged.name, "undo")
            if damaged
            else None,
        )

    def _rescue(self, damaged: Path) -> None:
        self.phone.back()
        rescue(self.phone, damaged)

    def _choose(self) -> None:
        phone = self.phone
        if phone.platform.files_folder:
            phone.open(
                Chooser(phone, phone.platform.files_folder, lambda path: phone.send(_import(phone, path)))
            )
        else:
            phone.back()
            phone.send(_import(phone, None))


class Job(Sheet):
    """Works for as long as it is open. Closing it stops the work between two games."""

    def __init__(self, phone: "AppRoot", title: str) -> None:
        super().__init__(phone)
        self.title, self.progress, self.finished = title, Progress(), False
        self.bar, self.count = Bar(0, 1), Text("")

    def build(self) -> Widget:
        say = self.say
        if self.finished:
            lines = self._outcome()
        else:
            self.bar, self.count = Bar(0, 1, thick=14), Text("", 16, theme.MUTED, **tall(24))
            lines = [self.bar, self.count]
            self._advance()
        key = "done" if self.finished else "cancel"
        fill = theme.GOLD if self.finished else theme.RAISED
        return self.sheet(
            say(self.title),
            Stack(*lines, pad=(6, 4, 6, 8)),
            Button(key, say(key), self.phone.back, fill=fill),
        )

    async def work(self, steps: Steps) -> bool:
        """Whether it came to its end."""
        self.phone.open(self)
        pause = time.monotonic() + SLICE_SECONDS
        with closing(steps):
            try:
                for self.progress in steps:  # noqa: B020
                    if time.monotonic() >= pause:
                        self._advance()
                        await asyncio.sleep(0.005)
                        pause = time.monotonic() + SLICE_SECONDS
                    if self.phone.page is not self:
                        return False
            except Refused:
                self.phone.back()
                raise
        return True

    async def take_in(self, steps: Steps) -> None:
        if await self.work(steps):
            self.finished = True
            self.rebuild()
            self.phone.refresh()

    def _advance(self) -> None:
        done, total = self.progress.done, self.progress.total
        self.bar.first, self.bar.second = done, total - done
        self.count.change(self.say("past-progress", done, total))
        self.bar.redraw()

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
            lines.append(Paragraph(f"{name[-60:]}: {why}" if name else why, 14, theme.MUTED))
        return lines


def export_game(phone: "AppRoot", record: Record, date: int) -> None:
    phone.send(_save(phone, *files.export_game(record, date)))


def export_all(phone: "AppRoot") -> None:
    async def run() -> None:
        job = Job(phone, "past-export")
        if await job.work(files.export_all(phone.history)):
            phone.back()
            await _save(phone, job.progress.name, job.progress.content)

    phone.back()
    phone.send(run())


def rescue(phone: "AppRoot", damaged: Path) -> None:
    steps = files.rescue(phone.history, damaged)
    phone.send(Job(phone, "past-rescue").take_in(steps))


async def _save(phone: "AppRoot", name: str, content: bytes) -> None:
    try:
        where = await phone.platform.export(name, content)
    except OSError as error:
        raise Refused("unwritable", error.strerror or error) from error
    if where:
        phone.tell(phone.say("past-saved", where))


async def _import(phone: "AppRoot", path: Path | None) -> None:
    """From a file, or with None from the system's picker."""
    limit = files.MAX_ARCHIVE_BYTES + 1
    try:
        raw = _read(path, limit) if path else await phone.platform.pick_file(limit)
    except OSError as error:
        raise Refused("unreadable", error.strerror or error) from error
    if raw is not None:
        await Job(phone, "past-import").take_in(files.import_file(phone.history, raw))


def _read(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        return file.read(min(limit, path.stat().st_size))
