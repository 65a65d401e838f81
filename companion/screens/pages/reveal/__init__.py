"""The end of a round: first the dice, and then the box's verdict or the table's."""

from .page import RevealPage
from .shown import ShownPage

__all__ = ["RevealPage", "ShownPage"]
