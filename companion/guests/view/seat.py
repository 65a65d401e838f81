"""The guest's way to a seat and a code, and the key to their own dice."""

from companion.guests.guest import Guest
from companion.guests.seating import Seating, Step, open_seats
from shared_rules import narration

from .markup import Markup, joined, tag
from .scene import Scene, card, folded, key


def parts(scene: Scene, guest: Guest, seating: Seating) -> dict[str, str]:
    """What needs the guest now goes above the table, and what can wait goes below it."""
    step, say = seating.step_of(guest), scene.say
    problem = tag("p", narration.refusal(guest.problem, say), style="problem") if guest.problem else None
    # It keeps its place while the hand is on its way, or a finger would find another key there.
    peek = tag("button", say("guest-peek"), id="peek", style="main", disabled=not guest.hand)
    cup = peek if guest.is_due_a_hand(scene.game) else ""
    if step is Step.WATCHING:
        has_room = not all(map(seating.holder, open_seats(scene.game)))
        is_urgent = bool(problem) or (has_room and not guest.only_watches)
        return {"seating" if is_urgent else "seat": _choice(scene, seating, problem, is_urgent)}
    new_code = key(say("guest-new-code"), "sit", str(guest.place), "main" if step is Step.NEEDS_CODE else "")
    if step is Step.SEATED:
        row = tag("div", new_code if guest.has_code else None, key(say("guest-leave"), "leave"), style="row")
        return {"cup": cup, "seat": tag("div", problem, folded(say("guest-your-seat"), row), style="keys")}
    about = tag("p", say(f"guest-{step.value}-about", scene.name(guest.place)))
    field = _code_field(scene) if step is Step.TYPING else None
    row = tag("div", key(say("cancel"), "leave"), new_code if guest.wish is None else None, style="row")
    return {"cup": cup, "seating": card(say("guest-" + step.value), about, field, problem, row)}


def _choice(scene: Scene, seating: Seating, problem: Markup | None, is_urgent: bool) -> Markup:
    def seat_key(seat: int) -> Markup:
        taken = tag("small", scene.say("guest-taken")) if seating.holder(seat) else None
        label = joined(tag("span", scene.name(seat), style="one-line"), taken)
        return key(label, "sit", str(seat), "" if taken else scene.color(seat))

    seats = open_seats(scene.game)
    if not seats:
        return joined()
    return card(
        scene.say("guest-choose"),
        problem or tag("p", scene.say("guest-choose-about"), style="muted"),
        tag("div", map(seat_key, seats), style="grid words"),
        key(scene.say("guest-watch"), "leave") if is_urgent else None,
    )


def _code_field(scene: Scene) -> Markup:
    """It has no name and no form, so that no browser would ever send it."""
    field = tag(
        "input",
        id="code",
        aria_label=scene.say("guest-typing"),
        autocomplete="off",
        autocapitalize="characters",
        autocorrect="off",
        spellcheck="false",
    )
    wrong = tag(
        "p", scene.say("guest-wrong-code"), id="wrong-code", role="alert", style="problem", hidden=True
    )
    return joined(field, wrong)
