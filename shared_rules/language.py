"""What the box and the app share about languages: their order, and how a compiled text is filled in.

A compiled plural is its language's rule and then its forms, with FORM_MARK between them. The rule has a
digit for each count below RULE_COUNTS, which is the number of that count's form.
"""

# These lead every list of languages. A box stores them by their place here, so it never changes.
FIRST_LANGUAGES = ("en", "de", "da")

FORM_MARK = "\t"
RULE_COUNTS = 200
_RULE_PERIOD = 100  # larger counts go by their last two digits


def fill(text: str, blanks: tuple[object, ...]) -> str:
    """A plural's count is its first blank."""
    if FORM_MARK in text:
        rule, *forms = text.split(FORM_MARK)
        count: int = blanks[0]  # type: ignore[assignment]
        if count >= RULE_COUNTS:
            count = _RULE_PERIOD + count % _RULE_PERIOD
        text = forms[int(rule[count])]
    return text.format(*blanks)
