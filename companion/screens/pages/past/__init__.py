"""The history's pages: the evening, the league, games and players, a replay, and saved games in and out."""

from .context import Past
from .lists import PastPage
from .tonight import TonightPage
from .transfer import Transfers

__all__ = ["Past", "PastPage", "TonightPage", "Transfers"]
