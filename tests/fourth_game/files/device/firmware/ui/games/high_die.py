"""High Die on the box: the plain turn is all that it needs."""

from device.firmware.ui.play.turn import Turn


class GameTurn(Turn):
    pass
