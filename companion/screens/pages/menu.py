"""The menu, the settings, and the rules in force."""

from collections.abc import Callable

from kivy.uix.widget import Widget

from companion.screens.kit import (
    Button,
    Page,
    Paragraph,
    Scroll,
    Sheet,
    Stack,
    Text,
    choices,
    entry,
    heading,
    switch,
    theme,
    wide,
)
from companion.words import LANGUAGE_NAMES
from shared_rules import narration

from .connect import ConnectPage
from .learn import LearnPage
from .past import PastPage
from .reveal import RevealPage
from .setup.page import SetupPage
from .table.business import BusinessSheet


class MenuSheet(Sheet):
    def build(self) -> Widget:
        phone, record = self.phone, self.phone.link.record
        game = record and record.game

        def line(name: str, key: str, shape: str, page: Callable[[], Page]) -> Widget:
            return entry(name, self.say(key), lambda: phone.open(page()), lead=shape)

        lines = []
        if game:
            lines.append(line("business", "business", "person", lambda: BusinessSheet(phone)))
        if game and game.result:
            lines.append(line("last-reveal", "reveal-again", "lift", lambda: RevealPage(phone, game)))
        if phone.link.status and not isinstance(phone.home.page, SetupPage):
            lines.append(line("new-game", "menu-new", "die", lambda: SetupPage(phone)))
        return self.sheet(
            self.say("menu"),
            *lines,
            line(
                "learn", "menu-learn", "book", lambda: LearnPage(phone, record.setup.game if record else None)
            ),
            line("history", "menu-history", "history", lambda: PastPage(phone)),
            line("box", "menu-box", "bluetooth", lambda: ConnectPage(phone)),
            line("settings", "settings", "settings", lambda: SettingsPage(phone)),
        )

    def shows(self) -> object:
        record = self.phone.link.record
        return record, record and record.game.result, bool(self.phone.link.status)


class SettingsPage(Page):
    def build(self) -> Widget:
        say, phone = self.say, self.phone

        def toggle(name: str, note: str = "") -> Widget:
            on = getattr(phone.preferences, name)
            return switch(name, say("settings-" + name), on, lambda on: phone.prefer(**{name: on}), note)

        languages = [("", say("settings-own-language")), *LANGUAGE_NAMES.items()]
        body = Scroll(
            toggle("sound", say("settings-sound-about")),
            toggle("vibration"),
            toggle("odds", say("settings-odds-about")),
            heading(say("settings-language")),
            choices(
                "language", languages, phone.preferences.language, lambda code: phone.prefer(language=code)
            ),
            Stack(Paragraph(say("settings-translations"), 13, theme.MUTED), pad=4),
        )
        return self.frame(say("settings"), body)


class RulesSheet(Sheet):
    def stale(self) -> bool:
        return not self.phone.link.record

    def build(self) -> Widget:
        say, phone = self.say, self.phone
        assert phone.link.record
        setup = phone.link.record.setup
        lines = []
        for option, value in setup.rules.items():
            color = theme.MUTED if value is False else theme.GOLD
            shown = Text(narration.choice(value, say), 17, color, theme.DISPLAY, "right", **wide(76))
            lines.append(entry(option, say("rule-" + option), None, say("about-" + option), trail=shown))
        learn = Button("learn", say("menu-learn"), lambda: phone.open(LearnPage(phone, setup.game)), "book")
        return self.sheet(say("preset-" + narration.preset(setup)), learn, *lines)
