"""A saved game's date, written and read. docs/saved-games.md lists the spellings."""

import contextlib
import re
from datetime import UTC, datetime, time
from typing import Any

from shared_rules.refusal import Malformed

from .dating import Date, Known
from .schema import LAST_DATE

_KNOWN_KEY = "date-known"
_KNOWN = {Known.EVENING: "evening", Known.NOTHING: "nothing"}
# With dots the day comes first everywhere, and so does the month after a year. 04/03/2026 could be either.
_DAY_FIRST = re.compile(r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})(?:,? +(?P<time>.+))?")
_YEAR_FIRST = re.compile(
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?:(?:T|,? +)(?P<time>.+))?"
)
_NOON = time(12)  # stands for a whole day, whose small hours belong to the evening before
_QUOTED_LETTERS = 40


def write(date: Date) -> dict[str, str]:
    keys = {"date": datetime.fromtimestamp(date.when, UTC).isoformat()}
    return keys | ({_KNOWN_KEY: _KNOWN[date.known]} if date.known in _KNOWN else {})


def read(saved: dict[str, Any]) -> Date | None:
    """None if it gives none. Raises Malformed for one that could be misread."""
    given = saved.get("date")
    if given is None or given == "":
        return None
    with contextlib.suppress(ValueError, OverflowError, OSError):
        when, known = _parse(" ".join(given.upper().split()) if isinstance(given, str) else "")
        if 0 <= when <= LAST_DATE:
            said = (each for each, word in _KNOWN.items() if word == saved.get(_KNOWN_KEY))
            return Date(when, next(said, known))
    raise Malformed("date", f'"date": {given!a:.{_QUOTED_LETTERS}}'.replace("'", '"'))


def _parse(text: str) -> Date:
    if found := _DAY_FIRST.fullmatch(text) or _YEAR_FIRST.fullmatch(text):
        clock = re.sub(r"^\d:", r"0\g<0>", found["time"] or "00:00")
        clock = re.sub(r"^(\d\d)\.(\d\d)$", r"\1:\2", clock)  # 20.15, as in Danish
        text = f"{found['year']}-{found['month']:0>2}-{found['day']:0>2}T{clock}"
    moment = datetime.fromisoformat(text)
    # Spreadsheets and JavaScript write a plain day as its midnight.
    if moment.time() == time() and (not moment.tzinfo or text.endswith("Z")):
        return Date(int(datetime.combine(moment.date(), _NOON).timestamp()), Known.EVENING)
    return Date(int(moment.timestamp()))
