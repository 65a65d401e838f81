"""The history's pages: games and players, a replay, and saved games in and out."""

from .lists import PastPage
from .transfer import Transfers

__all__ = ["PastPage", "Transfers"]
