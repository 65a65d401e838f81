"""Work that goes on in a thread, and the bar that shows how far it is."""

import asyncio
from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from companion.history import History
from companion.history.progress import Progress
from companion.history.reading import Player
from companion.screens.kit import Sheet, Stack, Stage, Text, brief, tall, theme
from companion.screens.kit.charts import Bar
from shared_rules.words import Say

from . import parts

Change = Callable[[History, Progress], object]

_REDRAW_SECONDS = 0.1


class ProgressBar(Stack):
    def __init__(self, progress: Progress, say: Say) -> None:
        self._bar, self._count = Bar(0, 1, thick=14), Text("", 16, theme.MUTED, **tall(24))
        super().__init__(self._bar, self._count, pad=(6, 4, 6, 8))
        self._say = say
        self.show(progress)

    def show(self, progress: Progress) -> None:
        done, total = progress.done, progress.total
        self._bar.first, self._bar.second = done, total - done
        self._bar.redraw()
        self._count.change(self._say("past-progress", done, total) if total else "")


async def in_background(history: History, change: Change, show: Callable[[Progress], object]) -> None:
    progress = Progress()
    work = asyncio.create_task(history.in_background(lambda second: change(second, progress)))
    while not work.done():
        await asyncio.wait([work], timeout=_REDRAW_SECONDS)
        show(progress)
    work.result()


class Changing(Sheet):
    """Closing it doesn't stop the work."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.progress, self.finished = Progress(), False

    def build(self) -> Widget:
        self._meter = ProgressBar(self.progress, self.say)
        return self.sheet(self.say("past-changing"), self._meter)

    def show(self, progress: Progress) -> None:
        self.progress = progress
        self._meter.show(progress)

    def stale(self) -> bool:
        return self.finished


def change_games(stage: Stage, history: History, change: Change, then: Callable[[], object]) -> None:
    """For a change to all of somebody's games. `then` follows unless it is refused."""
    sheet = Changing(stage)

    async def work() -> None:
        try:
            await in_background(history, change, sheet.show)
        finally:
            sheet.finished = True
            stage.refresh()

    stage.open(sheet)
    stage.send(work(), then)


def ask_to_delete_player(stage: Stage, history: History, player: Player, then: Callable[[], object]) -> None:
    def delete(second: History, progress: Progress) -> None:
        second.delete_player(player.number, progress)

    question, about = (
        stage.say("past-delete-player"),
        stage.say("past-delete-player-about", brief(player.name)),
    )
    parts.ask_to_delete(stage, question, about, partial(change_games, stage, history, delete, then))
