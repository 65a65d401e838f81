"""A card for each game: its steps, the ladder and tips. The game in play has its house rules too.

A game's lesson is in the words learn-GAME-1, -2 and so on, -goal and -tips. It may leave any of them out.
"""

from itertools import count, takewhile

from kivy.uix.widget import Widget

from companion import words
from companion.screens.games import sample_view, view_class
from companion.screens.games.default.view import GameView
from companion.screens.kit import (
    Card,
    Column,
    Icon,
    Look,
    Page,
    Paragraph,
    Row,
    Stack,
    Stage,
    Token,
    card_title,
    choices,
    narrow,
    tall,
    theme,
    wide,
)
from shared_rules import games, phrases
from shared_rules.game_setup import Setup

_WITH_THE_BOX = {"controls": "die", "aloud": "speech", "lift": "lift", "undo": "undo", "marks": "eye"}


class LearnPage(Page):
    def __init__(self, stage: Stage, in_play: Setup | None) -> None:
        super().__init__(stage)
        self.in_play = in_play
        self.game = in_play.game if in_play else games.GAMES[0]

    def build(self) -> Widget:
        say, in_play = self.say, self.in_play
        rules = in_play.changed_rules() if in_play and in_play.game == self.game else {}
        # The ladder is that of a round with dice to spare, whatever the table has left.
        ladder_rules = {name: rules[name] for name in view_class(self.game).LADDER_RULES if name in rules}
        view = sample_view(self.game, say, ladder_rules)
        tips = self._tips(view)
        about = Paragraph(say(view.LADDER_ABOUT), 13, theme.MUTED)
        ladder = Card(Stack(card_title(say("learn-ladder")), about, gap=0), view.lesson_ladder(), pad=12)
        tabs = choices("game", [(name, say("game-" + name)) for name in games.GAMES], self.game, self._choose)
        body = self.side_by_side(
            [self._steps(), self._house_rules(rules), self._with_the_box()], [ladder, tips]
        )
        if self.landscape:
            return self.frame(say("menu-learn"), body, Row(tabs, **wide(390)))
        return self.frame(say("menu-learn"), Column(narrow(Stack(tabs, pad=(0, 0, 0, 4))), body, gap=0))

    def _choose(self, game: str) -> None:
        self.game = game
        self.rebuild_from_top()

    def _lesson(self, part: int | str, *blanks: object) -> str:
        key = f"learn-{self.game}-{part}"
        return self.say(key, *blanks) if key in words.KEYS else ""

    def _steps(self) -> Card | None:
        lines = [self._step(number) for number in takewhile(self._lesson, count(1))]
        if goal := self._lesson("goal"):
            lines.append(_marked("crown", goal))
        return Card(*lines, gap=12) if lines else None

    def _step(self, number: int) -> Widget:
        head, _, text = self._lesson(number).partition("\n")
        lines = Stack(Paragraph(head, 18, font=theme.DISPLAY), Paragraph(text, 15, theme.MUTED), gap=1)
        return _beside(
            Token(Look(head, theme.GOLD, 0, str(number)), 30, **tall(30), pos_hint={"top": 1}), lines
        )

    def _with_the_box(self) -> Card:
        lines = (_marked(shape, self.say("learn-box-" + word)) for word, shape in _WITH_THE_BOX.items())
        return Card(card_title(self.say("learn-box")), *lines)

    def _tips(self, view: GameView) -> Card | None:
        chance = view.chance(view.TIP_CLAIM) if view.TIP_CLAIM else ""
        tips = self._lesson("tips", chance).splitlines()
        return Card(*(_marked("star", tip) for tip in tips)) if tips else None

    def _house_rules(self, changed: dict[str, object]) -> Card | None:
        say = self.say
        lines = [
            Stack(
                Paragraph(f"{say('rule-' + name)}: {phrases.choice(value, say)}", 15, font=theme.BOLD),
                Paragraph(say("about-" + name), 14, theme.MUTED) if value else None,
                gap=0,
            )
            for name, value in changed.items()
        ]
        return Card(card_title(say("learn-house-rules")), *lines) if lines else None


def _marked(shape: str, text: str) -> Widget:
    return _beside(Icon(shape, theme.GOLD, 20, **wide(30)), Paragraph(text, 15))


def _beside(mark: Widget, text: Widget) -> Row:
    row = Row(mark, text, gap=12, size_hint_y=None, height=text.height)
    text.bind(height=row.setter("height"))
    return row
