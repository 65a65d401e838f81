"""A chance in words. It is two whole numbers: the ways that do it, and all ways."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.words import Say


def percent(chance: tuple[int, int], say: "Say") -> str:
    """Rounded, but never to 0 or 100 from what is merely unlikely or nearly sure."""
    ways, rolls = chance
    rounded = (200 * ways + rolls) // (2 * rolls)
    if rounded == 0 and ways:
        return say("odds-under", 1)
    if rounded == 100 and ways < rolls:
        return say("odds-over", 99)
    return say("odds-percent", rounded)
