"""Lays out how a round ended: who loses, what was there, and with tell-all what everyone really had."""

from shared_rules import prompts, reveal
from shared_rules.reveal import Reveal, Told
from shared_rules.table import NOBODY

from .markup import Markup, joined, tag
from .scene import Scene, die, fitted, line

_SHORT_LETTERS = 12  # of a headline in large type


def parts(scene: Scene, revealed: Reveal) -> dict[str, str]:
    return {
        "news": joined(_headline(scene, revealed), _found(scene, revealed)),
        "shown": _dice(scene, revealed),
        "playback": _playback(scene, revealed),
    }


def ending(scene: Scene) -> Markup:
    headline, *rest = reveal.ending(scene.game, scene.say, scene.name)
    return tag("section", fitted("h2", headline, _SHORT_LETTERS), map(line, rest), style="banner")


def _headline(scene: Scene, revealed: Reveal) -> Markup:
    say, name = scene.say, scene.name
    headline, forfeit = revealed.headline(say, name), revealed.forfeit(say, name)
    lines = [revealed.reason(say), forfeit]
    if scene.game.over:
        first, *rest = reveal.ending(scene.game, say, name)
        headline, lines = first, [*rest, headline, forfeit]
    style = "banner"
    if revealed.judged:
        style += " after-the-dice"
    if revealed.judged and not scene.game.over:
        style += " held" if revealed.result.held else " failed"
    return tag("section", fitted("h2", headline, _SHORT_LETTERS), map(line, lines), style=style)


def _found(scene: Scene, revealed: Reveal) -> Markup | None:
    if not revealed.found:
        return None
    return tag("section", line(scene.say("reveal-found")), scene.claim(revealed.found), style="standing")


def _dice(scene: Scene, revealed: Reveal) -> Markup:
    say, name = scene.say, scene.name
    about = " · ".join(filter(None, (revealed.claimed(say, name), prompts.call(revealed.result, say, name))))
    # Against an entered bid, what was found says it all.
    totals = [] if revealed.found else revealed.totals()
    counts = [tag("li", f"{count}× ", die(face)) for face, count in enumerate(totals, 1)]
    return tag(
        "section",
        line(about, "notes"),
        (tag("ul", counts, style="totals"), line(revealed.about_totals(say), "notes")) if counts else None,
        _hands(scene, revealed) if revealed.dice else line(say("reveal-hidden")),
        style="felt",
    )


def _hands(scene: Scene, revealed: Reveal) -> Markup:
    rows = []
    for seat, hand in revealed.hands():
        dice = tag("p", (die(face, "" if revealed.counts(face) else "miss") for face in hand), style="dice")
        if seat == NOBODY:
            return tag("div", dice, style="hands shared")
        rows.append(tag("li", line(scene.name(seat)), dice))
    return tag("ul", rows, style="hands")


def _playback(scene: Scene, revealed: Reveal) -> Markup:
    turns = [_turn(scene, turn) for turn in revealed.told()] if revealed.settled else []
    return tag("ol", turns, style="playback", aria_label=scene.say("rule-tell-all")) if turns else joined()


def _turn(scene: Scene, turn: Told) -> Markup:
    game, say = scene.game, scene.say
    word = "guest-got-through" if turn.got_through else "guest-said" if turn.claim else "guest-said-aloud"
    said = say(word, game.describe(turn.claim, say)) if turn.claim else say(word)
    return tag(
        "li",
        tag("p", map(die, turn.dice), style="dice"),
        tag("p", tag("strong", scene.name(turn.seat)), said),
        style=scene.color(turn.seat) + (" got-through" if turn.got_through else ""),
    )
