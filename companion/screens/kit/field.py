"""A line to type in."""

from collections.abc import Callable
from typing import Any

from kivy.metrics import dp
from kivy.uix.textinput import TextInput

from . import theme
from .direction import as_drawn
from .layout import tall


class Field(TextInput):
    """For an ivory card. `accept` is given what is typed, and returns what is let in."""

    def __init__(self, name: str, accept: Callable[[str, bool], str], **style: Any) -> None:
        super().__init__(
            multiline=False,
            write_tab=False,
            input_filter=accept,
            # The keyboard stays up from one name to the next.
            text_validate_unfocus=False,
            unfocus_on_touch=False,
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
            selection_color=theme.faded(theme.GOLD, 0.45),
            **tall(52),
            **style,
        )
        self.name = name

    def _create_line_label(self, text: str, hint: bool = False) -> Any:
        """Kivy has no public way to draw other letters than those typed."""
        return super()._create_line_label(as_drawn(text), hint)
