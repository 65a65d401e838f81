"""The app's link to a box. `Link` is all that the screens need."""

from .conversation import Status
from .finder import NearbyBox
from .keys import Keys
from .link import History, Link, State
from .pace import Pace
from .waits import Waits

__all__ = ["NearbyBox", "History", "Keys", "Link", "Pace", "State", "Status", "Waits"]
