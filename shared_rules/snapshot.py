"""The state of a game, or of its bots, as JSON. Only the very code that wrote it can read it."""

import json

from shared_rules.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What never changes, and so comes with the fresh object that a snapshot is restored into.
_FIXED = ("setup", "rules", "read", "ladder", "odds")


def of(thing: object) -> bytes:
    """One line. None has no state."""
    fields = thing.__dict__.items() if thing else ()
    return json.dumps([(name, _pack(value)) for name, value in fields if name not in _FIXED]).encode()


def restore(fresh: object, line: bytes) -> None:
    for name, packed in json.loads(line):
        setattr(fresh, name, _unpack(packed))


def _pack(value: "Any") -> "Any":
    """JSON has too few types, so what isn't a number, text, a boolean or None becomes type and content."""
    kind = type(value)
    if kind in (bytes, bytearray):
        return kind.__name__, value.hex()
    if kind in (list, tuple):
        return kind.__name__, [_pack(item) for item in value]
    if kind in (dict, Result):
        items = value.items() if kind is dict else value.__dict__.items()
        return kind.__name__, [(key, _pack(item)) for key, item in items]
    return value


def _unpack(packed: "Any") -> "Any":
    if not isinstance(packed, list):
        return packed
    kind, content = packed
    if kind in ("bytes", "bytearray"):
        return (bytes if kind == "bytes" else bytearray).fromhex(content)
    if kind in ("list", "tuple"):
        return (list if kind == "list" else tuple)(_unpack(item) for item in content)
    if kind == "dict":
        return {key: _unpack(item) for key, item in content}
    result = object.__new__(Result)
    for key, item in content:
        setattr(result, key, _unpack(item))
    return result
