"""Typing a name, or tapping a regular's."""

from collections.abc import Callable, Sequence
from functools import partial

from kivy.graphics import Color, Rectangle
from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion import naming
from companion.screens.kit import (
    Card,
    Column,
    Field,
    Row,
    Sheet,
    Slot,
    Stack,
    Stage,
    Text,
    Tile,
    grid,
    heading,
    icon_button,
    paint,
    tall,
    theme,
    wide,
)
from companion.words import letters
from shared_rules import narration
from shared_rules.spelling import NAME_PIXELS
from shared_rules.words import Say

Regulars = Callable[[], list[str]]  # their names, those who played last first
TakeName = Callable[[str], object]

MOST_REGULARS = 6
_REGULARS_IN_A_ROW = 3
_DOT = 2  # dp, for one of the box's pixels
_MIDDLE_ROW = 3.5  # of the box's capitals


class BoxName(paint.Leaf):
    """A name in the box's own pixels."""

    def __init__(self, name: str) -> None:
        super().__init__(**wide((NAME_PIXELS + 8) * _DOT))
        self.shown = letters.shown(name)

    def draw(self) -> None:
        lit, dot = letters.pixels(self.shown), round(dp(_DOT))
        left = round(self.center_x - dot * max((x + 1 for x, _ in lit), default=0) / 2)
        top = round(self.center_y + dot * _MIDDLE_ROW)
        paint.slab(theme.BLACK, self.x, self.y, self.width, self.height, dp(6))
        Color(*theme.TEXT)
        for x, y in lit:
            Rectangle(pos=(left + dot * x, top - dot * (y + 1)), size=(dot, dot))


class NameField(Stack):
    """A name with the box's picture of it. Enter or the tick hands it on, unless the table has it already.

    Keep one for the life of its page, and put `placed()` into each build. All that matters lies above the
    line being typed, as a phone's keyboard covers what is below.
    """

    def __init__(
        self, stage: Stage, done: TakeName, others: Sequence[str], name: str = "", default: str = ""
    ) -> None:
        super().__init__()
        self.stage, self.done = stage, done
        self.entered = done  # a page may have Enter do more than the tick
        self.listeners: list[Callable[[], object]] = []  # called as the name changes
        self._line = Field("name", partial(self._accept, False))
        self._short = Field("short-name", partial(self._accept, True))
        self._short_card = Card(self._short, fill=theme.IVORY, pad=0)
        self._preview, self._short_form = Slot(), Slot()
        tick = icon_button("done", "check", self.submit, theme.GOLD)
        self.add_widget(self._preview)
        self.add_widget(Row(Card(self._line, fill=theme.IVORY, pad=0), tick, **tall(52)))
        self.add_widget(self._short_form)
        for line in (self._line, self._short):
            line.bind(text=self._changed, on_text_validate=self._enter)
        self.begin(others, name, default)

    def begin(self, others: Sequence[str], name: str, default: str) -> None:
        """Another name. What is typed next replaces it."""
        self.others, self.default = others, default
        self._line.hint_text = default
        listeners, self.listeners = self.listeners, []  # half of it is no name to tell them of
        self._line.text, self._short.text = naming.split_short_form(name)
        self.listeners = listeners
        self._changed()
        self._line.focus = True
        self._line.select_all()

    def placed(self) -> Widget:
        if self.parent:
            self.parent.remove_widget(self)
        return self

    def follow(self, page: Widget) -> None:
        """It has the keyboard for as long as the page is shown."""

        def moved(_page: Widget, parent: Widget | None) -> None:
            self._short.focus = False
            self._line.focus = parent is not None

        page.bind(parent=moved)

    @property
    def name(self) -> str:
        return naming.with_short_form(naming.normalized(self._line.text), naming.normalized(self._short.text))

    @property
    def is_free(self) -> bool:
        return not naming.why_not(self.name, self.others)

    def submit(self) -> None:
        self._hand_to(self.done)

    def _enter(self, _line: Widget) -> None:
        self._hand_to(self.entered)

    def _hand_to(self, take: TakeName) -> None:
        if refused := naming.why_not(self.name, self.others):
            self.stage.refuse(refused)
        elif naming.needs_short_form(self.name) and not self._short.focus:
            self._short.focus = True  # whoever leaves that empty too plays under the seat's default
        else:
            take(self.name)

    def _accept(self, is_short_form: bool, typed: str, _undo: bool) -> str:
        """Typing that the box would refuse is refused at once."""
        if is_short_form:
            name = naming.with_short_form(
                naming.normalized(self._line.text), naming.normalized(self._short.text + typed)
            )
        else:
            name = naming.normalized(self._line.text + typed)
        if refused := naming.why_unreadable(name):
            self.stage.refuse(refused)
            return ""
        return typed

    def _changed(self, *_: object) -> None:
        self._preview.show((self.name, self.default, tuple(self.others)), self._build_preview)
        asks = naming.needs_short_form(naming.normalized(self._line.text))
        self._short_form.show(asks, self._build_short_form if asks else lambda: None)
        for listener in self.listeners:
            listener()

    def _build_preview(self) -> Widget:
        say, refused = self.stage.say, naming.why_not(self.name, self.others)
        if refused:
            words = Text(narration.refusal(refused, say), 14, theme.RED, theme.BOLD)
        elif naming.needs_short_form(self.name):
            words = Text(say("name-needs-short-form"), 14, theme.GOLD, theme.BOLD)
        else:
            words = Text(say("name-on-the-box"), 14, theme.MUTED, align="right")
        drawn = self.name if letters.spelled(self.name) else self.default
        return Row(words, BoxName(drawn), pad=(4, 0, 0, 0), **tall(40))

    def _build_short_form(self) -> Widget:
        self._short.hint_text = self.stage.say("name-short-form")
        return self._short_card


