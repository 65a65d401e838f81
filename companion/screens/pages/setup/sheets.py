"""The details of a setup: one player, who starts, and the house rules."""

from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.screens.kit import (
    Action,
    Button,
    Card,
    Icon,
    Page,
    Paragraph,
    Row,
    Scroll,
    Sheet,
    Slot,
    Stage,
    Token,
    brief,
    choices,
    entry,
    heading,
    stepper,
    switch,
    tall,
    theme,
)
from shared_rules import phrases
from shared_rules.game_setup import BOT_LEVELS

from ..names import NameSheet, Regulars
from .draft import PERSON, Draft, Player

LEAST_PLAYERS = 2


class PlayerSheet(NameSheet):
    """One seat after the other: Enter, or a regular's key, goes on to the next person's, or to a new one."""

    def __init__(
        self, stage: Stage, draft: Draft, player: Player, regulars: Regulars, edited: Action
    ) -> None:
        super().__init__(stage, "", lambda _name: None, [], regulars=regulars)
        self.draft, self.edited = draft, edited
        self.field.entered = self._go_on
        self._levels = Slot()
        self._turn_to(player)
        self.field.listeners.append(self._typed)

    def build(self) -> Widget:
        say, player, players = self.say, self.player, self.draft.players
        seat = self.draft.seat_of(player)
        title = say("setup-seat", seat + 1, max(seat + 1, len(players)))
        if self._is_new:
            return self.sheet(title, *self.naming())
        self._levels = Slot()
        self._show_levels()
        earlier = partial(self._shift, -1) if seat else None
        later = partial(self._shift, 1) if seat < len(players) - 1 else None
        remove = self._remove if len(players) > LEAST_PLAYERS else None
        return self.sheet(
            title,
            *self.naming(),
            heading(say("setup-played-by")),
            self._levels,
            Row(
                Button("earlier", say("setup-earlier"), earlier, "up", points=15),
                Button("later", say("setup-later"), later, "down", points=15),
                Button("remove", say("setup-remove"), remove, "trash", points=15),
                **tall(52),
            ),
        )

    def _show_levels(self) -> None:
        offered = BOT_LEVELS if self.draft.game_class.HAS_BOTS else BOT_LEVELS[: PERSON + 1]
        levels = [(level, self.say(name or "setup-person")) for level, name in enumerate(offered)]
        self._levels.show(self.player.bot, lambda: choices("level", levels, self.player.bot, self._level))

    def _turn_to(self, player: Player) -> None:
        self.player, self._name_before = player, player.name
        self._is_new = player not in self.draft.players
        self._begin_field(player.name)

    def _begin_field(self, name: str) -> None:
        draft, player = self.draft, self.player
        others = [draft.name_of(each, self.say) for each in draft.players if each is not player]
        default = phrases.default_name(draft.seat_of(player), player.bot, self.say)
        self.field.begin(others, name, default)

    def _typed(self) -> None:
        """However the sheet is closed, the seat has what was typed, unless that is somebody else's."""
        self._name(self.field.name if self.field.is_free else self._name_before)

    def _name(self, name: str) -> None:
        """A new name is a person's. To name a bot, choose its level afterwards."""
        if name and name not in (self.player.name, self._name_before):
            self.player.bot = PERSON
            self._show_levels()
        self.player.name = name
        if self._is_new:
            self.draft.seat_if_named(self.player)

    def _go_on(self, name: str) -> None:
        self._name(name)
        following = self.draft.next_to_name(self.player)
        if not following:
            self.stage.back()
            return
        self._turn_to(following)
        self.rebuild()
        self.edited()

    def _level(self, level: int) -> None:
        self.player.bot = level
        self._changed_seat()

    def _shift(self, by: int) -> None:
        self.draft.shift(self.player, by)
        self._changed_seat()

    def _changed_seat(self) -> None:
        self._begin_field(self.field.name)
        self.rebuild()
        self.edited()

    def _remove(self) -> None:
        self.draft.remove(self.player)
        self.stage.back()


class StartsSheet(Sheet):
    def __init__(self, stage: Stage, draft: Draft) -> None:
        super().__init__(stage)
        self.draft = draft

    def build(self) -> Widget:
        lines = [self._line("starts-roll-off", self.say("setup-roll-off"), None, Icon("die", theme.GOLD, 36))]
        looks = self.stage.people.of(*self.draft.seats())
        for seat, (player, look) in enumerate(zip(self.draft.players, looks, strict=True)):
            lines.append(self._line(f"starts-{seat}", brief(look.name, 12), player, Token(look)))
        return self.sheet(self.say("setup-who-starts"), *lines)

    def _line(self, name: str, text: str, player: Player | None, lead: Widget) -> Widget:
        def choose() -> None:
            self.draft.starts = player
            self.stage.back()

        tick = Icon("check", theme.GREEN) if self.draft.starts is player else None
        return entry(name, text, choose, lead=lead, trail=tick)


class RulesPage(Page):
    """Every option that the game lists, so a new one needs only its words."""

    def __init__(self, stage: Stage, draft: Draft) -> None:
        super().__init__(stage)
        self.draft = draft

    def build(self) -> Widget:
        lines = [self._option(option.name, option.choices) for option in self.draft.game_class.all_options()]
        done = Button("done", self.say("done"), self.stage.back, "check", theme.GOLD)
        return self.frame(self.say("setup-rules"), Scroll(*lines), foot=done)

    def _option(self, option: str, values: tuple[Any, ...]) -> Widget:
        say, value, change = self.say, self.draft.rules[option], partial(self._change, option)
        title, about = say("rule-" + option), say("about-" + option)
        if isinstance(value, bool):
            return switch(option, title, value, change, about)
        if isinstance(value, int):
            return entry(option, title, None, about, trail=stepper(option, value, values, change))
        return Card(
            Paragraph(title, 17, font=theme.BOLD),
            Paragraph(about, 13, theme.MUTED),
            choices(option, [(each, phrases.choice(each, say)) for each in values], value, change),
            gap=6,
        )

    def _change(self, option: str, value: object) -> None:
        self.draft.rules[option] = value
        self.rebuild()
