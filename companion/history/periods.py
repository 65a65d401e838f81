"""Evenings, months and years, in the phone's time zone. A day begins at six in the morning."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from .schema import LAST_DATE

_DAWN = time(6)
_MONTHS = 12


@dataclass(frozen=True)
class Period:
    """From `since` up to, but not including, `until`."""

    since: int
    until: int

    @property
    def first_day(self) -> date:
        return date.fromtimestamp(self.since)

    def __contains__(self, moment: float) -> bool:
        return self.since <= moment < self.until


ALL_TIME = Period(0, LAST_DATE + 1)


def evening(moment: float) -> Period:
    day = _day_of(moment)
    return _between(day, day + timedelta(days=1))


def month(moment: float) -> Period:
    first = _day_of(moment).replace(day=1)
    years, next_month = divmod(first.month, _MONTHS)
    return _between(first, date(first.year + years, next_month + 1, 1))


def year(moment: float) -> Period:
    number = _day_of(moment).year
    return _between(date(number, 1, 1), date(number + 1, 1, 1))


def _day_of(moment: float) -> date:
    return (datetime.fromtimestamp(moment) - timedelta(hours=_DAWN.hour)).date()


def _between(first: date, after_last: date) -> Period:
    since, until = (int(datetime.combine(day, _DAWN).timestamp()) for day in (first, after_last))
    return Period(since, until)
