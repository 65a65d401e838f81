"""Small pieces that the history's pages share."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import Any

from kivy.uix.widget import Widget

from companion.history.dating import Known
from companion.history.reading import Entry
from companion.screens.kit import (
    Card,
    Confirm,
    Dice,
    Icon,
    Paragraph,
    Stack,
    Stage,
    Text,
    Token,
    brief,
    tall,
    theme,
    wide,
)
from shared_rules import narration, phrases
from shared_rules.game_setup import Setup
from shared_rules.words import Say

from .. import ending


def ask_to_delete(stage: Stage, question: str, about: str, delete: Callable[[], object]) -> None:
    stage.open(Confirm(stage, question, about, stage.say("past-delete"), delete))


def name(text: str, points: float = 17, color: theme.Color = theme.TEXT, **layout: Any) -> Text:
    """A line that holds a player's name."""
    return Text(text, points, color, theme.BOLD, least=points - 3, shorten=True, **layout)


def note(text: str, points: float = 13) -> Widget:
    return Stack(Paragraph(text, points, theme.MUTED), pad=(6, 2))


def who_pays_card(text: str, points: float) -> Widget:
    """Who pays."""
    words = Paragraph(text, points, theme.INK, font=theme.DISPLAY, align="center")
    return Card(words, fill=theme.IVORY, pad=(12, 8))


def empty(title: str, about: str, small: bool) -> Widget:
    """In place of a list that has nothing yet."""
    return Stack(
        None if small else Dice((2, 1), 64, tilt=9, **tall(120)),
        Paragraph(title, 22, font=theme.DISPLAY, align="center"),
        Paragraph(about, 16, theme.MUTED, align="center"),
        pad=(20, 32),
    )


def outcome_token(entry: Entry, stage: Stage, side: float) -> Widget:
    """The token of whoever the headline names, or a sign if that is several or nobody."""
    setup, named = entry.setup, entry.payers or (entry.winner,)
    if len(named) > 1 or named[0] is None:
        return Icon("flag" if entry.finished else "pause", theme.MUTED, side * 0.6, **wide(side))
    return Token(stage.people.of(setup.names, setup.bots)[named[0]], side)


def outcome(entry: Entry, say: Say, room: float) -> tuple[str, str]:
    if not entry.finished:
        return say("past-unfinished"), ""
    return news(seat_names(entry.setup, say), entry.winner, entry.payers, say, room)


def news(
    names: Sequence[str], winner: int | None, payers: Sequence[int], say: Say, room: float
) -> tuple[str, str]:
    """A headline and a second line. Who pays comes before who wins, and beside it a tie is no news."""
    wins = ending.who_wins(names, winner, say, room)
    if not payers:
        return wins, ""
    pays = ending.who_pays([brief(name, room) for name in names], payers, say)
    return pays, "" if winner is None else wins


def seat_names(setup: Setup, say: Say) -> list[str]:
    return [seat_name(setup, seat, say) for seat in range(len(setup.names))]


def seat_name(setup: Setup, seat: int, say: Say) -> str:
    return setup.names[seat] or phrases.default_name(seat, setup.bots[seat], say)


def game_name(setup: Setup, say: Say) -> str:
    return say("preset-" + narration.preset(setup))


def day(entry: Entry, now: float, say: Say) -> str:
    if entry.known == Known.NOTHING:
        return say("past-undated")
    ago = (date.fromtimestamp(now) - date.fromtimestamp(entry.date)).days
    if ago in (0, 1):
        return say("past-yesterday" if ago else "past-today")
    return date_of(entry.date, say)


def date_of(when: int, say: Say) -> str:
    then = date.fromtimestamp(when)
    return say("past-date", then.day, month_name(then, say), then.year)


def month_name(day: date, say: Say) -> str:
    return say("past-months").split()[day.month - 1]


def hour(entry: Entry, say: Say) -> str:
    then = datetime.fromtimestamp(entry.date)
    return say("past-time", then.hour, then.minute) if entry.known == Known.TIME else ""
