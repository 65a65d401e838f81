"""The history's pages: games and players, a replay, and saved games in and out."""

from .lists import PastPage

__all__ = ["PastPage"]
