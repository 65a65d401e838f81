"""The page before any news: its files, a place for each part, and what it must say without the host."""

from shared_rules.table import FACES
from shared_rules.words import Say

from .markup import Markup, tag
from .scene import die

_STYLES = ("theme.css", "table.css", "keys.css")
_STATES = ("stale", "full", "ended")


def document(language: str, say: Say) -> str:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", "Bluffbox"),
        tag("link", rel="icon", href="data:,"),
        (tag("link", rel="stylesheet", href=name) for name in _STYLES),
        tag("script", type="module", src="main.js"),
    )
    states = (tag("p", say("guest-" + state), id=state, style="warning") for state in _STATES)
    body = tag(
        "body",
        tag("noscript", say("guest-needs-scripts")),
        tag("div", states, id="states", role="status"),
        tag("p", id="notice", role="alert", data_unsent=say("guest-unsent")),
        _main(),
        tag("template", map(die, range(1, FACES + 1)), id="faces"),
    )
    return "<!doctype html>" + tag("html", head, body, lang=language)


def _main() -> Markup:
    hand = tag("div", id="hand", style="dice", aria_live="polite")
    return tag(
        "main",
        tag("header", id="title"),
        tag("div", id="warning", role="status"),
        tag("div", id="seating"),
        tag("p", id="loud", role="status"),
        tag("div", id="banner", aria_live="polite"),
        tag("div", id="table"),
        tag("p", id="told", aria_live="polite"),
        tag("div", tag("div", id="keys"), tag("div", hand, tag("div", id="cup"), id="own"), id="dock"),
        tag("div", id="rare"),
        tag("div", id="rules"),
        tag("div", id="seat"),
    )
