"""The page before any news, in one file: a place for each part, and what it must say without the host."""

from functools import cache

from companion import words
from companion.guests import files
from shared_rules.table import FACES
from shared_rules.words import Say

from .markup import Markup, tag
from .scene import card, die

_STATES = ("opening", "stale", "ended")


@cache
def document(language: str) -> str:
    say = words.speaker(language)
    return _html(
        language,
        tag("noscript", say("guest-needs-scripts")),
        _main(say),
        tag("template", map(die, range(1, FACES + 1)), id="faces"),
        tag("script", Markup(files.script()), type="module"),
        head=tag("style", Markup(files.style())),
    )


def error_page(language: str, word: str) -> str:
    """For whoever can't have the page."""
    return _html(language, tag("h2", words.speaker(language)(word)))


def _html(language: str, *contents: Markup, head: Markup | None = None) -> str:
    usual_head = (
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        # A translator would garble names that are also words, and would be sent the dice.
        tag("meta", name="google", content="notranslate"),
        tag("title", "Bluffbox"),
        tag("link", rel="icon", href="data:,"),
    )
    body = tag("body", contents, data_state="opening")
    return "<!doctype html>" + tag("html", tag("head", usual_head, head), body, lang=language, translate="no")


def _part(name: str, **attributes: str) -> Markup:
    return tag("div", id=name, style="part", **attributes)


def _main(say: Say) -> Markup:
    states = (tag("p", say("guest-" + state), id=state, style="warning") for state in _STATES)
    dots = tag("button", "⋯", id="dots", aria_label=say("guest-dots"), aria_expanded="false")
    middle = (
        _part("marks", role="status"),
        _part("shown"),
        _part("playback"),
        _part("table"),
        _join(say),
        _part("told", aria_live="polite"),
        _part("hints"),
    )
    return tag(
        "main",
        tag("header", tag("div", id="title"), dots),
        tag("div", states, id="states", role="status"),
        tag("p", id="notice", style="part warning", role="alert", data_unsent=say("guest-unsent")),
        _part("warning", role="status"),
        _part("news", aria_live="polite"),
        tag("div", middle, id="middle"),
        tag("div", _part("rare"), _part("rules"), id="more"),
        _part("keys"),
        _foot(say),
    )


def _join(say: Say) -> Markup:
    # It has no name and no form, so that no browser would ever send it.
    field = tag(
        "input",
        id="code",
        aria_label=say("guest-typing"),
        autocomplete="off",
        autocapitalize="characters",
        autocorrect="off",
        spellcheck="false",
    )
    about = tag("p", say("guest-join-about"), style="muted")
    return tag("div", card(say("guest-join"), about, field), id="join", hidden=True)


def _foot(say: Say) -> Markup:
    pad = tag("span", say("guest-hold"), style="pad", aria_hidden="true")
    dice = tag("span", id="hand", style="dice", aria_live="polite"), tag("span", id="backs", style="dice")
    return tag(
        "div", tag("button", pad, dice, pad, id="peek", title=say("guest-peek")), id="foot", hidden=True
    )
