"""Keys for naming a claim. Where there are too many for the screen, they come in pages."""

from functools import lru_cache

from shared_rules.table import FACES
from shared_rules.words import Say

from .markup import Markup, joined, tag
from .scene import Scene, die

_SHORT_LETTERS = 3  # of a claim on a square key
_WORDS_A_PAGE = 12
_KEYS_REMEMBERED = 4096  # ten players' Perudo has 300 bids, and most of them stay from move to move


def picker(scene: Scene, names: dict[int, str]) -> Markup:
    """`names` has what each claim's key posts."""
    if scene.game.picked_in_parts():
        return _counts_and_faces(scene, names)
    labels = {name: scene.game.describe(claim, scene.say) for claim, name in names.items()}
    long = [name for name, label in labels.items() if len(label) > _SHORT_LETTERS]
    if len(long) > 1:
        return _words(scene.say, [_key(label, name) for name, label in labels.items()])
    # One word among numbers, such as "Mäxchen", doesn't get to widen them all.
    keys = (_key(label, name, "wide" if name in long else "") for name, label in labels.items())
    return tag("div", keys, style="grid")


def _key(label: str, name: str, style: str = "") -> Markup:
    return tag("button", label, style="bright " + style, data_do="move", data_what=name)


def _words(say: Say, keys: list[Markup]) -> Markup:
    starts = range(0, len(keys), _WORDS_A_PAGE)
    grids = [tag("div", keys[start : start + _WORDS_A_PAGE], style="grid words") for start in starts]
    if len(grids) == 1:
        return grids[0]
    return _pages(say, {f"{number}/{len(grids)}": grid for number, grid in enumerate(grids, 1)}, 0)


def _counts_and_faces(scene: Scene, names: dict[int, str]) -> Markup:
    """A page for each count."""
    game = scene.game
    by_parts = {game.parts(claim): claim for claim in names}
    counts = sorted({count for count, _ in by_parts})
    grids = {}
    for count in counts:
        keys = []
        for face in range(1, FACES + 1):
            claim = by_parts.get((count, face))
            keys.append(
                _face_key(face, names[claim], game.describe(claim, scene.say)) if claim else _face_key(face)
            )
        grids[f"{count}×"] = tag("div", Markup("".join(keys)), style="grid faces")
    # With Perudo's raises the lowest count is for ones alone, which is seldom what is meant.
    first = next((count for count, face in by_parts if face > 1), counts[0])
    return _pages(scene.say, grids, counts.index(first))


@lru_cache(_KEYS_REMEMBERED)
def _face_key(face: int, name: str = "", words: str = "") -> Markup:
    if not name:
        return tag("button", die(face), disabled=True)
    return tag("button", die(face), style="bright", data_do="move", data_what=name, aria_label=words)


def _pages(say: Say, grids: dict[str, Markup], first: int) -> Markup:
    """By their titles. One is open, and the rest are a step away."""
    lower, higher = say("guest-lower"), say("guest-higher")
    pages = []
    for place, (title, grid) in enumerate(grids.items()):
        stepper = _stepper(title, lower, higher, place > 0, place < len(grids) - 1)
        pages.append(tag("div", stepper, grid, style="page", hidden=place != first))
    return tag("div", joined(pages))


@lru_cache(_KEYS_REMEMBERED)
def _stepper(title: str, lower: str, higher: str, has_lower: bool, has_higher: bool) -> Markup:
    return tag(
        "div",
        tag("button", "−", data_turn="back", disabled=not has_lower, aria_label=lower),
        tag("strong", title),
        tag("button", "+", data_turn="on", disabled=not has_higher, aria_label=higher),
        style="stepper",
    )
