"""Turns an entry of a .po file into the text that `shared_rules.language.fill` takes.

What is wrong with it is a ValueError.
"""

import gettext
import string

from shared_rules.language import FORM_MARK, RULE_COUNTS, fill

_CHECKED_COUNTS = 1200
_COUNT = "0"  # the blank


def plural_rule(expression: str, forms: int) -> str:
    """A Plural-Forms expression as a table, so that neither box nor phone has to evaluate it."""
    try:
        form_of = gettext.c2py(expression)
        wanted = [form_of(count) for count in range(_CHECKED_COUNTS)]
    except (ValueError, SyntaxError, ZeroDivisionError) as error:
        raise ValueError(f"Plural-Forms can't be worked out: {error}") from error
    if not set(wanted) <= set(range(forms)):
        raise ValueError(f"Plural-Forms chooses a form beyond its nplurals={forms}")
    rule = "".join(str(form) for form in wanted[:RULE_COUNTS])
    numbered = FORM_MARK.join([rule, *map(str, range(forms))])
    if any(fill(numbered, (count,)) != str(form) for count, form in enumerate(wanted)):
        raise ValueError("Plural-Forms must go by the last two digits of counts from 100 up")
    return rule


def text(forms: tuple[str, ...], english: tuple[str, ...], rule: str) -> str:
    """`forms` and `english` each hold one text, unless this is a plural."""
    if any(FORM_MARK in form for form in forms):
        raise ValueError("a text can't hold a tab")
    wanted = _blanks(english[-1])
    if len(english) == 1:
        if len(forms) > 1:
            raise ValueError("this is no plural in en.po")
        _check_blanks(forms[0], wanted)
        return forms[0]

    needed = int(max(rule)) + 1
    if len(forms) < needed or not all(forms[:needed]):
        raise ValueError(f"this plural needs all of its {needed} forms")
    for number, form in enumerate(forms[:needed]):
        # A form that serves a single count may spell it out, as in "a life".
        spelled_out = {_COUNT} if rule.count(str(number)) == 1 else set()
        _check_blanks(form, wanted, spelled_out)
    return FORM_MARK.join([rule, *forms[:needed]])


def _blanks(form: str) -> set[tuple[str, str]]:
    """Each one's number, and what follows that inside the braces."""
    try:
        parts = list(string.Formatter().parse(form))
    except ValueError as error:
        raise ValueError(f"{form!r} has a brace that belongs to no blank") from error
    return {
        (number, (f"!{conversion}" if conversion else "") + (f":{layout}" if layout else ""))
        for _, number, layout, conversion in parts
        if number is not None
    }


def _check_blanks(form: str, wanted: set[tuple[str, str]], optional: set[str] | None = None) -> None:
    found = _blanks(form)
    numbers = {number for number, _ in wanted}
    allowed = wanted | {(number, "") for number in numbers}
    missing = numbers - {number for number, _ in found} - (optional or set())
    if missing or not found <= allowed:
        listed = " ".join("{" + number + layout + "}" for number, layout in sorted(wanted))
        raise ValueError(
            f"{form!r} must have " + (f"the blanks {listed} and no others" if listed else "no blanks")
        )
