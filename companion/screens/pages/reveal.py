"""The end of a round: the dice turn over one by one, then the verdict and who pays."""

from copy import deepcopy
from functools import partial
from math import ceil, sin

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.screens.feedback import Cue
from companion.screens.kit import (
    Action,
    Avatar,
    Button,
    Card,
    Column,
    Drawn,
    Lives,
    Page,
    Pop,
    Row,
    Stack,
    Stage,
    Text,
    brief,
    motion,
    paint,
    tall,
    theme,
)
from companion.screens.kit.dice import die
from companion.screens.kit.icons import icon
from shared_rules import moves, telling
from shared_rules.table import Result, Table
from shared_rules.words import Say

from .table.claims import ClaimView
from .table.felt import Cloth, full_lives

SECONDS = 2.6
LINGER = 2.5  # the least time that the verdict stays when play goes on
TURNING = (0.15, 0.72)  # the shares of the show in which the dice turn over
VERDICT = (0.8, 0.92)


class RevealPage(Page):
    """Shows the whole result at once, unless it is asked to `play_out`."""

    def __init__(self, stage: Stage, game: Table, leave: Action) -> None:
        super().__init__(stage)
        self.game = deepcopy(game)  # play may go on meanwhile
        self.leave = leave
        self._view: RevealView | None = None
        self._share = 1.0
        self._show: motion.Tween | None = None

    @property
    def playing(self) -> bool:
        return bool(self._show and self._show.running)

    def play_out(self, cue: Cue, done: Action) -> None:
        cue("drumroll")
        self._show = motion.Tween(SECONDS + LINGER, partial(self._step, cue), done)

    def cut_short(self) -> None:
        if self._show:
            self._show.cancel()

    def _step(self, cue: Cue, share_with_linger: float) -> None:
        before = self._share
        self._share = min(1, share_with_linger * (SECONDS + LINGER) / SECONDS)
        if before < VERDICT[0] <= self._share and self.game.result:
            cue("true" if self.game.result.held else "bluff")
        if self._view:
            self._view.show(self._share)

    def build(self) -> Widget:
        going_on = self.game.winner is None and self.is_home
        text = self.say("reveal-next" if going_on else "reveal-on")
        button = Button("go-on", text, self.leave, **tall(52 * self.zoom), points=18 * self.zoom)
        self._view = RevealView(self.game, self.say, self.landscape, self.zoom, button)
        self._view.show(self._share)
        return self._view


