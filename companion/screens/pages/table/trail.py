"""This round's claims in a row, the newest sliding in."""

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.screens.kit import Drawn, Look, Pop, Stage, Text, Token, motion, paint, theme
from shared_rules.record import Record

from . import notes

_HEIGHT = 30  # dp, of a chip


class Trail(Drawn):
    """Call `update()` when the game has changed."""

    def __init__(self, stage: Stage, record: Record, zoom: float) -> None:
        super().__init__()
        self.stage, self.record, self.zoom = stage, record, zoom
        self._shown: object = None
        self._row: list[Widget] = []  # the newest first
        self._arrived = 1.0

    def update(self) -> None:
        self.redraw()

    def bring_claim(self) -> None:
        motion.Tween(0.45, self._bring)

    def _bring(self, share: float) -> None:
        self._arrived = share
        if self._row and isinstance(newest := self._row[0], Pop):
            newest.arrive(share, (dp(80), 0))

    def arrange(self) -> None:
        game, say, looks = self.record.game, self.stage.say, self.stage.people.at(self.record.game)
        claims = self.record.round_claims if game.claimed() else []
        said = [
            (looks[seat], game.tell(claim, say) if claim else say("claim-aloud")) for seat, claim in claims
        ]
        last_round = "" if said else notes.last_round(game, say)
        if (said, last_round, self.width) == self._shown:
            return
        self._shown = (said, last_round, self.width)
        instead = Text(last_round, 14 * self.zoom, theme.MUTED, align="center", width=self.width - dp(16))
        self._row = self._chips(said) or [instead]
        self.clear_widgets()
        for child in self._row:
            self.add_widget(child)
        self._bring(self._arrived)

    def _chips(self, said: list[tuple[Look, str]]) -> list[Widget]:
        """For as long as there is room, and then how many came before."""
        chips: list[Widget] = []
        room = self.width - dp(44) * self.zoom
        for look, text in reversed(said):
            chip = _Chip(look, text, theme.CARD if chips else theme.IVORY, self.zoom)
            room -= chip.width + dp(4)
            if room < 0 and chips:
                earlier, width = f"+{len(said) - len(chips)}", dp(32) * self.zoom
                return [*chips, Text(earlier, 13 * self.zoom, theme.MUTED, theme.BOLD, "center", width=width)]
            chips.append(chip if chips else Pop(chip, width=chip.width))
        return chips

    def draw(self) -> None:
        gap = dp(4)
        x = self.center_x - (sum(child.width + gap for child in self._row) - gap) / 2
        for child in reversed(self._row):
            height = self.height if isinstance(child, Text) else dp(_HEIGHT) * self.zoom
            paint.place(child, x, self.center_y - height / 2, child.width, height)
            x += child.width + gap


class _Chip(Drawn):
    def __init__(self, look: Look, text: str, fill: theme.Color, zoom: float) -> None:
        words = Text(text, 15 * zoom, theme.ink_on(fill), theme.DISPLAY)
        super().__init__(width=words.natural_width() + dp(42) * zoom)
        self.fill, self.words, self.token = fill, words, Token(look)
        self.token.rim = theme.INK
        self.add_widget(self.token)
        self.add_widget(words)

    def draw(self) -> None:
        unit = self.height / _HEIGHT
        paint.slab(self.fill, self.x, self.y, self.width, self.height, dp(theme.RADIUS))
        paint.place(self.token, self.x + 3 * unit, self.y + 2 * unit, 26 * unit, 26 * unit)
        paint.place(self.words, self.x + 33 * unit, self.y, self.width - 33 * unit, self.height)
