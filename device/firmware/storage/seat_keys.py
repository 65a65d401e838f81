"""The codes of the seats that are played on their own phones. They hold for one game."""

from device.firmware.storage import files
from shared_rules.game_setup import MAX_PLAYERS
from shared_rules.sealing import CODE_LETTERS

FILE = "seats"  # the game's id, and a code or zeros for each seat
_NO_CODE = b"\0\0\0\0\0\0\0\0\0\0"


def load(game_id: bytes) -> dict[int, bytes]:
    """By seat. A damaged file has none, and each guest then scans a new code."""
    try:
        saved = files.load(FILE) or b""
    except ValueError:
        return {}
    codes = {}
    if saved.startswith(game_id):
        for seat, at in enumerate(range(len(game_id), len(saved), CODE_LETTERS)):
            if saved[at]:
                codes[seat] = saved[at : at + CODE_LETTERS]
    return codes


def save(game_id: bytes, codes: dict[int, bytes]) -> None:
    """Raises OSError."""
    files.save(FILE, game_id + b"".join(codes.get(seat, _NO_CODE) for seat in range(MAX_PLAYERS)))
