"""What the box makes of a name with letters that its font lacks. The phone shows the same beforehand."""

from shared_rules.marks import seldom

CODES = 384  # the font has no letter from here on
STAND_INS = 0x2030  # below this code a letter that it lacks may have a stand-in, such as e for ễ
NAME_PIXELS = 56  # a wider name is cut short

_ASCII = 0x80
_FIRST_ACCENTED = 0xC0
_LEAD_OF_TWO = 0xC0  # in UTF-8
_FOLLOWER = 0x80
_FOLLOWER_BITS = 6
_FOLLOWER_MASK = 0x3F


@seldom
def spell(codes: "list[int]") -> str:
    """From each letter's code in the font, or 0 where it has none. Empty if no letter or digit is left.

    A short form in brackets loses them if it is all that is left.
    """

    def has_a_letter(raw: bytes) -> bool:
        # Below the accented letters, Latin-1 has only signs.
        accented = _LEAD_OF_TWO | _FIRST_ACCENTED >> _FOLLOWER_BITS
        return any(byte >= accented or bytes((byte,)).isdigit() for byte in raw) or raw.lower() != raw.upper()

    # As bytes, since each letter of a str would stay in MicroPython's heap for good.
    kept = b""
    for code in codes:
        if code >= _ASCII:
            kept += bytes((_LEAD_OF_TWO | code >> _FOLLOWER_BITS, _FOLLOWER | code & _FOLLOWER_MASK))
        elif code:
            kept += bytes((code,))
    if 0 in codes:
        kept = b" ".join(kept.split())
        before, bracket, inside = kept.rpartition(b"(")
        if bracket and inside.endswith(b")") and not has_a_letter(before):
            kept = inside[:-1]
        if not has_a_letter(kept):
            return ""
    return kept.decode().strip()
