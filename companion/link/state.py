"""Where the link stands with its box."""

from enum import Enum


class State(Enum):
    NO_BLUETOOTH = "no-bluetooth"
    NO_PERMISSION = "no-permission"
    SEARCHING = "searching"
    CONNECTING = "connecting"
    PAIRING = "pairing"
    CATCHING_UP = "catching-up"
    CONNECTED = "connected"
    PAUSED = "paused"


# Problems of the phone itself. A scan that starts shows that they are over.
OBSTACLES = {
    "adapter": State.NO_BLUETOOTH,
    "bluetooth-off": State.NO_BLUETOOTH,
    "scan": State.NO_BLUETOOTH,
    "permission": State.NO_PERMISSION,
    "location-permission": State.NO_PERMISSION,
    "location-off": State.NO_PERMISSION,
    "terminal": State.NO_PERMISSION,
}
