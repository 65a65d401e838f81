"""The table says who loses: a key for each name, so that a verdict is one tap."""

from collections.abc import Hashable
from functools import partial

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.screens.kit import Stack, Stage, Text, Tile, choices, grid, tall, theme
from shared_rules import moves, phrases, reveal
from shared_rules.reveal import Reveal

from ..findings import Totals, findings
from .live import LiveGame, MoveSheet

_MOST_IN_TWO_COLUMNS = 4  # seats
_MOST_IN_THREE = 9


class VerdictKeys(Stack):
    """The question, the cost where there is a choice, and the names. The usual cost is chosen already."""

    def __init__(self, stage: Stage, live: LiveGame, shown: Reveal, zoom: float = 1) -> None:
        super().__init__(gap=4)
        self.stage, self.live, self.shown, self.zoom = stage, live, shown, zoom
        self.seats, self.costs = live.game.verdicts()
        self._choose(shown.costs(shown.result.caller)[0])

    def _choose(self, cost: int) -> None:
        say, game = self.stage.say, self.live.game
        if cost < 0:
            question = say("verdict-who-regains", phrases.amount(game, -cost, say))
        else:
            question = say("offer-verdict")
        self.clear_widgets()
        self.add_widget(
            Text(question, 30 * self.zoom, font=theme.DISPLAY, align="center", **tall(36 * self.zoom))
        )
        if len(self.costs) > 1:
            options = [(each, self._cost_in_words(each)) for each in self.costs]
            self.add_widget(choices("cost", options, cost, self._choose, theme.IVORY))
        columns = 2 + (len(self.seats) > _MOST_IN_TWO_COLUMNS) + (len(self.seats) > _MOST_IN_THREE)
        names = [self._name(seat, cost) for seat in self.seats]
        self.add_widget(grid(names, columns, 52 * self.zoom, gap=4))

    def _cost_in_words(self, cost: int) -> str:
        say = self.stage.say
        return say("cost-exact") if cost < 0 else say("cost-of", phrases.amount(self.live.game, cost, say))

    def _name(self, seat: int, cost: int) -> Widget:
        look = self.stage.people.at(self.live.game)[seat]
        fill = look.color if self.shown.is_likely(seat) else theme.RAISED
        name = Text(look.name, 22 * self.zoom, theme.ink_on(fill), theme.DISPLAY, "center", shorten=True)
        rule = partial(self.live.finish, moves.make(moves.VERDICT, seat, cost))
        key = Tile(f"verdict-{seat}", name, rule, fill)
        key.margin = dp(4)
        return key


class OverruleSheet(MoveSheet):
    def stale(self) -> bool:
        return super().stale() or not any(self.game.verdicts())

    def shows(self) -> Hashable:
        return tuple(self.game.names)

    def build(self) -> Widget:
        shown = reveal.of(self.game)
        assert shown
        return self.sheet(
            self.say("offer-overrule"),
            # The bid that was judged may have been the wrong one.
            Totals(shown, self.say) if shown.totals() else findings(self.stage, self.game, shown),
            Stack(VerdictKeys(self.stage, self.live, shown), pad=(-6, 0)),
        )
