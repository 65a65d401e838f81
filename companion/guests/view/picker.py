"""Keys for naming a claim."""

from shared_rules import moves
from shared_rules.table import FACES

from .markup import Markup, tag
from .scene import Scene, die, move_key

_SHORT_LETTERS = 3  # of a claim on a square key


def picker(scene: Scene, claims: list[bytes]) -> Markup:
    game = scene.game
    offered = {moves.claim_of(move): move for move in claims}
    if game.picked_in_parts():
        return _counts_and_faces(scene, offered)
    labels = {move: game.tell(claim, scene.say) for claim, move in offered.items()}
    long = [move for move, label in labels.items() if len(label) > _SHORT_LETTERS]
    # One word among numbers, such as "Mäxchen", doesn't get to widen them all.
    wide = long if len(long) == 1 else []
    keys = (
        move_key(label, move, "bright wide" if move in wide else "bright") for move, label in labels.items()
    )
    return tag("div", keys, style="grid words" if len(long) > 1 else "grid")


def _counts_and_faces(scene: Scene, offered: dict[int, bytes]) -> Markup:
    """A page for each count. One is open, and the rest are a step away."""
    game = scene.game
    by_parts = {game.parts(claim): claim for claim in offered}
    counts = sorted({count for count, _ in by_parts})
    first = _first_count(scene, list(offered))
    pages = []
    for count in counts:
        faces = [_face_key(scene, face, by_parts.get((count, face)), offered) for face in range(1, FACES + 1)]
        stepper = _stepper(scene, count, count > min(counts), count < max(counts))
        pages.append(
            tag("div", stepper, tag("div", faces, style="grid"), style="page", hidden=count != first)
        )
    return tag("div", pages)


def _first_count(scene: Scene, legal: list[int]) -> int:
    """With Perudo's raises the lowest count is for ones alone, which is seldom what is meant."""
    parts = [scene.game.parts(claim) for claim in legal]
    return next((count for count, face in parts if face > 1), parts[0][0])


def _face_key(scene: Scene, face: int, claim: int | None, offered: dict[int, bytes]) -> Markup:
    if claim is None:
        return tag("button", die(face), disabled=True)
    return move_key(die(face), offered[claim], "bright", aria_label=scene.game.tell(claim, scene.say))


def _stepper(scene: Scene, count: int, has_less: bool, has_more: bool) -> Markup:
    say = scene.say
    return tag(
        "div",
        tag("button", "−", data_turn="back", disabled=not has_less, aria_label=say("guest-fewer")),
        tag("strong", str(count)),
        tag("button", "+", data_turn="on", disabled=not has_more, aria_label=say("guest-more")),
        tag("p", say("pick-count"), style="muted"),
        style="stepper",
    )
