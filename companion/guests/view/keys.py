"""Lays out the moves that the rules offer the guest's seat. The host takes no others."""

from shared_rules import moves, offers, phrases, prompts
from shared_rules.offers import Offer
from shared_rules.table import Table

from .markup import Markup, joined, tag
from .picker import picker
from .scene import Scene, line

_MAIN_PANEL = "main"


def moves_by_name(game: Table, seat: int | None) -> dict[str, tuple[bytes, ...]]:
    """By what their keys post."""
    found: dict[str, tuple[bytes, ...]] = {}
    for offer in [] if seat is None else offers.for_phone(game, seat):
        own_seat = seat if offer.kind == moves.VERDICT else None
        if values := offer.values():
            found |= {_name(offer, value): offer.moves(value, own_seat) for value in values}
        else:
            found[offer.name] = offer.moves()
    return found


def _name(offer: Offer, value: int) -> str:
    return f"{offer.name}:{value}"


def parts(scene: Scene) -> dict[str, str]:
    """The "keys" are always in view, and the "rare" ones are under the dots."""
    if scene.seat is None:
        return {}
    picked, main, more = offers.lay_out(offers.for_phone(scene.game, scene.seat))
    first_panel = [_row([_key(scene, offer) for offer in main]), _choices(scene, picked) if picked else None]
    panels = [tag("div", first_panel, style="panel", data_panel=_MAIN_PANEL)] if any(first_panel) else []
    panels += [_panel(scene, offer) for offer in main + more if offer.values()]
    rare = [
        tag("div", _key(scene, offer), line(prompts.about(offer, scene.say), "muted"), style="offer")
        for offer in more
    ]
    return {
        "keys": joined(panels),
        "hints": joined(_hint(scene, offer) for offer in [picked, *main] if offer),
        "rare": joined(rare, _held_key(scene, scene.say("guest-leave"), "leave")),
    }


def _hint(scene: Scene, offer: Offer) -> Markup:
    return tag("p", tag("b", offer.words(scene.say, scene.name)), " · ", prompts.about(offer, scene.say))


def _row(keys: list[Markup]) -> Markup | None:
    return tag("div", keys, style="row") if keys else None


def _key(scene: Scene, offer: Offer) -> Markup:
    words = offer.words(scene.say, scene.name)
    if offer.values():
        return tag("button", words, data_open=offer.name)
    if offer.needs_hold():
        return _held_key(scene, words, "move", offer.name, "call" if offer.name == "lift" else "")
    return tag("button", words, data_do="move", data_what=offer.name)


def _held_key(scene: Scene, words: str, action: str, what: str = "", style: str = "") -> Markup:
    label = words, tag("small", scene.say("guest-hold"))
    return tag("button", label, style="hold " + style, data_do=action, data_what=what, data_ask=words + "?")


def _panel(scene: Scene, offer: Offer) -> Markup:
    """It takes the place of the main keys."""
    title = tag("p", offer.words(scene.say, scene.name), style="muted")
    back = tag("button", scene.say("cancel"), data_open=_MAIN_PANEL)
    contents = _row([title, back]), _choices(scene, offer)
    return tag("div", contents, style="panel", data_panel=offer.name, hidden=True)


def _choices(scene: Scene, offer: Offer) -> Markup | None:
    if offer.kind != moves.VERDICT:
        return picker(scene, {claim: _name(offer, claim) for claim in offer.values()})
    return _row([_verdict_key(scene, offer, cost) for cost in offer.values()])


def _verdict_key(scene: Scene, offer: Offer, cost: int) -> Markup:
    """A guest can name only themselves."""
    amount = phrases.amount(scene.game, abs(cost), scene.say)
    words = scene.say("guest-i-lose" if cost > 0 else "guest-i-gain", amount)
    return _held_key(scene, words, "move", _name(offer, cost), "bright")
