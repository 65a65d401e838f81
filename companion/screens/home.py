"""Which page the link's state calls for, and the sound and flash of each fresh move."""

from collections.abc import Callable

from companion.link import Link, State
from shared_rules import moves
from shared_rules.record import Record
from shared_rules.table import Table

from .feedback import Cue
from .kit import Page
from .kit.stack import PageStack
from .pages.ending import tell_last_move
from .pages.free_cup import FreeCupPage
from .pages.reveal import RevealPage, ShownPage
from .pages.table.page import TablePage
from .routes import Routes

_IN_PLAY = (TablePage, ShownPage, RevealPage)
_CUES = {
    moves.ROLL: "roll",
    moves.REROLL: "roll",
    moves.REROLL_UNSEEN: "roll",
    moves.LOOK: "look",
    moves.BELIEVE: "look",
    moves.DEAL: "look",
    moves.CLAIM: "claim",
    moves.SAID: "claim",
    moves.SPEAK: "speak",
    moves.SHOW: "drumroll",
}
_ALERT_ICONS = {
    moves.LOOK: "eye",
    moves.DEAL: "eye",
    moves.CORRECT: "pencil",
    moves.WAVE_OFF: "speech",
    moves.TAKE_BACK: "undo",
    moves.RESTART: "restart",
    moves.VOID: "restart",
    moves.LEAVE: "leave",
}


class Home:
    def __init__(
        self, stage: PageStack, link: Link, routes: Routes, cue: Cue, keep_awake: Callable[[bool], None]
    ) -> None:
        self._stage, self._link, self._routes = stage, link, routes
        self._cue, self._keep_awake = cue, keep_awake
        self._game_id: bytes | None = None
        self._route: Callable[[], Page] | None = routes.connect  # that made the page; None for a reveal
        stage.replace_home(routes.connect())

    def changed(self, move: bytes | None = None) -> None:
        record = self._link.record
        # By its id, as a catch-up may bring the same game as a new object.
        same_game = bool(record and record.setup.id == self._game_id)
        self._game_id = record.setup.id if record else None
        if record and move:
            self._announce(move, record)
        if record and move and _ends_a_round(move, record.game):
            self._reveal()
        elif not (same_game and self._reveal_stays()):
            self._follow_link(same_game)
        self._stage.refresh(move)

    def back(self) -> bool:
        """Whether there was a reveal to leave."""
        if not isinstance(self._stage.home, RevealPage):
            return False
        self._leave_reveal()
        return True

    def _reveal(self) -> None:
        page = self._routes.reveal(self._leave_reveal)
        self._route = None
        self._show(page)
        page.play_out(self._cue, self.changed)

    def _reveal_stays(self) -> bool:
        """Until it is tapped away, or it has been seen and the game has gone on or is over."""
        page, record, status = self._stage.home, self._link.record, self._link.status
        if not isinstance(page, RevealPage) or not record:
            return False
        if record.game.result is not page.result or record.game.shown:
            return False  # it was undone, or the next dice are on show already
        gone_on = record.game.count != page.game.count or bool(status and status.free_cup)
        return page.playing or not (gone_on or page.game.over)

    def _leave_reveal(self) -> None:
        self._follow_link(same_game=True)
        self._stage.refresh()

    def _follow_link(self, same_game: bool) -> None:
        route = self._wanted()
        over = route == self._routes.game_over
        if route == self._route and (same_game or not over):
            return
        record, was_in_play = self._link.record, isinstance(self._stage.home, _IN_PLAY)
        if over and same_game and was_in_play and record and record.game.winner is not None:
            self._cue("win")
        self._route = route
        self._show(route())

    def _wanted(self) -> Callable[[], Page]:
        link, routes = self._link, self._routes
        if link.state is State.PAIRING or not (link.status or link.record):
            return routes.connect
        if link.status and link.status.free_cup:
            return routes.free_cup
        if link.record and link.record.game.shown:
            return routes.shown
        if link.record:
            return routes.game_over if link.record.game.over else routes.table
        # A game that has just been started takes a moment to arrive.
        arriving = link.status and link.status.has_game and self._route != routes.setup
        return routes.connect if arriving else routes.setup

    def _show(self, page: Page) -> None:
        if isinstance(self._stage.home, RevealPage):
            self._stage.home.cut_short()
        self._stage.replace_home(page)
        self._keep_awake(isinstance(page, (*_IN_PLAY, FreeCupPage)))

    def _announce(self, move: bytes, record: Record) -> None:
        game = record.game
        kind, stage = moves.kind_of(move), self._stage
        stage.notice.hide()
        if _is_unusual(kind, game):
            stage.alert(tell_last_move(record.moves, game, stage.say), _ALERT_ICONS[kind])
            self._cue("alarm")
        elif kind in moves.BY_THE_TABLE:
            stage.announce(tell_last_move(record.moves, game, stage.say))
        elif kind in _CUES:
            self._cue(_CUES[kind])


def _is_unusual(kind: int, game: Table) -> bool:
    if kind in (moves.LOOK, moves.DEAL):
        return game.again
    if kind == moves.LEAVE:
        return game.undo_resumes_round  # it has voided one
    return kind in _ALERT_ICONS


def _ends_a_round(move: bytes, game: Table) -> bool:
    return game.result is not None and game.result.kind == moves.kind_of(move)
