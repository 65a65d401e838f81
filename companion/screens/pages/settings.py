"""Sound, vibration, odds and language."""

from typing import Any

from kivy.uix.widget import Widget

from companion.screens.kit import Page, Paragraph, Scroll, Stack, Stage, choices, heading, switch, theme
from companion.settings import Settings
from companion.words import LANGUAGE_NAMES

_LANGUAGES_IN_A_ROW = 4


class SettingsPage(Page):
    def __init__(self, stage: Stage, settings: Settings) -> None:
        super().__init__(stage)
        self.settings = settings

    def build(self) -> Widget:
        say, chosen = self.say, self.settings.preferences
        body = Scroll(
            self._switch("sound", chosen.sound, say("settings-sound-about")),
            self._switch("vibration", chosen.vibration),
            self._switch("odds", chosen.odds, say("settings-odds-about")),
            heading(say("settings-language")),
            *self._language_rows(chosen.language),
            Stack(Paragraph(say("settings-translations"), 13, theme.MUTED), pad=4),
        )
        return self.frame(say("settings"), body)

    def _language_rows(self, chosen: str) -> list[Widget]:
        languages = [("", self.say("settings-own-language")), *LANGUAGE_NAMES.items()]
        starts = range(0, len(languages), _LANGUAGES_IN_A_ROW)
        rows = [languages[start : start + _LANGUAGES_IN_A_ROW] for start in starts]
        return [choices("language", row, chosen, lambda code: self._change(language=code)) for row in rows]

    def _switch(self, name: str, on: bool, note: str = "") -> Widget:
        return switch(name, self.say("settings-" + name), on, lambda on: self._change(**{name: on}), note)

    def _change(self, **changes: Any) -> None:
        try:
            self.settings.change(**changes)
        except OSError as error:
            self.stage.announce(self.say("settings-unsaved", error.strerror))
