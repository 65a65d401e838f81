"""The app's link to a box. `Link` is all that the screens need."""

from .finder import NearbyBox
from .keys import Keys
from .link import Link
from .pace import Pace
from .state import State
from .status import Status
from .store import GameStore
from .waits import Waits

__all__ = ["NearbyBox", "GameStore", "Keys", "Link", "Pace", "State", "Status", "Waits"]
