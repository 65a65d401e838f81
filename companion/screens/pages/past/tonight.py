"""The evening so far, across kinds of game: who leads, and who buys the round."""

from collections.abc import Hashable

from kivy.uix.widget import Widget

from companion.history.evening import Attendee, Evening
from companion.screens.kit import (
    Button,
    Card,
    Icon,
    Row,
    Scroll,
    Stack,
    Text,
    Tile,
    Token,
    brief,
    heading,
    icon_button,
    tall,
    theme,
    wide,
)

from ..reveal.playback import Playback
from . import parts, result
from .context import HistoryPage, Past
from .league import LeaguePage
from .tiles import game_tile

_MOST_LINES = 20
_MOST_GAMES = 8  # the history has the rest
_LEADERS_IN_SUMMARY = 3
_COLUMNS = ("tonight-played", "tonight-won", "tonight-last")
_COLUMN_WIDTH = 52


class TonightPage(HistoryPage):
    """Before the evening's first game has ended, it shows the last evening."""

    def shows(self) -> Hashable:
        # Missed games arrive while the page is open.
        return self.history.revision

    def _evening(self) -> Evening:
        return self.history.evening(self.history.latest_evening() or self.history.clock())

    def build(self) -> Widget:
        say, evening = self.say, self._evening()
        league = Button("league", say("league"), lambda: self.stage.open(LeaguePage(self.past)), "chart")
        is_tonight = self.history.clock() in evening.period
        title = say("tonight") if is_tonight else parts.date_of(evening.period.since, say)
        if not evening.games:
            empty = parts.empty(say("tonight-none"), say("tonight-none-about"), self.landscape)
            return self.frame(title, Scroll(empty, league))
        standings = [
            self._bill(evening),
            self._table(evening),
            parts.note(say("tonight-about")),
            *self._boldest(evening),
            league,
        ]
        games = [
            heading(say("tonight-games", len(evening.games))),
            *(game_tile(self.past, entry) for entry in evening.games[:_MOST_GAMES]),
        ]
        share = icon_button("share", "share", lambda: self._share(evening))
        return self.frame(title, self.side_by_side(standings, games), share)

    def _share(self, evening: Evening) -> None:
        boldest = self.history.boldest_bluff(evening.period)
        self.past.transfers.share(result.of_evening(evening, boldest, self.stage))

    def _boldest(self, evening: Evening) -> list[Widget]:
        if not (boldest := self.history.boldest_bluff(evening.period)):
            return []
        game, turn = boldest
        return [heading(self.say("tonight-boldest")), Playback(self.stage, game, [turn])]

    def _bill(self, evening: Evening) -> Widget | None:
        text = result.who_buys(evening, self.stage)
        return parts.who_pays_card(text, 24) if text else None

    def _table(self, evening: Evening) -> Card:
        titles = (
            Text(self.say(key), 12, theme.MUTED, align="center", **wide(_COLUMN_WIDTH)) for key in _COLUMNS
        )
        head = Row(Widget(), *titles, gap=2, **tall(18))
        return Card(head, *map(self._line, evening.lines[:_MOST_LINES]), gap=6, pad=(12, 10, 6, 12))

    def _line(self, line: Attendee) -> Row:
        look = result.look_of(line, self.stage)
        figures = (
            Text(
                str(count),
                22,
                color if count else theme.MUTED,
                theme.DISPLAY,
                "center",
                **wide(_COLUMN_WIDTH),
            )
            for count, color in ((line.games, theme.TEXT), (line.wins, theme.GOLD), (line.losses, theme.RED))
        )
        return Row(Row(Token(look, 32), parts.name(look.name)), *figures, gap=2, **tall(34))


def summary(past: Past, evening: Evening) -> Tile:
    """For the winner's page. A tap opens the whole evening."""
    stage, say = past.stage, past.stage.say
    leaders = [line for line in evening.lines[:_LEADERS_IN_SUMMARY] if line.wins]
    # In brackets, as a name may end in a number.
    wins = " · ".join(f"{brief(result.look_of(line, stage).name, 5)} ({line.wins})" for line in leaders)
    title = f"{say('tonight')} · {say('tonight-games', len(evening.games))}"
    lines = [Text(title, 17, theme.STRAW, theme.DISPLAY, **tall(23))]
    if wins:
        lines.append(parts.name(say("tonight-wins", wins), 15, **tall(20)))
    if buys := result.who_buys(evening, stage):
        lines.append(parts.name(buys, 15, **tall(20)))
    words = Stack(*lines, gap=0, pos_hint={"center_y": 0.5})
    content = Row(words, Icon("next", theme.TEXT, 18), pad=(14, 8))
    height = max(theme.TARGET, 19 + 20 * len(lines))
    return Tile("evening", content, lambda: stage.open(TonightPage(past)), theme.FELT, False, **tall(height))
