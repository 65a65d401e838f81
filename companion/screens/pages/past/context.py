"""What the history's pages hand on to each other."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.history import History
from companion.screens.kit import Page, Stage
from shared_rules.refusal import Refused

from .transfer import Transfers


@dataclass(frozen=True)
class Past:
    stage: Stage
    history: History
    transfers: Transfers
    rename_at_table: Callable[[str, str], object]  # from one name to another, in the game on the box


class HistoryPage(Page):
    def __init__(self, past: Past) -> None:
        super().__init__(past.stage)
        self.past, self.history = past, past.history

    def change(self, work: Callable[[], object]) -> bool:
        """Change the history and show the result, or say why not."""
        try:
            work()
        except Refused as refused:
            self.stage.refuse(refused)
            return False
        self.rebuild()
        return True
