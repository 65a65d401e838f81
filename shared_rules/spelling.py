"""What the box makes of a name with letters that its font lacks. The phone shows the same beforehand."""

CODES = 384  # the font has no letter from here on
STAND_INS = 0x2030  # below this code a letter that it lacks may have a stand-in, such as e for ễ
NAME_PIXELS = 56  # a wider name is cut short
_FIRST_ACCENTED = "À"  # below it, Latin-1 has only signs


def _has_a_letter(text: str) -> bool:
    return any(
        letter >= _FIRST_ACCENTED or "0" <= letter <= "9" or "a" <= letter.lower() <= "z" for letter in text
    )


def spell(codes: list[int]) -> str:
    """From each letter's code in the font, or 0 where it has none. Empty if no letter or digit is left.

    A short form in brackets loses them if it is all that is left.
    """
    kept = "".join(chr(code) for code in codes if code)
    if 0 in codes:
        kept = " ".join(word for word in kept.split(" ") if word)
        before, bracket, inside = kept.rpartition("(")
        if bracket and inside.endswith(")") and not _has_a_letter(before):
            kept = inside[:-1]
        if not _has_a_letter(kept):
            return ""
    return kept.strip()
