"""Starting a game: which one, how many play, shake."""

from device.firmware import rare
from device.firmware.ui.input import controls
from device.firmware.ui.kit.screen import Screen
from shared_rules import games
from shared_rules.game_setup import BOT_LEVELS, MAX_PLAYERS, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box
    from device.firmware.ui.kit.canvas import Canvas

# The questions, in order.
_GAME = 0
_PEOPLE = 1
_BOTS = 2
_LEVEL = 3
_DICE = 4  # for the free cup


class Home(Screen):
    def __init__(self, box: "Box") -> None:
        self.box = box
        self._asking = _GAME
        self._chosen = [0, 4, 0, 2, 2]

    def _range(self, question: int) -> "tuple[int, int]":
        people = self._chosen[_PEOPLE]
        return (
            (0, len(games.presets())),
            (1, MAX_PLAYERS),
            (people == 1, MAX_PLAYERS - people),
            (1, 3),
            (1, 6),
        )[question]

    def _next(self) -> "int | None":
        asking, chosen = self._asking, self._chosen
        if asking == _GAME:
            return _PEOPLE if chosen[_GAME] < len(games.presets()) else _DICE
        if asking == _PEOPLE and chosen[_PEOPLE] < MAX_PLAYERS:
            return _BOTS
        return _LEVEL if asking == _BOTS and chosen[_BOTS] else None

    def rattles(self) -> bool:
        return self._asking != _GAME

    def key(self, event: int) -> None:
        asking, chosen = self._asking, self._chosen
        if event in (controls.MINUS, controls.PLUS):
            least, most = self._range(asking)
            chosen[asking] = least + (chosen[asking] - least + 2 * event - 1) % (most - least + 1)
            if asking == _PEOPLE:
                chosen[_BOTS] = 2 * (chosen[_PEOPLE] == 1)
        elif event == controls.MENU:
            rare.leave_game_for(self.box, rare.show_settings)
        elif event == controls.PEEK:
            if asking == _GAME:
                self.box.open()
            self._asking = asking - 1 if _GAME < asking < _DICE else _GAME
        elif event == controls.OK and (after := self._next()) is not None:
            self._asking = after
        elif event in (controls.OK, controls.SHAKE) and asking != _GAME:
            self._start()

    def _start(self) -> None:
        preset, people, bots, level, dice = self._chosen
        if self._asking == _DICE:
            rare.bring_out_free_cup(self.box, dice)
        else:
            _, game, rules = games.presets()[preset]
            levels = bytes(people) + bytes((level,)) * bots
            rare.begin_game(self.box, Setup(game, [""] * len(levels), dict(rules), bots=levels))

    def draw(self, canvas: "Canvas") -> None:
        say, asking, value = self.box.say, self._asking, self._chosen[self._asking]
        preset = self._chosen[_GAME]
        game = say("preset-" + games.presets()[preset][0] if preset < len(games.presets()) else "free-cup")
        if asking == _GAME:
            canvas.title("Bluffbox", "\x87 " * self.box.power.low() + self.box.radio.name[-4:])
            canvas.headline(game, 25, 112)
            canvas.hint(say("pick-game"))
        else:
            canvas.title(game, say("ask-%d" % asking))
            canvas.headline(
                say(BOT_LEVELS[value]) if asking == _LEVEL else str(value), 25, 112, 64, asking != _LEVEL
            )
            hint = "to-start" if self._next() is None else "start-or-%d" % asking
            canvas.hint(say("menu-keys" if self.box.motion.missing else hint))
        canvas.arrows(28)
