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


def matching_faces(face: int, wild: bool) -> tuple[int, ...]:
    """Those that count towards a bid on this one."""
    return (face, WILD_FACE) if wild and face != WILD_FACE else (face,)


def die_counts(die: int, face: int, wild: bool) -> bool:
    """Whether a die counts towards a bid on this face."""
    return face == ANY_FACE or die in matching_faces(face, wild)


def count_in(dice: bytes, face: int, wild: bool) -> int:
    """What dice come to, for a bid on this face. A 0 between two hands is no die."""
    if face == ANY_FACE:
        return sum(dice)
    matching = matching_faces(face, wild)
    count = 0
    for die in dice:
        if die in matching:
            count += 1
    return count
