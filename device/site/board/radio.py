"""No radio. No phone ever arrives."""

from device.firmware.board.alarm import Alarm

MOST_CONNECTIONS = 3


class Connection:
    pass


class Radio:
    on = True  # the box rolls only then, as an ESP32's randomness needs it. A browser's is always good
    news = False
    name = ""

    def __init__(self, alarm: Alarm) -> None:
        pass

    def advertise(self, interval_ms: int) -> None:
        pass

    def stop(self) -> None:
        pass
