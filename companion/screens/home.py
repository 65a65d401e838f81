"""Which page the link's state calls for, and the sound and flash of each fresh move."""

from typing import TYPE_CHECKING

from companion.link import State
from shared_rules import moves, narration
from shared_rules.record import Record

from .kit import Page, theme
from .pages.connect import ConnectPage
from .pages.free_cup import FreeCupPage
from .pages.reveal import RevealPage
from .pages.setup.page import SetupPage
from .pages.table.page import TablePage
from .pages.winner import WinnerPage

if TYPE_CHECKING:
    from .root import AppRoot

ENDINGS = (moves.LIFT, moves.EXACT, moves.GIVE_UP)
_CUES = {
    moves.ROLL: "roll",
    moves.REROLL: "roll",
    moves.LOOK: "look",
    moves.BELIEVE: "look",
    moves.CLAIM: "claim",
    moves.SAID: "claim",
}
_FLASHES = {moves.LOOK: "eye", moves.CORRECT: "pencil", moves.TAKE_BACK: "undo"}


class Home:
    def __init__(self, phone: "AppRoot") -> None:
        self.phone = phone
        self.page: Page = ConnectPage(phone)
        self._record: Record | None = None

    def changed(self, move: bytes | None) -> bool:
        """Whether the page is now another."""
        record, before = self.phone.link.record, self.page
        if move and record:
            self._announce(move, record)
        # A catch-up may bring the same game as a new object.
        same_game = record and self._record and record.setup.id == self._record.setup.id
        self._record = record
        if record and move and move[0] in ENDINGS:
            self.page = RevealPage(self.phone, record.game, fresh=True)
        elif not (same_game and isinstance(self.page, RevealPage) and self.page.stays()):
            kind = self._wanted()
            if type(self.page) is not kind or (kind is WinnerPage and not same_game):
                self.page = kind(self.phone)
                if kind is WinnerPage and same_game and isinstance(before, TablePage | RevealPage):
                    self.phone.feedback.cue("win")
        if self.page is not before:
            self.phone.platform.keep_awake(isinstance(self.page, TablePage | RevealPage | FreeCupPage))
        return self.page is not before

    def back(self) -> bool:
        if not isinstance(self.page, RevealPage):
            return False
        self.page.dismiss()
        return True

    def _wanted(self) -> type[Page]:
        link = self.phone.link
        if link.state is State.PAIRING or not (link.status or link.record):
            return ConnectPage
        if link.status and link.status.free_cup:
            return FreeCupPage
        if not link.record:
            # A game that has just been started takes a moment to arrive.
            arriving = link.status and any(link.status.game_id) and not isinstance(self.page, SetupPage)
            return ConnectPage if arriving else SetupPage
        return TablePage if link.record.game.winner is None else WinnerPage

    def _announce(self, move: bytes, record: Record) -> None:
        do, phone = move[0], self.phone
        if do in _FLASHES and (do != moves.LOOK or record.game.again):
            phone.notice.show(narration.move(move, record.game, phone.say), _FLASHES[do], theme.GOLD, True)
            phone.feedback.cue("alarm")
        elif do >= moves.LEAVE:
            phone.tell(narration.move(move, record.game, phone.say))
        elif do in _CUES:
            phone.feedback.cue(_CUES[do])
