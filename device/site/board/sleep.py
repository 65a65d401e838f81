"""Sleep is always deep: the loop ends, the phone may dim its screen, and a key boots the box again."""

from device.firmware.board.parts import Parts


class Asleep(BaseException):
    pass


def prepare(parts: Parts, hood_wakes: bool, motion_wakes: bool) -> None:
    pass


def lightly(parts: Parts) -> bool:
    return False


def deeply() -> None:
    raise Asleep
