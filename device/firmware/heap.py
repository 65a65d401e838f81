"""When garbage is collected. A collection takes about 9 ms, so in play it waits until the picture is up.

But nothing in the heap ever moves, and what is made to last among much garbage leaves the free space in
gaps too short to use. So while code is loaded or a game is set up, collections come early.
"""

import gc

_NEVER = -1
_AT_BOOT_BYTES = 24_576
_TIDY_BYTES = 6000


def boot() -> None:
    gc.threshold(_AT_BOOT_BYTES)


def keep_tidy() -> None:
    """Until `let_litter`. It changes nothing during the boot, where the heap is still wide."""
    if gc.threshold() == _NEVER:
        gc.threshold(_TIDY_BYTES)


def let_litter() -> None:
    gc.threshold(_NEVER)
