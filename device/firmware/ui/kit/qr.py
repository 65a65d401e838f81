"""A QR code (ISO/IEC 18004) of the one size that fits the screen: version 3, level L, bytes, mask 0."""

SIDE = 29  # modules
MOST_BYTES = 53

_DATA_WORDS = 55
_CHECK_WORDS = 15
_BYTE_MODE = 0b0100
_FILLERS = b"\xec\x11"
_FIELD_POLYNOMIAL = 0x11D
_FIELD_SIZE = 256
_FORMAT = 0b111011111000100  # level L and mask 0, with their own check bits
_FORMAT_LINE = 8
_TIMING_LINE = 6
_FINDER_MIDDLES = ((3, 3), (SIDE - 4, 3), (3, SIDE - 4))
_FINDER_RINGS = (1, 1, 0, 1, 0)  # from the middle outwards, with 1 for dark
_ALIGNMENT_MIDDLE = SIDE - 7
_ALIGNMENT_RINGS = (1, 0, 1)
_FOR_DATA = 2


def _patterns() -> bytearray:
    """The modules that are the same in every code, row by row."""
    modules = bytearray([_FOR_DATA] * (SIDE * SIDE))

    def rings(middle_x: int, middle_y: int, colours: tuple[int, ...]) -> None:
        for reach in reversed(range(len(colours))):
            left, right = max(0, middle_x - reach), min(SIDE, middle_x + reach + 1)
            stripe = bytes([colours[reach]]) * (right - left)
            for y in range(max(0, middle_y - reach), min(SIDE, middle_y + reach + 1)):
                modules[y * SIDE + left : y * SIDE + right] = stripe

    for along in range(SIDE):
        modules[_TIMING_LINE * SIDE + along] = modules[along * SIDE + _TIMING_LINE] = 1 - along % 2
    for x, y in _FINDER_MIDDLES:
        rings(x, y, _FINDER_RINGS)
    rings(_ALIGNMENT_MIDDLE, _ALIGNMENT_MIDDLE, _ALIGNMENT_RINGS)

    # The format stands twice, lowest bit first: down one column, and leftwards along one row.
    rows = (0, 1, 2, 3, 4, 5, 7, 8) + tuple(range(SIDE - 7, SIDE))
    columns = tuple(range(SIDE - 1, SIDE - 9, -1)) + (7, 5, 4, 3, 2, 1, 0)
    for bit, (y, x) in enumerate(zip(rows, columns)):
        modules[y * SIDE + _FORMAT_LINE] = modules[_FORMAT_LINE * SIDE + x] = _FORMAT >> bit & 1
    modules[(SIDE - 8) * SIDE + _FORMAT_LINE] = 1
    return modules


def _data_places(patterns: bytearray) -> list[int]:
    """In the order of the bits: two columns at a time from the right, by turns upwards and downwards."""
    places, upwards = [], True
    for right in tuple(range(SIDE - 1, _TIMING_LINE, -2)) + tuple(range(_TIMING_LINE - 1, 0, -2)):
        column = range(right, SIDE * SIDE, SIDE)
        for place in reversed(column) if upwards else column:
            if patterns[place] == _FOR_DATA:
                places.append(place)
            if patterns[place - 1] == _FOR_DATA:
                places.append(place - 1)
        upwards = not upwards
    return places


def _doubled(word: int) -> int:
    """In the field of 256 elements."""
    word <<= 1
    return word ^ _FIELD_POLYNOMIAL if word >= _FIELD_SIZE else word


def _generator_multiples() -> list[int]:
    """Reed-Solomon's generator, without its first term, times each of a byte's bits. Each is one number."""
    terms = [29, 196, 111, 163, 112, 74, 10, 105, 105, 139, 132, 151, 32, 134, 26]
    multiples = []
    for _ in range(8):
        multiples.append(int.from_bytes(bytes(terms), "big"))
        terms = [_doubled(term) for term in terms]
    return multiples


_PATTERNS = _patterns()
_DATA_PLACES = _data_places(_PATTERNS)
_GENERATOR_MULTIPLES = _generator_multiples()


def _data_words(text: bytes) -> bytes:
    """Four bits for the mode, the length and the text, four zeros, and fillers."""
    counted = bytes([len(text)]) + text
    bits = (_BYTE_MODE << 8 * len(counted) | int.from_bytes(counted, "big")) << 4
    return (bits.to_bytes(len(counted) + 1, "big") + _FILLERS * _DATA_WORDS)[:_DATA_WORDS]


def _check_words(data: bytes) -> bytes:
    """The remainder of a long division by the generator."""
    top = 8 * (_CHECK_WORDS - 1)
    below_top, remainder = (1 << top) - 1, 0
    for word in data:
        factor = word ^ remainder >> top
        remainder = (remainder & below_top) << 8
        for multiple in _GENERATOR_MULTIPLES:
            if factor & 1:
                remainder ^= multiple
            factor >>= 1
    return remainder.to_bytes(_CHECK_WORDS, "big")


def encode(text: bytes) -> list[bytearray]:
    """The rows of modules, with 1 for dark. Raises ValueError if the text doesn't fit."""
    if len(text) > MOST_BYTES:
        raise ValueError("too long for a QR code")
    data = _data_words(text)
    words = data + _check_words(data) + b"\0"  # seven modules are left over
    modules = bytearray(_PATTERNS)
    for number, place in enumerate(_DATA_PLACES):
        bit = words[number >> 3] >> (~number & 7)
        # The mask turns every other module, as on a chessboard. With an odd side those are the even places.
        modules[place] = (bit ^ ~place) & 1
    return [modules[start : start + SIDE] for start in range(0, len(modules), SIDE)]
