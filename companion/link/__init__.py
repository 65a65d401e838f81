"""The app's link to a box. `Link` is all that the screens need."""

from .conversation import Status
from .finder import NearbyBox
from .keys import Keys
from .link import History, Link, State
from .pace import Pace
from .waits import Waits
from .words import WORDS

__all__ = ["WORDS", "NearbyBox", "History", "Keys", "Link", "Pace", "State", "Status", "Waits"]
