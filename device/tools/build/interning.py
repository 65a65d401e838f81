"""A compiled module that does nothing but bring in the names that the box's other modules will need.

MicroPython never frees a name. One that first comes with a rare screen would land among that screen's code
and garbage, and split the free heap for good. The layout of a compiled module is in MicroPython's
py/persistentcode.c: four bytes, the number of names, the number of constants, then each name.
"""

import ast
import io
from collections.abc import Iterable

_HEADER_BYTES = 4
_BUILT_IN = 1  # the lowest bit of a name's length: it is one of MicroPython's own, and no text follows
_SHORT_BYTES = 10  # the compiler makes a name of any string up to this
_LONGEST_NAME_BYTES = 255
_DIGIT_BITS = 7
_MORE_DIGITS = 1 << _DIGIT_BITS


def bringing_in(empty: bytes, late: Iterable[bytes], early: Iterable[bytes]) -> bytes:
    """That empty module, with the names of the `late` modules that the `early` ones don't have."""
    return with_names(empty, set().union(*map(names_in, late)).difference(*map(names_in, early)))


def with_its_strings(compiled: bytes, source: str) -> bytes:
    """For a module that stays. A string of over ten bytes is an object otherwise, at four times the cost."""
    constants = [node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)]
    strings = {value.encode() for value in constants if isinstance(value, str)}
    return with_names(compiled, {text for text in strings if _SHORT_BYTES < len(text) <= _LONGEST_NAME_BYTES})


def names_in(compiled: bytes) -> set[bytes]:
    stream, count, _ = _open(compiled)
    return {name for name in (_read_name(stream) for _ in range(count)) if name is not None}


def with_names(compiled: bytes, names: Iterable[bytes]) -> bytes:
    """The same module, with these after its own names."""
    stream, count, constants = _open(compiled)
    own_from = stream.tell()
    for _ in range(count):
        _read_name(stream)
    own = compiled[own_from : stream.tell()]
    added = [_number(len(name) << 1) + name + b"\0" for name in sorted(names)]
    header = compiled[:_HEADER_BYTES] + _number(count + len(added)) + _number(constants)
    return header + own + b"".join(added) + stream.read()


def _open(compiled: bytes) -> tuple[io.BytesIO, int, int]:
    stream = io.BytesIO(compiled)
    stream.seek(_HEADER_BYTES)
    return stream, _read_number(stream), _read_number(stream)


def _read_name(stream: io.BytesIO) -> bytes | None:
    length = _read_number(stream)
    if length & _BUILT_IN:
        return None
    return stream.read((length >> 1) + 1).removesuffix(b"\0")


def _read_number(stream: io.BytesIO) -> int:
    number = 0
    while True:
        [byte] = stream.read(1)
        number = number << _DIGIT_BITS | byte % _MORE_DIGITS
        if byte < _MORE_DIGITS:
            return number


def _number(number: int) -> bytes:
    digits = [number % _MORE_DIGITS]
    while number := number >> _DIGIT_BITS:
        digits.insert(0, _MORE_DIGITS | number % _MORE_DIGITS)
    return bytes(digits)
