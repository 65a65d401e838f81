"""A page whose figures may take longer than a frame to work out, the first time that they are asked for."""

from collections.abc import Callable, Hashable

from kivy.uix.widget import Widget

from companion.history.league import Scope
from companion.history.progress import Progress
from companion.screens.kit import Paragraph, Stack, theme
from shared_rules.refusal import Refused

from .context import HistoryPage, Past
from .working import ProgressBar, in_background


class FiguresPage(HistoryPage):
    def __init__(self, past: Past, scope: Scope) -> None:
        super().__init__(past)
        self.scope = scope
        self._progress: Progress | None = None  # while it works
        self._cannot_save = False

    def shows(self) -> Hashable:
        # Missed games arrive while the page is open.
        return self.history.revision

    def when_ready(self, figures: Callable[[], list[Widget]]) -> list[Widget]:
        """The figures, or a bar that grows until the page can be built with them."""
        if self._cannot_save or not self.history.league_is_behind(self.scope):
            return figures()
        if not self._progress:
            self._progress = Progress()
            self.stage.send(self._work(self.scope), self.rebuild)
        self._meter = ProgressBar(self._progress, self.say)
        return [Stack(Paragraph(self.say("league-working"), 16, theme.MUTED), pad=(6, 24, 6, 0)), self._meter]

    async def _work(self, scope: Scope) -> None:
        try:
            await in_background(
                self.history, lambda history, done: history.work_out(scope, done), self._show_bar
            )
        except Refused:
            self._cannot_save = True  # a full disk only makes the league slow
        self._progress = None

    def _show_bar(self, progress: Progress) -> None:
        self._progress = progress
        self._meter.show(progress)
