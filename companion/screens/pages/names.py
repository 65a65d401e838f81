"""Typing a name, or tapping a regular's."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

from kivy.metrics import dp
from kivy.uix.textinput import TextInput
from kivy.uix.widget import Widget

from companion.screens.kit import Card, Column, Stage, Text, Tile, grid, heading, tall, theme
from shared_rules.game_setup import read_name
from shared_rules.refusal import Refused
from shared_rules.words import Say

Regulars = Callable[[], list[str]]  # their names, those who played last first

MOST_REGULARS = 9


def _tidy(name: str) -> str:
    """The box can draw an ü only as one letter, and some keyboards send it as two."""
    return unicodedata.normalize("NFC", name).strip()


def name_field(stage: Stage, name: str, default: str, change: Callable[[str], object]) -> Widget:
    """`change` gets every version of the name that the box would accept. Other typing is refused."""

    def accept(typed: str, _undo: bool) -> str:
        try:
            read_name(_tidy(field.text + typed).encode(errors="surrogatepass"))
        except Refused as refused:
            stage.refuse(refused)
            return ""
        return typed

    field = TextInput(
        hint_text=default,
        multiline=False,
        write_tab=False,
        input_filter=accept,
        # Kivy would open these on the window, outside the phone.
        use_bubble=False,
        use_handles=False,
        font_name=theme.WIDE,
        font_size=dp(20),
        padding=(dp(14), dp(14)),
        background_color=theme.CLEAR,
        foreground_color=theme.INK,
        hint_text_color=theme.mix(theme.INK, theme.IVORY, 0.35),
        cursor_color=theme.INK,
        **tall(52),
    )
    field.name, field.text = "name", name
    field.bind(text=lambda _, text: change(_tidy(text)))
    return Card(field, fill=theme.IVORY, pad=0)


def regular_keys(
    say: Say, regulars: Regulars, seated: Sequence[str], choose: Callable[[str], object]
) -> list[Widget]:
    taken = {name.casefold() for name in seated}
    names = [name for name in regulars() if name.casefold() not in taken][:MOST_REGULARS]
    keys = [
        Tile(
            f"regular-{name}",
            Column(Text(name, 16, font=theme.DISPLAY, align="center", shorten=True), pad=(6, 2)),
            partial(choose, name),
            size_hint_y=1,
        )
        for name in names
    ]
    return [heading(say("setup-regulars")), grid(keys, 3, theme.TARGET, 6)] if keys else []
