"""HTML in which any plain string is text, so that no name can become markup."""

from collections.abc import Iterable
from html import escape

_EMPTY_TAGS = ("input", "link", "meta")


class Markup(str):
    """Already escaped."""


Content = str | None | Iterable["Content"]


def joined(*contents: Content) -> Markup:
    return Markup("".join(map(_escaped, contents)))


def _escaped(content: Content) -> str:
    if isinstance(content, Markup):
        return content
    if isinstance(content, str):
        return escape(content)
    return joined(*content) if content else ""


def tag(name: str, /, *contents: Content, style: str = "", **attributes: str | bool) -> Markup:
    """`style` is its classes. An attribute's underscores become hyphens, and a false one is left out."""
    spelled = "".join(
        " " + key.replace("_", "-") + ("" if value is True else f'="{escape(str(value))}"')
        for key, value in {"class": style.strip(), **attributes}.items()
        if value
    )
    end = "" if name in _EMPTY_TAGS else f"{joined(*contents)}</{name}>"
    return Markup(f"<{name}{spelled}>{end}")