class RevealView(Column):
    """`game.result` in full, or as far as `show` says. It needs about 360 by 560 dp, or 640 by 360."""

    def __init__(
        self, game: Table, say: Say, landscape: bool = False, zoom: float = 1, foot: Widget | None = None
    ) -> None:
        assert game.result
        self.game, self.result, self.say, self.zoom = game, game.result, say, zoom
        self.board = _Board(game, say, zoom)
        self.found = Column(pad=0)
        self.tally = self._caption("", theme.GOLD)
        self.verdict = Pop(self._verdict(), **tall(126 * zoom))
        self._counted: object = None
        called = say("reveal-" + moves.name(self.result.kind), self._name(self.result.caller))
        title = Text(called, 26 * zoom, font=theme.DISPLAY, align="center", **tall(36 * zoom))
        cloth = Cloth(Column(self.board, pad=(14, 12)), round_ends=False)
        if landscape:
            words = Column(Widget(), title, self._claims(), self.verdict, Widget(), foot, gap=5)
            super().__init__(Row(cloth, words), pad=8)
        else:
            super().__init__(title, self._claims(), cloth, self.verdict, foot, pad=(8, 8, 8, 12))
        self.show(1)

    def show(self, share: float) -> None:
        self.board.turn(motion.between(share, *TURNING), share)
        self.verdict.arrive(motion.between(share, *VERDICT))
        counted = self.board.count()
        if counted != self._counted:
            self._counted = counted
            self._count(*counted)

    def _count(self, whole: bool, plain: int, wild: int) -> None:
        face = _face(self.game, self.result)
        self.found.clear_widgets()
        if self.result.dice and (whole or face):
            found = self.result.found if whole else (plain + wild) * 10 + face
            self.found.add_widget(ClaimView(self.game, found, self.say, dice=False))
        else:
            self.found.add_widget(Text("?", 60, font=theme.DISPLAY, align="center"))
        self.tally.change(self.say("reveal-wild", plain, wild) if wild else "")

    def _name(self, seat: int) -> str:
        return brief(telling.name(self.game, seat, self.say))

    def _caption(self, text: str, color: theme.Color = theme.MUTED) -> Text:
        return Text(text, 13 * self.zoom, color, theme.BOLD, "center", **tall(17 * self.zoom))

    def _claims(self) -> Widget:
        result, say, height = self.result, self.say, 46 * self.zoom
        was = say("fact-was", self.game.tell(result.corrected, say)) if result.corrected else ""
        said = Card(
            self._caption(
                say("reveal-said", brief(self._name(result.claimer), 7)), theme.SEATS[result.claimer]
            ),
            Column(ClaimView(self.game, result.claim, say, dice=False), **tall(height)),
            self._caption(was, theme.GOLD),
            gap=0,
            pad=(6, 6, 6, 2),
        )
        shown = Card(
            self._caption(say("reveal-found" if result.dice else "reveal-hidden")),
            Column(self.found, **tall(height)),
            self.tally,
            gap=0,
            pad=(6, 6, 6, 2),
        )
        return Row(said, shown, **tall(80 * self.zoom + 8))

    def _verdict(self) -> Widget:
        game, result, say, zoom = self.game, self.result, self.say, self.zoom
        seat, who = result.seat, self._name(result.seat)
        fill = theme.GOLD if result.kind == moves.GIVE_UP else theme.GREEN if result.held else theme.RED
        stamp = Row(
            Text(telling.verdict(result, say), 36 * zoom, theme.INK, theme.DISPLAY, "center"),
            Text(say(_why(result)), 14 * zoom, theme.INK, theme.BOLD),
            **tall(48 * zoom),
        )
        pays = telling.outcome(game, result, who, say)
        drinks = say(game.FORFEIT, who) if game.rules["sips"] and result.change < 0 else ""
        lives = Lives(
            game.lives[seat], full_lives(game), theme.SEATS[seat], game.UNIT, max(0, -result.change)
        )
        words = Column(
            Text(pays, 20 * zoom, font=theme.DISPLAY, align="center", size_hint_y=2),
            Text(drinks, 14 * zoom, theme.GOLD, theme.BOLD, "center") if drinks else None,
            Column(lives, **tall(14 * zoom)),
            gap=1,
        )
        payer = Row(
            Avatar(who, seat, game.bots[seat], 46 * zoom), words, pad=(10, 4, 10, 8), **tall(78 * zoom)
        )
        return Card(Card(stamp, fill=fill, pad=(8, 0)), Stack(payer), pad=0, gap=0)


def _why(result: Result) -> str:
    if result.kind == moves.GIVE_UP:
        return "why-gave-up"
    if result.kind == moves.EXACT:
        return "why-spot-on" if result.held else "why-not-exact"
    return "why-true" if result.held else "why-bluff"


def _face(game: Table, result: Result) -> int:
    """The face that is counted across the hands, or 0 where every die matters."""
    return result.claim % 10 if game.OWN_HANDS else 0


