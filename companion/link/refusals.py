"""What a box's refusals mean to the phone, and which of the two to update when they differ."""

from companion import words
from shared_rules import moves, record, wire
from shared_rules.refusal import Illegal, Malformed, Refused, Unavailable

# Only a reason crosses the radio. These give it its class, and any other is the rules' word on a move.
_MALFORMED = ("malformed", "long-name", "bad-name", "players", "such-bot")
_UNAVAILABLE = (
    "asleep",
    "busy",
    "code-unsaved",
    "declined",
    "hood-up",
    "just-corrected",
    "not-kept",
    "not-restored",
    "pairing-closed",
    "radio-off",
    "restored",
    "silent",
    "stale",
    "stranger",
    "such-code",
)


def from_box(body: bytes) -> Refused:
    """The body of a BYE or a REFUSED. Only a reason that has a sentence gets as far as the screens."""
    why = body.decode("ascii", "replace")
    # Only a box of version 1 says just "version". Later ones first send a challenge, which gives theirs.
    if why == "version" or why in record.FROM_A_NEWER_RELEASE:
        return Unavailable("update-box")
    if "no-" + why not in words.KEYS:
        return Malformed("malformed")
    if why in _MALFORMED:
        return Malformed(why)
    return Unavailable(why) if why in _UNAVAILABLE else Illegal(why)


def of_move(move: bytes, refusal: Refused) -> Refused:
    """A box can't tell a kind of move that it doesn't know from nonsense, but the app knows what it sent."""
    if refusal.why != "malformed" or not moves.well_formed(move):
        return refusal
    brings_dice = moves.kind_of(move) in moves.REVEALS and moves.bytes_of(move)
    return refusal if brings_dice else Unavailable("update-box")


def other_version(box_version: object) -> Unavailable:
    box_is_older = box_version in range(wire.VERSION)
    return Unavailable("update-box" if box_is_older else "update-app")


def unreadable_record(refused: Refused) -> Refused:
    """For a record from the box that the rules refused."""
    return Unavailable("update-app") if refused.why in record.FROM_A_NEWER_RELEASE else Malformed("malformed")
