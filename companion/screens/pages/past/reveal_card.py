"""A past round's reveal, laid out in the order of its news."""

from kivy.uix.widget import Widget

from companion.screens.kit import Card, Column, Dice, Paragraph, Row, Stage, Text, Token, grid, tall, theme
from companion.screens.kit.charts import Hand
from shared_rules import prompts
from shared_rules.reveal import Reveal
from shared_rules.table import NOBODY, Table

from .. import ending


def reveal_card(stage: Stage, game: Table, revealed: Reveal, void: bool) -> Card:
    say = stage.say
    name_of = ending.namer(game, say)
    headline = say("past-void") if void else revealed.headline(say, name_of)
    found = say("past-there", game.describe(revealed.found, say)) if revealed.found else ""
    return Card(
        Paragraph(headline, 26, theme.GOLD, font=theme.DISPLAY, align="center"),
        _words(prompts.call(revealed.result, say, name_of), revealed.reason(say), font=theme.BOLD),
        _words(revealed.claimed(say, name_of)),
        _words(found),
        None if found else _totals(revealed),
        _words(revealed.about_totals(say)),
        _hands(stage, game, revealed),
        _words("" if void else revealed.forfeit(say, name_of)),
        fill=theme.RAISED if void else theme.FELT,
        gap=4,
    )


def _words(*parts: str, font: str = theme.BODY) -> Widget | None:
    text = " · ".join(filter(None, parts))
    return Paragraph(text, 16, font=font, align="center") if text else None


def _totals(revealed: Reveal) -> Widget | None:
    cells = [
        Column(Text(str(total), 24, font=theme.DISPLAY, align="center"), Dice([face], 24), gap=0)
        for face, total in enumerate(revealed.totals(), 1)
    ]
    return Row(*cells, **tall(58)) if cells else None


def _hands(stage: Stage, game: Table, revealed: Reveal) -> Widget | None:
    looks, cells = stage.people.at(game), []
    if not revealed.dice:
        return _words(stage.say("past-stayed-hidden"))
    for seat, dice in revealed.hands():
        if seat == NOBODY:
            return Dice(list(dice), 52, **tall(56))
        lit = [die for die in dice if revealed.counts(die)]
        cells.append(Row(Token(looks[seat], 24), Hand(list(dice), lit, theme.FELT_EDGE), gap=5))
    return grid(cells, 2, 28, 6)