class _Board(Drawn):
    """Every hand under its owner's name, in as many columns as make the dice largest."""

    def __init__(self, game: Table, say: Say, zoom: float) -> None:
        super().__init__()
        result = game.result
        assert result
        self.zoom, self.own = zoom, game.OWN_HANDS
        self.hands: list[_Hand] = []
        dice = result.dice.split(b"\0") if result.dice else [bytes(game.DICE)]
        for seat in game.order if self.own else [0]:
            if dice[seat]:
                name = telling.name(game, seat, say) if self.own else ""
                label = Text(brief(name, 13), 13 * zoom, font=theme.BOLD, align="center", shorten=True)
                self.hands.append(_Hand(dice[seat], _face(game, result), result.wild, label))
                self.add_widget(self.hands[-1])

    def turn(self, share: float, time: float) -> None:
        total = sum(len(hand.dice) for hand in self.hands)
        turned = total if share == 1 else int(share * total)
        for hand in self.hands:
            # Only a lone hand trembles: fifty dice are too many to paint on every frame.
            hand.turn(min(len(hand.dice), max(0, turned)), 0 if self.own or share == 1 else time)
            turned -= len(hand.dice)

    def count(self) -> tuple[bool, int, int]:
        """Whether all have turned, and how many matching and wild dice show."""
        marks = [hand.mark(face) for hand in self.hands for face in hand.dice[: hand.turned]]
        whole = all(hand.turned == len(hand.dice) for hand in self.hands)
        return whole, marks.count("match"), marks.count("wild")

    def draw(self) -> None:
        longest, label = max(len(hand.dice) for hand in self.hands), dp(17) * self.zoom * self.own

        def side(columns: int) -> float:
            rows = ceil(len(self.hands) / columns)
            across = (self.width / columns - dp(8 + 4 * columns) * self.zoom) / (longest * 1.12)
            return min(
                across, self.height / rows - label - dp(7 if len(self.hands) < 7 else 3), dp(130) * self.zoom
            )

        columns = max((1, 2, 3), key=side)
        rows = ceil(len(self.hands) / columns)
        width, height = self.width / columns, min(self.height / rows, (side(columns) + label) * 1.5)
        for place, hand in enumerate(self.hands):
            row, column = divmod(place, columns)
            spare = columns - min(columns, len(self.hands) - row * columns)
            hand.side, hand.label_height = side(columns), label
            x, y = self.x + (column + spare / 2) * width, self.center_y + (rows / 2 - row - 1) * height
            paint.place(hand, x, y, width, height)
            hand.redraw()


class _Hand(Drawn):
    def __init__(self, dice: bytes, face: int, wild: bool, label: Text) -> None:
        super().__init__()
        self.face, self.wild, self.label = face, wild, label
        self.dice = sorted(dice, key=lambda each: (0 if face else dice.count(each), each), reverse=True)
        self.turned, self.time, self.side, self.label_height = len(dice), 0.0, 1.0, 0.0
        self.add_widget(label)

    def turn(self, turned: int, time: float) -> None:
        if (turned, time) != (self.turned, self.time):
            self.turned, self.time = turned, time
            self.redraw()

    def mark(self, face: int) -> str:
        if not self.face:
            return "plain"
        return "match" if face == self.face else "wild" if face == 1 and self.wild else "miss"

    def draw(self) -> None:
        side, y = self.side, self.center_y - self.label_height / 2
        paint.place(self.label, self.x + dp(4), y + side / 2, self.width - dp(8), self.label_height)
        for place, face in enumerate(self.dice):
            x = self.center_x + (place - (len(self.dice) - 1) / 2) * side * 1.12
            mark = self.mark(face)
            if place >= self.turned:
                die(0, x, y, side, angle=7 * sin(self.time * 70 + 2 * place) * bool(self.time))
            elif mark == "miss":
                # Smaller as well as darker, so that it isn't told by colour alone.
                die(face, x, y, side * 0.8, theme.RAISED)
            else:
                die(face, x, y, side, theme.GOLD if mark == "match" else theme.IVORY)
                if mark == "wild":
                    paint.disc(theme.GOLD, x + side * 0.3, y + side * 0.3, side * 0.27)
                    icon("star", theme.INK, x + side * 0.3, y + side * 0.31, side * 0.4)
