"""A game as a line of a list."""

from kivy.uix.widget import Widget

from companion.history.reading import Entry
from companion.screens.kit import Column, Row, Text, Tile, tall, theme, wide

from . import parts
from .context import Past
from .game import GamePage


def game_tile(past: Past, entry: Entry) -> Widget:
    say, setup = past.stage.say, entry.setup
    names = parts.seat_names(setup, say)
    rivals = ", ".join(name for seat, name in enumerate(names) if seat != entry.winner)
    about = f"{parts.game_name(setup, say)} · {say('past-rounds', entry.rounds)}"
    others = rivals if entry.winner is None else say("past-against", rivals)
    headline, more = parts.outcome(entry, say, room=8)
    words = Column(
        Row(
            parts.name(headline),
            Text(parts.hour(entry, say), 13, theme.MUTED, align="right", **wide(40)),
            **tall(23),
        ),
        Text(about, 14, theme.GOLD, **tall(19)),
        Text(more or others, 13, theme.MUTED, least=13, shorten=True, **tall(18)),
        gap=0,
    )
    content = Row(parts.outcome_token(entry, past.stage, 44), words, gap=12, pad=(12, 9, 14, 9))
    return Tile(f"game-{entry.number}", content, lambda: _open(past, entry), theme.CARD, False, **tall(78))


def _open(past: Past, entry: Entry) -> None:
    if record := past.history.record(entry.number):
        past.stage.open(GamePage(past, entry, record))
    else:
        past.stage.page.rebuild()
