"""Who counts as a regular."""

import hashlib
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from companion import words
from shared_rules import phrases
from shared_rules.game_setup import MAX_PLAYERS
from shared_rules.table import Table

_FINGERPRINT_BYTES = 8
# What keyboards and chats put in place of the sign or letter on the left.
_LOOK_ALIKES = {
    "'": "‘’‚‛ʼʻʹ′`´",
    '"': "“”„‟″«»",
    "-": "‐‑‒–—―−",
    "ș": "şŞ",
    "ț": "ţŢ",
    "i": "İ",
    "\N{ARABIC LETTER YEH}": "\N{ARABIC LETTER FARSI YEH}",
    "\N{ARABIC LETTER KAF}": "\N{ARABIC LETTER KEHEH}",
    "": "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}",
}
_PLAIN = {ord(other): plain for plain, others in _LOOK_ALIKES.items() for other in others}
_INVISIBLE = "Cf"  # Unicode's category of joiners, soft hyphens and marks of direction


def _fold_case(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@lru_cache(maxsize=256)
def _fold(name: str) -> str:
    visible = "".join(letter for letter in name if unicodedata.category(letter) != _INVISIBLE)
    key = _fold_case(unicodedata.normalize("NFC", visible).translate(_PLAIN))
    # Two spaces on a phone's keyboard make a full stop.
    return key.rstrip(". ") or key


_SPEAKERS = [words.speaker(language) for language in words.LANGUAGES]
_STAND_INS = {_fold(say("guest")) for say in _SPEAKERS} | {
    _fold(phrases.default_name(seat, bot, say))
    for say in _SPEAKERS
    for seat in range(MAX_PLAYERS)
    for bot in (0, 1)
}


def regular(name: str, bot: int = 0) -> str:
    """The key that a person is known by, however it was typed. "" for a bot or a stand-in."""
    key = _fold(name)
    return "" if bot or key in _STAND_INS else key


def fingerprint(key: str) -> bytes:
    """Recognises a deleted name without holding it."""
    return hashlib.sha256(key.encode()).digest()[:_FINGERPRINT_BYTES]


def fingerprints(name: str) -> tuple[bytes, bytes]:
    """Those that this name may be stored under. Up to version 2, only capitals and spaces were folded."""
    return fingerprint(regular(name)), fingerprint(_fold_case(name))


def regulars_at(game: Table, names: Sequence[str]) -> dict[str, list[int]]:
    """The seats of each regular: more than one for somebody who left and joined again.

    Two who play at once under one name are two people, and nothing tells which is the regular.
    """
    seats_by_key = defaultdict(list)
    for seat, name in enumerate(names):
        if key := regular(name, game.bots[seat]):
            seats_by_key[key].append(seat)
    return {key: seats for key, seats in seats_by_key.items() if _one_person(game, seats)}


def _one_person(game: Table, seats: list[int]) -> bool:
    joined_later = all(seat >= len(game.setup.names) for seat in seats[1:])
    return joined_later and all(seat in game.left for seat in seats[:-1])
