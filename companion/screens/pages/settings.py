"""Sound, vibration, odds and language."""

from typing import Any

from kivy.uix.widget import Widget

from companion.screens.kit import Page, Paragraph, Scroll, Stack, Stage, choices, heading, switch, theme
from companion.settings import Settings
from companion.words import LANGUAGE_NAMES


class SettingsPage(Page):
    def __init__(self, stage: Stage, settings: Settings) -> None:
        super().__init__(stage)
        self.settings = settings

    def build(self) -> Widget:
        say, chosen = self.say, self.settings.preferences
        languages = [("", say("settings-own-language")), *LANGUAGE_NAMES.items()]
        body = Scroll(
            self._switch("sound", chosen.sound, say("settings-sound-about")),
            self._switch("vibration", chosen.vibration),
            self._switch("odds", chosen.odds, say("settings-odds-about")),
            heading(say("settings-language")),
            choices("language", languages, chosen.language, lambda code: self._change(language=code)),
            Stack(Paragraph(say("settings-translations"), 13, theme.MUTED), pad=4),
        )
        return self.frame(say("settings"), body)

    def _switch(self, name: str, on: bool, note: str = "") -> Widget:
        return switch(name, self.say("settings-" + name), on, lambda on: self._change(**{name: on}), note)

    def _change(self, **changes: Any) -> None:
        try:
            self.settings.change(**changes)
        except OSError as error:
            self.stage.tell(self.say("settings-unsaved", error.strerror))
