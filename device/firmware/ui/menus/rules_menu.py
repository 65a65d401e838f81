"""A game's house rules, to read during it or to set before it."""

from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.stage import Stage
from shared_rules import games, phrases

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Rules = dict[str, Any]

_USUAL = "rules-usual"


def _in_words(stage: Stage, name: str, value: object) -> str:
    return stage.say("setting-is", stage.say("rule-" + name), phrases.choice(value, stage.say))


def to_read(stage: Stage, game: str, rules: "Rules") -> Menu:
    """Those that a newcomer wouldn't expect come first."""
    options = games.load(game).all_options()
    unusual = [option.name for option in options if rules[option.name] != option.default]
    rows = [("", "", name) for name in unusual + [each.name for each in options if each.name not in unusual]]
    return Menu(
        stage, stage.say("game-" + game), rows, None, lambda name: _in_words(stage, name, rules[name])
    )


class RulesEditor(Menu):
    """OK gives a rule its next value, in `rules` itself. The last row brings the `usual` ones back."""

    keys = "change-keys"

    def __init__(self, stage: Stage, game: str, rules: "Rules", usual: "Rules") -> None:
        game_class = games.load(game)
        self._options = {each.name: each for each in game_class.all_options()}
        self._rules = rules
        self._usual = usual
        names = [each.name for each in game_class.all_options() if each.name != game_class.LIVES]
        rows = [("", "", name) for name in names + [_USUAL]]
        super().__init__(stage, stage.say("rules"), rows, self._change, self._row_in_words)

    def _value(self, name: str) -> object:
        return self._rules.get(name, self._options[name].default)

    def _row_in_words(self, name: str) -> str:
        return self._stage.say(name) if name == _USUAL else _in_words(self._stage, name, self._value(name))

    def _change(self, name: str) -> None:
        if name == _USUAL:
            self._rules.clear()
            self._rules.update(self._usual)
            self.at = 0
        else:
            choices = self._options[name].choices
            self._rules[name] = choices[(choices.index(self._value(name)) + 1) % len(choices)]
        self.reopen()