def regulars_grid(
    say: Say, regulars: Sequence[str], seated: Sequence[str], choose: TakeName, typed: str = ""
) -> Widget | None:
    """For those who aren't seated. What has been typed brings its matches to the front."""
    free = [name for name in regulars if not naming.why_not(name, seated)]
    free.sort(key=lambda name: not name.casefold().startswith(typed.casefold()))
    keys = [
        Tile(
            f"regular-{name}",
            Column(Text(name, 16, font=theme.DISPLAY, align="center", shorten=True), pad=(6, 2)),
            partial(choose, name),
            size_hint_y=1,
        )
        for name in free[:MOST_REGULARS]
    ]
    if not keys:
        return None
    return Stack(heading(say("setup-regulars")), grid(keys, _REGULARS_IN_A_ROW, theme.TARGET, 6))


class NameSheet(Sheet):
    """Asks for one name that none of `others` has. It closes itself, and then calls `done`."""

    def __init__(
        self,
        stage: Stage,
        title: str,
        done: TakeName,
        others: Sequence[str],
        name: str = "",
        default: str = "",
        regulars: Regulars | None = None,
    ) -> None:
        super().__init__(stage)
        self.title, self.done = title, done
        self.regulars = regulars() if regulars else []
        self.field = NameField(stage, self.finish, others, name, default)
        self.field.follow(self)
        self.field.listeners.append(self._show_regulars)
        self._keys = Slot()

    def build(self) -> Widget:
        return self.sheet(self.title, *self.naming())

    def naming(self) -> list[Widget]:
        """On its side, a phone has room above its keyboard for the field alone."""
        self._keys = Slot()
        self._show_regulars()
        field = self.field.placed()
        return [field, self._keys] if self.landscape else [self._keys, field]

    def _show_regulars(self) -> None:
        name, seated = self.field.name, self.field.others
        matches = [each for each in self.regulars if each.casefold().startswith(name.casefold())]
        self._keys.show(
            (tuple(matches), tuple(seated)),
            lambda: regulars_grid(self.say, self.regulars, seated, self.field.entered, name),
        )

    def finish(self, name: str) -> None:
        self.stage.back()
        self.done(name)
