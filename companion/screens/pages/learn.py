"""A card for each game: three steps, the ladder and two tips. The game in play has its house rules too."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement

from kivy.uix.widget import Widget

from companion.screens.kit import (
    Avatar,
    Card,
    Column,
    Dice,
    Icon,
    Page,
    Paragraph,
    Row,
    Stack,
    Stage,
    Text,
    card_title,
    choices,
    grid,
    narrow,
    tall,
    theme,
    wide,
)
from companion.screens.kit.charts import Bar, Hand
from shared_rules import games, narration, odds
from shared_rules.game_setup import Setup
from shared_rules.table import Table
from shared_rules.words import Say


class LearnPage(Page):
    def __init__(self, stage: Stage, in_play: Setup | None) -> None:
        super().__init__(stage)
        self.in_play = in_play
        self.game = in_play.game if in_play else games.GAMES[0]

    def build(self) -> Widget:
        say, setup, lesson = self.say, self.in_play, LESSONS[self.game]
        rules = setup.rules if setup and setup.game == self.game else {}
        # The ladder is that of a round with dice to spare, whatever the table has left.
        shown = {option: rules[option] for option in lesson.shaped_by if option in rules}
        game = Setup(self.game, ["", ""], shown, 0).start()
        steps = Card(
            *map(self._step, (1, 2, 3)), self._marked("crown", say(f"learn-{self.game}-goal")), gap=12
        )
        chance = odds.percent(odds.holds(game, lesson.tip_claim), say) if lesson.tip_claim else ""
        tips = Card(
            *(self._marked("star", tip) for tip in say(f"learn-{self.game}-tips", chance).split("\n"))
        )
        about = Paragraph(say(lesson.about), 13, theme.MUTED)
        ladder = Card(Stack(card_title(say("learn-ladder")), about, gap=0), lesson.ladder(game, say), pad=12)
        tabs = choices("game", [(name, say("game-" + name)) for name in games.GAMES], self.game, self._choose)
        body = self.side_by_side([steps, self._house_rules(game, rules)], [ladder, tips])
        if self.landscape:
            return self.frame(say("menu-learn"), body, Row(tabs, **wide(390)))
        return self.frame(say("menu-learn"), Column(narrow(Stack(tabs, pad=(0, 0, 0, 4))), body, gap=0))

    def _choose(self, game: str) -> None:
        self.game = game
        self.rebuild_from_top()

    def _step(self, number: int) -> Widget:
        head, text = self.say(f"learn-{self.game}-{number}").split("\n")
        words = Stack(Paragraph(head, 18, font=theme.DISPLAY), Paragraph(text, 15, theme.MUTED), gap=1)
        return _beside(Avatar(str(number), number - 1, side=30, **tall(30), pos_hint={"top": 1}), words)

    def _marked(self, shape: str, text: str) -> Widget:
        return _beside(Icon(shape, theme.GOLD, 20, **wide(30)), Paragraph(text, 15))

    def _house_rules(self, game: Table, rules: dict[str, object]) -> Card | None:
        say = self.say
        lines = [
            Stack(
                Paragraph(
                    f"{say('rule-' + option)}: {narration.choice(rules[option], say)}", 15, font=theme.BOLD
                ),
                Paragraph(say("about-" + option), 14, theme.MUTED) if rules[option] else None,
                gap=0,
            )
            for _, option, default, _ in game.all_options()
            if rules.get(option, default) != default
        ]
        return Card(card_title(say("learn-house-rules")), *lines) if lines else None


def _beside(mark: Widget, words: Widget) -> Row:
    row = Row(mark, words, gap=12, size_hint_y=None, height=words.height)
    words.bind(height=row.setter("height"))
    return row


def _scores(game: Table, say: Say) -> Widget:
    cells, top = [], list(game.ladder())[-1]
    for claim in game.ladder():
        dice = divmod(claim, 10)
        color = theme.GOLD if claim == top else theme.SEATS[1] if dice[0] == dice[1] else theme.IVORY
        chance = Text(odds.percent(odds.holds(game, claim), say), 11, theme.MUTED, align="center", **tall(15))
        score = Text(str(claim), 19, color, theme.DISPLAY, "center", **tall(24))
        cells.append(Column(Row(Dice(dice, 20, color), pad=(3, 0)), score, chance, gap=0, pad=(0, 4)))
    named = Text(f"{top} = {game.tell(top, say)}", 15, theme.GOLD, theme.DISPLAY, "right", **tall(20))
    return Stack(grid(cells, 7, 65, 2), named, Paragraph(say("about-order"), 13, theme.MUTED), gap=2)


def example_bids(game: Table) -> list[int]:
    """Each is a raise that the rules allow over the one before."""
    bids = []
    for least in (23, 25, 32, 36, 41, 54):
        # Where ones are worth double, half as many do.
        least = 21 if least == 41 and game.rank(21) > game.rank(36) else least
        game.standing = next(bid for bid in game.claims() if game.rank(bid) >= game.rank(least))
        bids.append(game.standing)
    return bids


def _bids(game: Table, say: Say) -> Widget:
    rows = []
    for claim in example_bids(game):
        words = Text(game.tell(claim, say), 18, font=theme.DISPLAY, **wide(90))
        chance = Text(odds.percent(odds.holds(game, claim), say), 12, theme.MUTED, align="right", **wide(40))
        rows.append(Row(words, Dice([claim % 10] * (claim // 10), 26, align="left"), chance, **tall(28)))
    return Stack(*rows, gap=5)


def _hands(game: Table, say: Say) -> Widget:
    rows = []
    for claim, dice in _examples(game.setup.game):
        ways, rolls = chance = odds.holds(game, claim)
        percent = Text(odds.percent(chance, say), 12, theme.MUTED, align="right", **wide(58))
        words = Column(
            Text(game.tell(claim, say), 15, font=theme.BOLD), Bar(ways, rolls - ways, thick=4), gap=2
        )
        lit = [die for die in dice if dice.count(die) > 1] or dice
        rows.append(Row(Hand(dice, lit, theme.RAISED, **wide(122)), words, percent, **tall(28)))
    return Stack(*rows, gap=7)


@cache
def _examples(name: str) -> list[tuple[int, list[int]]]:
    """A roll for each claim, with the dice that make the hand first."""
    game = Setup(name, ["", ""], None, 0).start()
    rolls = combinations_with_replacement((5, 3, 6, 2, 4, 1), game.DICE)
    found = {game.score(bytes(roll)): roll for roll in reversed(list(rolls))}
    return [
        (claim, sorted(found[claim], key=lambda die: (-found[claim].count(die), die)))
        for claim in game.ladder()
    ]


@dataclass(frozen=True)
class Lesson:
    ladder: Callable[[Table, Say], Widget]
    about: str = "learn-ladder-chances"
    shaped_by: tuple[str, ...] = ()  # the house rules that change the ladder
    tip_claim: int = 0  # whose chance a tip gives


LESSONS = {
    "mia": Lesson(_scores, shaped_by=("order",), tip_claim=11),
    "liars-dice": Lesson(_bids, "learn-ladder-bids", ("raise", "wild-ones")),
    "common-hand": Lesson(_hands, tip_claim=300),
}
