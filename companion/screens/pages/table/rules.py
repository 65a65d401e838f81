"""The rules in force."""

from kivy.uix.widget import Widget

from companion.screens.kit import Button, Text, entry, theme, wide
from shared_rules import narration, phrases

from ..learn import LearnPage
from .live import GameSheet


class RulesSheet(GameSheet):
    def build(self) -> Widget:
        say, stage, setup = self.say, self.stage, self.game.setup
        lines = []
        for option, value in setup.rules.items():
            color = theme.MUTED if value is False else theme.GOLD
            shown = Text(phrases.choice(value, say), 17, color, theme.DISPLAY, "right", **wide(76))
            lines.append(entry(option, say("rule-" + option), None, say("about-" + option), trail=shown))
        learn = Button("learn", say("menu-learn"), lambda: stage.open(LearnPage(stage, setup)), "book")
        return self.sheet(say("preset-" + narration.preset(setup)), learn, *lines)
