"""Starting a game. Every question already has an answer, the last table's if possible. A shake takes them."""

from device.firmware.game import house_rules
from device.firmware.ui.input import controls
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import WIDTH, Canvas
from device.firmware.ui.kit.font import BIG, HUGE
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.menus.naming import Naming
from device.firmware.ui.menus.rules_menu import RulesEditor
from device.firmware.ui.stage import Stage
from shared_rules import games, wire
from shared_rules.game_setup import BOT_LEVELS, MAX_PLAYERS, Setup
from shared_rules.options import Option
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from device.firmware.ui.navigation import Navigation
    from shared_rules.games import Preset

_USUAL_PEOPLE = 4
_USUAL_ANSWERS = {"game": 0, "people": _USUAL_PEOPLE, "bots": 0, "level": 2, "more": "start", "cup": 2}
_MORE = ("start", "names", "rules")  # the last question's answers
_SAME = 0  # as the number of people: the last table
_BOTS_FOR_ONE_PERSON = 2
_ARROW_ROOM = 5
_ARROWS_Y = 28
_NUMBER_Y = 18
_WORD_Y = 25
_WORD_OVER_NAMES_Y = 19
_NAMES_Y = 41


class Home(Screen):
    def __init__(self, stage: Stage, navigation: "Navigation", box_number: str, live: Table | None) -> None:
        self._stage = stage
        self._navigation = navigation
        self._box_number = box_number
        self._last = last = live.rematch() if live else None  # the table that played last
        # No slip may cost a running game, so there a shake counts only once a game has been picked.
        self._one_shake_starts = bool(live and (live.over or not live.count))
        self._presets = games.presets()  # the free cup comes after them
        if last:
            first = self._presets.index(house_rules.nearest_preset(last, self._presets))
            self._presets = self._presets[first:] + self._presets[:first]
        self._names = self._who(stage.display.canvas, last) if last else ""
        self._asking = "game"
        self._answers: dict[str, Any] = dict(_USUAL_ANSWERS)
        # About the game that was picked.
        self._has_bots = False
        self._lives: Option
        self._rules: dict[str, Any] = {}
        self._usual_rules: dict[str, Any] = {}
        # Name and bot level, of those at the last table who can play it.
        self._seats: list[tuple[str, int]] = []

    def _is_free_cup(self) -> bool:
        return self._answers["game"] == len(self._presets)

    def preset(self) -> "Preset | None":
        """The one on the screen, unless that is the free cup."""
        return None if self._is_free_cup() else self._presets[self._answers["game"]]

    def _questions(self) -> list[str]:
        if self._is_free_cup():
            return ["game", "cup"]
        questions = ["game", "people"]
        if self._has_bots and self._answers["people"] not in (_SAME, MAX_PLAYERS):
            questions += ["bots", "level"] if self._answers["bots"] else ["bots"]
        return questions + ["lives", "more"]

    def _possible_answers(self) -> "Sequence[Any]":
        asking, people = self._asking, self._answers["people"]
        if asking == "game":
            return range(len(self._presets) + 1)
        if asking == "people":
            counts = list(range(1 if self._has_bots else 2, MAX_PLAYERS + 1))
            if self._seats:
                counts.insert(counts.index(len(self._seats)), _SAME)
            return counts
        if asking == "bots":
            return range(1 if people == 1 else 0, MAX_PLAYERS - people + 1)
        if asking == "level":
            return range(1, len(BOT_LEVELS))
        if asking == "lives":
            return self._lives.choices
        return _MORE if asking == "more" else range(1, wire.MOST_FREE_DICE + 1)

    def rattles(self) -> bool:
        return self._asking != "game" or (self._one_shake_starts and not self._is_free_cup())

    def key(self, event: int) -> None:
        if event in controls.STEPS:
            self._change_answer(controls.direction(event))
        elif event == controls.MENU:
            self._navigation.open_settings()
        elif event == controls.PEEK:
            self._go_back()
        elif event == controls.OK or (event == controls.SHAKE and self.rattles()):
            if self._asking == "game" and not self._is_free_cup():
                self._pick_game()
            questions = self._questions()
            if event == controls.OK and self._asking == "more" and self._answers["more"] != "start":
                self._open_more()
            elif event == controls.SHAKE or self._asking == questions[-1]:
                self._start()
            else:
                self._asking = questions[questions.index(self._asking) + 1]

    def _pick_game(self) -> None:
        answers, last = self._answers, self._last
        preset = self._presets[answers["game"]]
        _, game, _ = preset
        game_class = games.load(game)
        self._has_bots = game_class.HAS_BOTS
        self._lives = next(each for each in game_class.all_options() if each.name == game_class.LIVES)
        self._usual_rules, self._rules = house_rules.offered(preset, self._presets, last)

        seats = [seat for seat in zip(last.names, last.bots) if self._has_bots or not seat[1]] if last else []
        # Nameless people are just a number.
        self._seats = seats if len(seats) > 1 and any(map(any, seats)) else []
        answers["people"] = _SAME if self._seats else max(2, len(seats) or _USUAL_PEOPLE)
        answers["bots"] = 0
        answers["lives"] = self._rules.get(self._lives.name, self._lives.default)

    def _change_answer(self, by: int) -> None:
        possible, answers = list(self._possible_answers()), self._answers
        place = possible.index(answers[self._asking]) + by
        answers[self._asking] = possible[place % len(possible)]
        if self._asking == "people":
            answers["bots"] = _BOTS_FOR_ONE_PERSON if answers["people"] == 1 else 0

    def _go_back(self) -> None:
        questions = self._questions()
        if self._asking == "game":
            self._stage.close()
        else:
            self._asking = questions[questions.index(self._asking) - 1]

    def _chosen_seats(self) -> list[tuple[str, int]]:
        answers = self._answers
        if answers["people"] == _SAME:
            return self._seats
        return [("", 0)] * answers["people"] + [("", answers["level"])] * answers["bots"]

    def _open_more(self) -> None:
        if self._answers["more"] == "names":
            self._name_seat(list(self._chosen_seats()), 0)
            return
        _, game, _ = self._presets[self._answers["game"]]
        editor = RulesEditor(self._stage, game, self._rules, self._usual_rules)
        editor.back = self._come_back
        self._stage.open(editor)

    def _name_seat(self, seats: list[tuple[str, int]], first: int) -> None:
        """Each person in turn, from this seat on. Going back keeps the names so far."""
        stage = self._stage
        people = [seat for seat in range(first, len(seats)) if not seats[seat][1]]
        if not people:
            self._come_back()
            return
        seat = people[0]

        def named(name: str) -> None:
            # Whoever moves up the table leaves their old seat without a name.
            seats[:] = [("" if old == name else old, level) for old, level in seats]
            seats[seat] = (name, 0)
            self._seats, self._answers["people"] = seats, _SAME
            self._name_seat(seats, seat + 1)

        taken = [name for name, _ in seats[:seat]]
        naming = Naming(stage, stage.say("player", seat + 1), taken, named, seats[seat][0])
        naming.back = self._come_back
        stage.open(naming)

    def _come_back(self) -> None:
        self._answers["more"] = "start"
        self._stage.open(self, controls.SHORT_GUARD_MS)

    def _start(self) -> None:
        answers = self._answers
        if self._is_free_cup():
            self._navigation.bring_out_free_cup(answers["cup"])
            return
        _, game, _ = self._presets[answers["game"]]
        seats, rules = self._chosen_seats(), dict(self._rules)
        rules[self._lives.name] = answers["lives"]
        names, levels = [name for name, _ in seats], bytes([level for _, level in seats])
        self._navigation.begin_game(Setup(game, names, rules, bots=levels))

    def draw(self, canvas: Canvas) -> None:
        say, asking = self._stage.say, self._asking
        answer = self._answers[asking]
        game = say("free-cup" if self._is_free_cup() else "preset-" + self._presets[self._answers["game"]][0])
        if asking == "game":
            battery = signs.BATTERY + " " if signs.BATTERY in self._stage.signs else ""
            canvas.title("Bluffbox", battery + self._box_number)
            self._draw_word(canvas, game, self._names)
        else:
            question = say("rule-" + self._lives.name) + "?" if asking == "lives" else say("ask-" + asking)
            canvas.title(question, game)
            if asking == "level":
                self._draw_word(canvas, say(BOT_LEVELS[answer]))
            elif asking == "more":
                self._draw_word(
                    canvas, say("more-" + answer), say("more-choices") if answer == "start" else ""
                )
            elif asking == "people" and answer == _SAME:
                self._draw_word(canvas, say("same-players", len(self._seats)))
            else:
                canvas.centre(str(answer), _NUMBER_Y, HUGE)
                canvas.arrows(_ARROWS_Y)
        canvas.hint(say(self._hint()))

    def _draw_word(self, canvas: Canvas, word: str, names: str = "") -> None:
        y = _WORD_OVER_NAMES_Y if names else _WORD_Y
        width = canvas.width(word, BIG)
        if width <= WIDTH - 2 * _ARROW_ROOM:
            canvas.arrows(y + _ARROWS_Y - _WORD_Y)
        if width <= WIDTH:
            canvas.centre(word, y, BIG)
        else:
            canvas.paragraph(word, y + _ARROWS_Y - _WORD_Y)
        if names:
            canvas.centre(names, _NAMES_Y)

    def _who(self, canvas: Canvas, table: Setup) -> str:
        """As many names as there is room for, and how many more."""
        count = len(table.names)
        fitting, listed = self._stage.say("players-again", count), []
        for name in map(canvas.font.spelled, table.names):
            if name:
                listed.append(name)
                text = ", ".join(listed) + (" +%d" % (count - len(listed)) if len(listed) < count else "")
                if canvas.width(text) > WIDTH:
                    break
                fitting = text
        return fitting

    def _hint(self) -> str:
        if not self.rattles():
            return "pick-game"
        if not self._stage.controls.feels_shakes():
            return "menu-keys"
        if self._asking == "more" and self._answers["more"] != "start":
            return "menu-keys"
        return "to-start" if self._asking == self._questions()[-1] else "start-or-more"
