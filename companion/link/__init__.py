"""The app's link to a box. `Link` is all that the screens need."""

from .finder import NearbyBox
from .keys import Keys
from .link import GameStore, Link, State
from .pace import Pace
from .status import Status
from .waits import Waits

__all__ = ["NearbyBox", "GameStore", "Keys", "Link", "Pace", "State", "Status", "Waits"]
