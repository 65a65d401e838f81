"""Whether a name may sit at a table. Setting up, joining and renaming all ask here."""

import unicodedata
from collections.abc import Iterable

from shared_rules.game_setup import read_name
from shared_rules.refusal import Illegal, Refused

from .history.names import regular
from .words import letters


def normalized(name: str) -> str:
    """The box can draw an ü only as one letter, and some keyboards send it as two."""
    return unicodedata.normalize("NFC", name).strip()


def needs_short_form(name: str) -> bool:
    return bool(name) and not letters.spelled(name)


def with_short_form(name: str, short: str) -> str:
    """The box draws what is in the brackets, if it can draw nothing else."""
    return f"{name} ({short})" if short and needs_short_form(name) else name


def split_short_form(whole: str) -> tuple[str, str]:
    name, _, short = whole.removesuffix(")").rpartition(" (")
    return (name, short) if short and with_short_form(name, short) == whole else (whole, "")


def why_unreadable(name: str) -> Refused | None:
    """Why the box would refuse it."""
    try:
        read_name(name.encode(errors="surrogatepass"))
    except Refused as refused:
        return refused
    return None


def why_not(name: str, others: Iterable[str]) -> Refused | None:
    """`others` are the names at the table. An empty name, which is the seat's default, is always right."""
    if not name:
        return None
    if refused := why_unreadable(name):
        return refused
    on_the_box = letters.shown(name).casefold()
    for other in others:
        if name == other or (regular(name) and regular(name) == regular(other)):
            return Illegal("same-name")
        if on_the_box and on_the_box == letters.shown(other).casefold():
            return Illegal("same-on-the-box")
    return None
