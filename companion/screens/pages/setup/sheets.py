"""The details of a setup: one player, who starts, and the house rules."""

from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.screens.kit import (
    Action,
    Avatar,
    Button,
    Card,
    Icon,
    Page,
    Paragraph,
    Row,
    Scroll,
    Sheet,
    Stage,
    brief,
    choices,
    entry,
    heading,
    stepper,
    switch,
    tall,
    theme,
)
from shared_rules import telling
from shared_rules.game_setup import BOT_LEVELS

from ..names import Regulars, name_field, regular_keys
from .draft import PERSON, Draft, Player

LEAST_PLAYERS = 2


class PlayerSheet(Sheet):
    def __init__(
        self, stage: Stage, draft: Draft, player: Player, regulars: Regulars, edited: Action
    ) -> None:
        super().__init__(stage)
        self.draft, self.player = draft, player
        self.regulars, self.edited = regulars, edited

    def build(self) -> Widget:
        say, player, players = self.say, self.player, self.draft.players
        seat = players.index(player)
        offered = BOT_LEVELS if self.draft.game_class.HAS_BOTS else BOT_LEVELS[: PERSON + 1]
        levels = [(level, say(name or "setup-person")) for level, name in enumerate(offered)]
        default = telling.default_name(seat, player.bot, say)
        earlier = partial(self._shift, -1) if seat else None
        later = partial(self._shift, 1) if seat < len(players) - 1 else None
        return self.sheet(
            say("setup-seat", seat + 1, len(players)),
            name_field(self.stage, player.name, default, partial(setattr, player, "name")),
            *regular_keys(say, self.regulars, [each.name for each in players], self._regular),
            heading(say("setup-played-by")),
            choices("level", levels, player.bot, self._level),
            Row(
                Button("earlier", say("setup-earlier"), earlier, "up", points=15),
                Button("later", say("setup-later"), later, "down", points=15),
                **tall(52),
            ),
            Row(
                Button(
                    "remove",
                    say("setup-remove"),
                    self._remove if len(players) > LEAST_PLAYERS else None,
                    "trash",
                    points=15,
                ),
                Button("done", say("done"), self.stage.back, "check", theme.GOLD),
                **tall(52),
            ),
        )

    def _regular(self, name: str) -> None:
        self.player.name, self.player.bot = name, PERSON
        self.stage.back()

    def _level(self, level: int) -> None:
        self.player.bot = level
        self.rebuild()
        self.edited()

    def _shift(self, by: int) -> None:
        self.draft.shift(self.player, by)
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
        for seat, player in enumerate(self.draft.players):
            name = player.name or telling.default_name(seat, player.bot, self.say)
            lines.append(
                self._line(f"starts-{seat}", brief(name, 12), player, Avatar(name, seat, player.bot))
            )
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
            choices(option, [(each, telling.choice(each, say)) for each in values], value, change),
            gap=6,
        )

    def _change(self, option: str, value: object) -> None:
        self.draft.rules[option] = value
        self.rebuild()
