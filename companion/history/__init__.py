"""Every game that the phone has seen, and what it says about the players. See docs/history.md."""

from .awards import Award, awards
from .store import History

__all__ = ["Award", "History", "awards"]
