"""Forgetting modules, so that the heap frees each one with its last user."""

from loader import modules  # type: ignore[import-not-found]

from device.firmware import heap
from shared_rules import games
from shared_rules.marks import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def _unload(goes: "Callable[[str], bool]") -> None:
    for name in [name for name in modules if goes(name)]:
        del modules[name]


@seldom
def other_games(game: str) -> None:
    others = [games.module_name(other) for other in games.GAMES if other != game]
    _unload(lambda name: any(part in others for part in name.split(".")))


@seldom
def bots() -> None:
    _unload(lambda name: "bots" in name.split("."))


@seldom
def views() -> None:
    _unload(lambda name: name.startswith("device.firmware.ui.games"))


@seldom
class Briefly:
    """The modules that are imported under it, named by how their names end, are forgotten at once."""

    def __init__(self, *endings: str, lasts: bool = True) -> None:
        """Code that `lasts` beyond this step must not land among garbage."""
        self._endings = endings
        self._lasts = lasts

    def __enter__(self) -> None:
        if self._lasts:
            # The larger part of the bots gives up its room. Their next decision loads it again.
            _unload(lambda name: name.endswith("deciding"))
        self._tidying = self._lasts and heap.keep_tidy()

    def __exit__(self, *_: object) -> None:
        if self._tidying:
            heap.let_litter()
        _unload(lambda name: name.endswith(self._endings))
