"""A game as one guest sees it, and the small things that every part draws."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from shared_rules import phrases
from shared_rules.table import FACES, Table
from shared_rules.words import Say

from .markup import Content, Markup, joined, tag

_SHORT_CLAIM_LETTERS = 5  # that fit in large type
_ISOLATED = "\u2068{}\u2069"  # so that a right-to-left name doesn't turn its sentence round


@dataclass(frozen=True)
class Scene:
    game: Table
    say: Say
    seat: int | None  # the guest's own
    colors: Sequence[int]  # by seat, as the app has them

    def name(self, seat: int) -> str:
        name = phrases.name(self.game, seat, self.say)
        return name if name.isascii() else _ISOLATED.format(name)

    def color(self, seat: int) -> str:
        return f"seat-{self.colors[seat]}"

    def claim(self, claim: int) -> Markup:
        if not claim:
            return tag("p", self.say("claim-aloud"), style="claim long")
        told = self.game.describe(claim, self.say)
        how_many, *faces = self.game.parts(claim)
        if len(faces) == 1 and self.game.picked_in_parts() and 1 <= faces[0] <= FACES:
            picture = tag("span", f"{how_many}× ", die(faces[0]), aria_hidden="true")
            return tag("p", unseen(told), picture, style="claim")
        return fitted("p", told, _SHORT_CLAIM_LETTERS, "claim")


def fitted(name: str, text: str, short_letters: int, style: str = "") -> Markup:
    """What is longer gets smaller type, and is never cut."""
    return tag(name, text, style=style + (" long" if len(text) > short_letters else ""))


def unseen(text: str) -> Markup:
    """For screen readers alone."""
    return tag("span", text, style="unseen")


@cache
def die(face: int, style: str = "") -> Markup:
    return tag("span", unseen(f"{face} "), style=f"die face-{face} {style}")


def line(text: str, style: str = "") -> Markup | None:
    return tag("p", text, style=style) if text else None


def card(title: str, *contents: Content) -> Markup:
    return tag("section", tag("h2", title), joined(*contents), style="card")
