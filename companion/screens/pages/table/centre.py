"""The middle of the cloth: whose turn it is, and the claim to beat if one was entered."""

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.screens.games import view_of
from companion.screens.kit import Drawn, Pop, Stage, Text, brief, motion, paint, theme
from shared_rules.prompts import prompts
from shared_rules.table import Table

from ..ending import namer
from .banner import Banner, Step, Turn

_WIDE = 1.9  # a middle this much wider than high has the claim beside the turn
_CLAIMS_SHARE = 0.42  # of the middle
_ROOM_FOR_ALL = 260  # dp of height, for a claim and two players' steps
_ARRIVING_SECONDS = 0.3


class _Said(Drawn):
    """A claim in its bubble, under the name of whoever made it."""

    def __init__(self, who: str, picture: Widget, zoom: float) -> None:
        super().__init__()
        self.who, self.picture = Text(who, 17 * zoom, theme.TEXT, theme.BOLD, "center"), picture
        self.line = dp(21) * zoom
        self.add_widget(self.who)
        self.add_widget(picture)

    def draw(self) -> None:
        paint.place(self.who, self.x, self.top - self.line, self.width, self.line)
        paint.place(self.picture, self.x, self.y, self.width, self.height - self.line)


class Centre(Drawn):
    """Call `redraw()` when the game has changed. Only the part that is different is made anew."""

    def __init__(self, stage: Stage, game: Table) -> None:
        super().__init__()
        self.stage, self.game, self.zoom = stage, game, 1.0
        self._parts: dict[str, Pop] = {}
        self._shown: dict[str, object] = {}
        self._is_fresh = True

    def arrange(self) -> None:
        game, say, zoom = self.game, self.stage.say, self.zoom
        if game.over or game.shown:
            return  # another page is taking this one's place
        view, looks = view_of(game, say), self.stage.people.at(game)
        tally = (("die", view.rolls_this_turn()), ("eye", game.looks))
        counts = tuple((shape, count) for shape, count in tally if count)
        steps = tuple(Step(looks[seat], hint) for seat, hint in prompts(game, say, namer(game, say, 6)))
        is_crowded = game.standing and self.height < dp(_ROOM_FOR_ALL) * zoom
        turn = Turn(steps[:1] if is_crowded else steps, counts)
        if self._differs("turn", (turn, zoom)):
            before = self._parts.get("turn")
            self._put("turn", Banner(turn, zoom), is_news=bool(before and before.child.look != steps[0].look))
        who = say("says", brief(looks[game.claimer].name, 6)) if game.standing else ""
        if self._differs("claim", (who, game.standing, zoom)):
            said = _Said(who, view.claim_picture(game.standing), zoom) if who else None
            self._put("claim", said, is_news=not self._is_fresh)
        self._is_fresh = False

    def _differs(self, part: str, shown: object) -> bool:
        differs = shown != self._shown.get(part)
        self._shown[part] = shown
        return differs

    def _put(self, part: str, widget: Widget | None, is_news: bool) -> None:
        if part in self._parts:
            self.remove_widget(self._parts.pop(part))
        if widget:
            self._parts[part] = Pop(widget)
            self.add_widget(self._parts[part])
            if is_news:
                motion.Tween(_ARRIVING_SECONDS, self._parts[part].arrive)

    def draw(self) -> None:
        turn, claim, gap = self._parts.get("turn"), self._parts.get("claim"), dp(6)
        if not turn:
            return
        if not claim:
            paint.place(turn, *self.pos, *self.size)
        elif self.width > self.height * _WIDE:
            width = self.width * _CLAIMS_SHARE
            paint.place(claim, self.x, self.y, width - gap, self.height)
            paint.place(turn, self.x + width, self.y, self.width - width, self.height)
        else:
            height = self.height * _CLAIMS_SHARE
            paint.place(claim, self.x, self.top - height + gap, self.width, height - gap)
            paint.place(turn, self.x, self.y, self.width, self.height - height)
