"""Small pieces that the history's pages share."""

from collections.abc import Callable
from datetime import date, datetime
from typing import Any

from kivy.uix.widget import Widget

from companion.history.reading import Entry, Player
from companion.screens.kit import Avatar, Confirm, Icon, Page, Text, theme, wide
from shared_rules import narration, telling
from shared_rules.game_setup import Setup
from shared_rules.refusal import Refused
from shared_rules.words import Say

from .. import ending


def ask_to_delete(page: Page, question: str, about: str, delete: Callable[[], None]) -> None:
    """The page closes with what it showed."""
    stage = page.stage

    def confirmed() -> None:
        try:
            delete()
        except Refused as refused:
            stage.refuse(refused)
        else:
            stage.back()

    stage.open(Confirm(stage, question, about, page.say("past-delete"), confirmed))


def name(text: str, points: float = 17, color: theme.Color = theme.TEXT, **layout: Any) -> Text:
    """A line that holds a player's name."""
    return Text(text, points, color, theme.BOLD, least=points - 3, shorten=True, **layout)


def token(player: Player, side: float) -> Avatar:
    return Avatar(player.name, player.number - 1, side=side)


def outcome_token(entry: Entry, say: Say, side: float) -> Widget:
    """The winner's token, or a sign for a tie or an unfinished game."""
    setup, winner = entry.setup, entry.winner
    if winner is None:
        return Icon("flag" if entry.finished else "pause", theme.MUTED, side * 0.6, **wide(side))
    return Avatar(seat_name(setup, winner, say), winner, setup.bots[winner], side)


def outcome(entry: Entry, say: Say, room: float) -> str:
    if not entry.finished:
        return say("past-unfinished")
    return ending.who_wins(seat_names(entry.setup, say), entry.winner, say, room)


def who_pays(entry: Entry, say: Say) -> str:
    return ending.who_pays(seat_names(entry.setup, say), entry.payers, say)


def seat_names(setup: Setup, say: Say) -> list[str]:
    return [seat_name(setup, seat, say) for seat in range(len(setup.names))]


def seat_name(setup: Setup, seat: int, say: Say) -> str:
    return setup.names[seat] or telling.default_name(seat, setup.bots[seat], say)


def game_name(setup: Setup, say: Say) -> str:
    return say("preset-" + narration.preset(setup))


def day(when: int, now: float, say: Say) -> str:
    then = date.fromtimestamp(when)
    ago = (date.fromtimestamp(now) - then).days
    if ago in (0, 1):
        return say("past-yesterday" if ago else "past-today")
    return say("past-date", then.day, say("past-months").split()[then.month - 1], then.year)


def hour(when: int, say: Say) -> str:
    then = datetime.fromtimestamp(when)
    return say("past-time", then.hour, then.minute)
