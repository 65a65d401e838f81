"""All that one guest is sent: the parts of their page, and their own envelopes."""

import hashlib
from collections.abc import Callable, Sequence

from companion.guests.guest import Guest
from companion.guests.seating import Seating
from companion.link import Link, State
from shared_rules import narration, sealing
from shared_rules.record import Record
from shared_rules.table import Table
from shared_rules.words import Say

from . import keys, reveal, rules, seat, table
from .markup import tag
from .scene import Scene, card, die

Colors = Callable[[Table], Sequence[int]]  # each seat's place among the theme's colours

_VERSION_LETTERS = 16
_PARTS = (
    "title",
    "warning",
    "seating",
    "loud",
    "banner",
    "table",
    "told",
    "keys",
    "cup",
    "rare",
    "rules",
    "seat",
)


def stamp_of(record: Record) -> str:
    """Names the game as it stands, so that a move acts once, and only on what its maker saw."""
    return f"{record.setup.id.hex()}-{len(record.moves)}"


class Views:
    def __init__(self, link: Link, seating: Seating, colors: Colors) -> None:
        self._link, self._seating, self._colors = link, seating, colors

    def of(self, guest: Guest, say: Say) -> dict[str, object]:
        record = self._link.record
        view: dict[str, object] = {
            "parts": dict.fromkeys(_PARTS, "") | self._parts(guest, say),
            "stamp": stamp_of(record) if record else "",
            "sample": guest.sample.hex() if guest.is_typing else "",
        }
        # An envelope's nonce tells it from every other, so the version needn't depend on the dice.
        digest = hashlib.sha256(repr((view, guest.hand[: sealing.NONCE_BYTES])).encode())
        return view | {"hand": guest.hand.hex(), "version": digest.hexdigest()[:_VERSION_LETTERS]}

    def _parts(self, guest: Guest, say: Say) -> dict[str, str]:
        record, status = self._link.record, self._link.status
        parts: dict[str, str] = {"title": tag("h1", "Bluffbox")}
        if self._link.state is not State.CONNECTED:
            parts["warning"] = tag("p", say("guest-box-away"), style="warning")
        if status and status.free_cup:
            shown = tag("p", map(die, status.shown), style="dice")
            return parts | {"table": card(say("free-cup"), tag("p", say("free-cup-about")), shown)}
        if not record:
            return parts | {"table": card(say("guest-no-game"), tag("p", say("guest-no-game-about")))}
        scene = Scene(record.game, say, guest.seat, self._colors(record.game))
        return parts | self._game(record, scene) | seat.parts(scene, guest, self._seating)

    def _game(self, record: Record, scene: Scene) -> dict[str, str]:
        own = scene.seat
        you = None
        if own is not None:
            you = tag("p", scene.say("guest-you-are", scene.name(own)), style=f"one-line {scene.color(own)}")
        parts: dict[str, str] = {
            "title": tag("h1", scene.say("preset-" + narration.preset(record.setup))) + (you or ""),
            "loud" if table.is_loud(record) else "told": table.told(record, scene),
            **keys.parts(scene),
            "rules": rules.card(scene),
        }
        if reveal.is_due(scene.game):
            return parts | {"table": reveal.reveal(scene)}
        return parts | {"banner": table.banner(scene), "table": table.felt(scene)}
