"""Finding and pairing a box, with help for whatever is in the way."""

from collections.abc import Callable, Hashable
from functools import partial

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.link import Link, State
from companion.platforms import Platform
from companion.screens.kit import (
    Button,
    Card,
    Column,
    Confirm,
    Drawn,
    Page,
    Paragraph,
    Row,
    Scroll,
    Stack,
    Stage,
    Text,
    entry,
    icon_button,
    paint,
    tall,
    theme,
    wide,
)
from companion.screens.kit.dice import die
from companion.screens.kit.icons import icon
from shared_rules import narration
from shared_rules.words import Say

_WITH_A_HEADLINE = ("bluetooth-off", "asleep", "update-app", "update-box")  # of the link's problems


def situation(link: Link, say: Say) -> tuple[str, str]:
    """A headline, and what to do."""
    why = link.problem.why if link.problem else ""
    key = link.state.value
    if link.state in (State.NO_BLUETOOTH, State.SEARCHING) and why in _WITH_A_HEADLINE:
        key = why
    elif link.state is State.SEARCHING and (link.is_choosing or len(link.boxes) > 1):
        key = "choose"
    if link.problem and link.state is not State.PAUSED:
        return say("link-" + key), narration.refusal(link.problem, say)
    return say("link-" + key), say("help-" + key)


class ConnectPage(Page):
    def __init__(self, stage: Stage, link: Link, platform: Platform, menu: Callable[[], Page]) -> None:
        super().__init__(stage)
        self.link, self.platform, self.menu = link, platform, menu

    def shows(self) -> Hashable:
        link = self.link
        battery = link.status and link.status.battery
        return situation(link, self.say), link.code, tuple(link.boxes), link.box, battery

    def build(self) -> Widget:
        link = self.link
        title, advice = situation(link, self.say)
        words = (
            Paragraph(title, 28 * self.zoom, font=theme.DISPLAY, align="center"),
            self._code(link.code) if link.code else None,
            Paragraph(advice, 16 * self.zoom, theme.MUTED, align="center"),
            Widget(**tall(2)),
            *self._offers(),
        )
        if self.landscape:
            body = Row(_BoxPicture(link.state, size_hint_x=0.7), Scroll(*words, gap=12, middle=True), gap=0)
        else:
            body = Scroll(_BoxPicture(link.state, **tall(220 * self.zoom)), *words, gap=12, middle=True)
        if not self.is_home:
            return self.frame(self.say("menu-box"), body)
        return Column(self._masthead(), body, gap=0)

    def _masthead(self) -> Widget:
        menu = icon_button("menu", "menu", lambda: self.stage.open(self.menu()))
        return Row(Text("Bluffbox", 26, theme.GOLD, theme.DISPLAY), menu, pad=(16, 4, 2, 4), **tall(56))

    def _code(self, code: str) -> Widget:
        digits = [
            Card(
                Text(digit, 44, theme.INK, theme.DISPLAY, "center", **tall(68)),
                fill=theme.IVORY,
                pad=0,
                **wide(58),
            )
            for digit in code
        ]
        return Row(Widget(), *digits, Widget(), **tall(68))

    def _offers(self) -> list[Widget]:
        stage, link, say = self.stage, self.link, self.say
        offers: list[Widget] = []
        if link.state is State.SEARCHING:
            for box in link.boxes:
                note = say("box-paired" if box.known else "box-new")
                offers.append(
                    entry(f"box-{box.name}", box.name, partial(link.choose, box), note, "bluetooth")
                )
        needs_a_restart = link.problem and link.problem.why == "terminal"
        if link.state in (State.NO_BLUETOOTH, State.NO_PERMISSION) and not needs_a_restart:
            if link.problem and self.platform.can_fix(link.problem.why):
                fix = partial(self.platform.fix, link.problem.why)
                offers.append(Button("fix", say("open-settings"), fix, "settings", theme.GOLD))
            offers.append(Button("retry", say("try-again"), self._retry, "undo"))
        if link.state is State.CONNECTED and link.box:
            battery = link.status and link.status.battery
            note = "" if battery is None else say("battery", battery)
            offers.append(entry("box", link.box.name, None, note, "bluetooth", None))
            offers.append(Button("other-box", say("other-box"), self._look_round, "bluetooth"))
        if link.keys.boxes() and not link.is_choosing and link.state in (State.SEARCHING, State.CONNECTED):
            ask = Confirm(stage, say("forget-box"), say("forget-box-about"), say("forget"), self._forget)
            offers.append(
                Button("forget", say("forget-box"), partial(stage.open, ask), fill=theme.CLEAR, points=15)
            )
        return [Stack(*offers)]

    def _retry(self) -> None:
        self.stage.send(self.platform.ask_permissions(), self.link.resume)

    def _look_round(self) -> None:
        self.stage.go_home()
        self.link.browse()

    def _forget(self) -> None:
        self.stage.go_home()
        self.link.forget()


class _BoxPicture(Drawn):
    """The box between two dice, with its radio's waves."""

    def __init__(self, state: State, **layout: object) -> None:
        super().__init__(**layout)
        self.state = state

    def draw(self) -> None:
        unit = min(self.height, self.width, dp(380)) / 100
        x, y = self.center
        if self.state in (State.NO_BLUETOOTH, State.NO_PERMISSION):
            color, shape = theme.RED, "unlinked"
        elif self.state is State.CONNECTED:
            color, shape = theme.GREEN, "check"
        else:
            color, shape = theme.GOLD, "bluetooth"
        paint.glow(theme.faded(color, 0.3), x, y, 100 * unit, 100 * unit)
        for radius, alpha in ((38, 0.4), (48, 0.18)):
            paint.ring(theme.faded(color, alpha), x, y, radius * unit, unit * 0.6)
        paint.slab(
            theme.mix(theme.RAISED, theme.NIGHT, 0.5),
            x - 22 * unit,
            y - 32 * unit,
            44 * unit,
            60 * unit,
            9 * unit,
        )
        paint.slab(
            theme.mix(theme.RAISED, theme.MUTED, 0.2),
            x - 22 * unit,
            y - 29 * unit,
            44 * unit,
            60 * unit,
            9 * unit,
        )
        paint.slab(theme.BLACK, x - 17 * unit, y + unit, 34 * unit, 25 * unit, 5 * unit)
        icon(shape, color, x, y + 13.5 * unit, 17 * unit)
        ok_button = (8, 20)
        for across, down in ((-8, 8), (8, 8), (-8, 20), ok_button):
            paint.disc(
                theme.GOLD if (across, down) == ok_button else theme.NIGHT,
                x + across * unit,
                y - down * unit,
                4.6 * unit,
            )
        die(2, x - 33 * unit, y - 24 * unit, 20 * unit, angle=16)
        die(1, x + 33 * unit, y - 27 * unit, 17 * unit, angle=-20)
