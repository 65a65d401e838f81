"""A game as one guest sees it, and the small things that every part draws."""

from collections.abc import Sequence
from dataclasses import dataclass

from shared_rules import telling
from shared_rules.table import FACES, Table
from shared_rules.words import Say

from .markup import Content, Markup, joined, tag

_SHORT_LETTERS = 9  # of a claim that fits in large type
_ISOLATED = "\u2068{}\u2069"  # so that a right-to-left name doesn't turn its sentence round


@dataclass(frozen=True)
class Scene:
    game: Table
    say: Say
    seat: int | None  # the guest's own
    colors: Sequence[int]  # by seat, as the app has them

    def name(self, seat: int) -> str:
        name = telling.name(self.game, seat, self.say)
        return name if name.isascii() else _ISOLATED.format(name)

    def color(self, seat: int) -> str:
        return f"seat-{self.colors[seat]}"

    def claim(self, claim: int) -> Markup:
        if not claim:
            return tag("p", self.say("claim-aloud"), style="claim long")
        told = self.game.tell(claim, self.say)
        how_many, *faces = self.game.parts(claim)
        if len(faces) == 1 and self.game.picked_in_parts() and 1 <= faces[0] <= FACES:
            picture = tag("span", f"{how_many}× ", die(faces[0]), aria_hidden="true")
            return tag("p", unseen(told), picture, style="claim")
        return tag("p", told, style="claim long" if len(told) > _SHORT_LETTERS else "claim")


def unseen(text: str) -> Markup:
    """For screen readers alone."""
    return tag("span", text, style="unseen")


def die(face: int, style: str = "") -> Markup:
    return tag("span", unseen(f"{face} "), style=f"die face-{face} {style}")


def key(label: Content, action: str, what: str = "", style: str = "", **attributes: str | bool) -> Markup:
    """The page posts `action` and `what` as they stand here."""
    return tag("button", label, style=style, data_do=action, data_what=what, **attributes)


def move_key(label: Content, move: bytes, style: str = "", **attributes: str) -> Markup:
    return key(label, "move", move.hex(), style, **attributes)


def folded(title: str, contents: Markup | None) -> Markup | None:
    return tag("details", tag("summary", title), contents) if contents else None


def card(title: str, *contents: Content) -> Markup:
    return tag("section", tag("h2", title), joined(*contents), style="card")
