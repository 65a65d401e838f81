"""A page whose figures may take longer than a frame to work out, the first time that they are asked for."""

import asyncio
import time
from collections.abc import Callable, Hashable

from kivy.uix.widget import Widget

from companion.history.league import Scope
from companion.screens.kit import Paragraph, Stack, theme
from companion.screens.kit.charts import Bar

from .context import HistoryPage, Past
from .transfer import FRAME_SECONDS, SLICE_SECONDS


class FiguresPage(HistoryPage):
    RATINGS = True  # whether it needs those too

    def __init__(self, past: Past, scope: Scope) -> None:
        super().__init__(past)
        self.scope = scope
        self._bar = Bar(0, 1)
        self._working: asyncio.Task[None] | None = None

    def shows(self) -> Hashable:
        # Missed games arrive while the page is open.
        return self.history.revision

    def when_ready(self, figures: Callable[[], list[Widget]]) -> list[Widget]:
        """The figures, or a bar that grows until the page can be built with them."""
        if not (left := self._work_a_while()):
            return figures()
        self._bar = Bar(0, left, thick=14)
        if not self._working or self._working.done():
            self._working = self.stage.send(self._work())
        return [Stack(Paragraph(self.say("league-working"), 16, theme.MUTED), self._bar, pad=(6, 24))]

    async def _work(self) -> None:
        while self.get_root_window():
            await asyncio.sleep(FRAME_SECONDS)
            if not (left := self._work_a_while()):
                self._working = None
                self.rebuild()
                return
            total = self._bar.first + self._bar.second
            self._bar.first, self._bar.second = max(0, total - left), left
            self._bar.redraw()

    def _work_a_while(self) -> int:
        """How many games are left."""
        pause = time.monotonic() + SLICE_SECONDS
        while (left := self.history.work_out(self.scope, ratings=self.RATINGS)) and time.monotonic() < pause:
            pass
        return left
