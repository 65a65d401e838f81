"""A bid as a claim: ten times its count, plus its face."""

ANY_FACE = 0  # in a bid on the sum, whose count is then that sum
WILD_FACE = 1
_STEP = 10


def make(count: int, face: int) -> int:
    return count * _STEP + face


def count_of(bid: int) -> int:
    return bid // _STEP


def face_of(bid: int) -> int:
    return bid % _STEP


def die_counts(die: int, face: int, wild: bool) -> bool:
    """Whether a die counts towards a bid on this face."""
    return face in (die, ANY_FACE) or (wild and die == WILD_FACE)


def count_in(dice: bytes, face: int, wild: bool) -> int:
    """What dice come to, for a bid on this face. A 0 between two hands is no die."""
    if face == ANY_FACE:
        return sum(dice)
    return len([die for die in dice if die_counts(die, face, wild)])
