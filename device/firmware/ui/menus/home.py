"""Starting a game: which one, how many play, shake."""

from device.firmware import heap
from device.firmware.ui.input import controls
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import MIDDLE
from device.firmware.ui.kit.picker import ARROWS_BELOW, CLAIM_Y
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.play.turn_picture import BETWEEN_ARROWS
from shared_rules import games, wire
from shared_rules.game_setup import BOT_LEVELS, MAX_PLAYERS, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.navigation import Navigation
    from device.firmware.ui.stage import Stage

# The questions, in order.
_GAME = 0
_PEOPLE = 1
_BOTS = 2
_LEVEL = 3
_DICE = 4  # for the free cup
_USUAL_ANSWERS = (0, 4, 0, 2, 2)
_BOTS_FOR_ONE_PERSON = 2


class Home(Screen):
    def __init__(self, stage: "Stage", navigation: "Navigation", box_number: str) -> None:
        self._stage = stage
        self._navigation = navigation
        self._box_number = box_number
        self._presets = games.presets()  # the free cup comes after them
        self._has_bots = False  # the game that was picked
        self._asking = _GAME
        self._answers = list(_USUAL_ANSWERS)

    def _is_free_cup(self) -> bool:
        return self._answers[_GAME] == len(self._presets)

    def _possible_answers(self) -> range:
        people = self._answers[_PEOPLE]
        if self._asking == _GAME:
            return range(len(self._presets) + 1)
        if self._asking == _PEOPLE:
            return range(1 if self._has_bots else 2, MAX_PLAYERS + 1)
        if self._asking == _BOTS:
            return range(1 if people == 1 else 0, MAX_PLAYERS - people + 1)
        return range(1, len(BOT_LEVELS) if self._asking == _LEVEL else wire.MOST_FREE_DICE + 1)

    def _next_question(self) -> "int | None":
        if self._asking == _GAME:
            return _DICE if self._is_free_cup() else _PEOPLE
        if self._asking == _PEOPLE and self._answers[_PEOPLE] < MAX_PLAYERS and self._has_bots:
            return _BOTS
        if self._asking == _BOTS and self._answers[_BOTS]:
            return _LEVEL
        return None

    def rattles(self) -> bool:
        return self._asking != _GAME

    def key(self, event: int) -> None:
        if event in controls.STEPS:
            self._change_answer(controls.direction(event))
        elif event == controls.MENU:
            self._navigation.open_settings()
        elif event == controls.PEEK:
            self._go_back()
        elif event == controls.OK and (question := self._next_question()) is not None:
            self._asking = question
            if question == _PEOPLE:
                self._pick_game()
        elif event in (controls.OK, controls.SHAKE) and self._asking != _GAME:
            self._start()

    def _pick_game(self) -> None:
        answers = self._answers
        _, game, _ = self._presets[answers[_GAME]]
        self._has_bots = self._navigation.has_bots(game)
        if not self._has_bots:
            answers[_PEOPLE] = max(2, answers[_PEOPLE])
            answers[_BOTS] = 0

    def _change_answer(self, by: int) -> None:
        possible, answers = self._possible_answers(), self._answers
        place = answers[self._asking] - possible[0] + by
        answers[self._asking] = possible[place % len(possible)]
        if self._asking == _PEOPLE:
            answers[_BOTS] = _BOTS_FOR_ONE_PERSON if answers[_PEOPLE] == 1 else 0

    def _go_back(self) -> None:
        if self._asking == _GAME:
            self._stage.close()
        else:
            self._asking = _GAME if self._asking == _DICE else self._asking - 1

    def _start(self) -> None:
        preset, people, bots, level, dice = self._answers
        if self._is_free_cup():
            self._navigation.bring_out_free_cup(dice)
            return
        _, game, rules = self._presets[preset]
        heap.keep_tidy()  # its rules are about to be loaded
        levels = bytes([0] * people + [level] * bots)
        self._navigation.begin_game(Setup(game, [""] * len(levels), rules, bots=levels))

    def draw(self, canvas: "Canvas") -> None:
        say, asking = self._stage.say, self._asking
        answer = self._answers[asking]
        game = say("free-cup" if self._is_free_cup() else "preset-" + self._presets[self._answers[_GAME]][0])
        if asking == _GAME:
            battery = signs.BATTERY + " " if signs.BATTERY in self._stage.signs else ""
            canvas.title("Bluffbox", battery + self._box_number)
            canvas.headline(game, CLAIM_Y, BETWEEN_ARROWS)
        else:
            canvas.title(game, say("ask-%d" % asking))
            text = say(BOT_LEVELS[answer]) if asking == _LEVEL else str(answer)
            canvas.headline(text, CLAIM_Y, BETWEEN_ARROWS, MIDDLE, asking != _LEVEL)
        canvas.arrows(CLAIM_Y + ARROWS_BELOW)
        canvas.hint(say(self._hint()))

    def _hint(self) -> str:
        if self._asking == _GAME:
            return "pick-game"
        if not self._stage.controls.feels_shakes():
            return "menu-keys"
        return "to-start" if self._next_question() is None else "start-or-%d" % self._asking
