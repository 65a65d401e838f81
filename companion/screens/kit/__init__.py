"""The theme and the parts that every page is made of."""

from . import motion, paint, theme
from .buttons import Action, Button, Hold, Tile, choices, entry, icon_button, stepper, switch
from .dice import HIDDEN_FACE, Dice
from .field import Field
from .icons import Icon
from .layout import Card, Column, Row, Scroll, Slot, Stack, card_title, grid, heading, narrow, tall, wide
from .looks import Look
from .page import Confirm, Page, Sheet, Stage, footer
from .paint import Drawn, Pop
from .people import Lives, Token
from .text import Paragraph, Text, brief

__all__ = [
    "HIDDEN_FACE",
    "Action", "Button", "Card", "Column", "Confirm", "Dice", "Drawn", "Field", "Hold", "Icon", "Lives",
    "Look", "Page", "Paragraph", "Pop", "Row", "Scroll", "Sheet", "Slot", "Stack", "Stage", "Text", "Tile",
    "Token", "brief", "card_title", "choices", "entry", "footer", "grid", "heading", "icon_button", "motion",
    "narrow", "paint", "stepper", "switch", "tall", "theme", "wide",
]  # fmt: skip
