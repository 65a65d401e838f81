"""How long ago each game was last played, from which a phone dates the games that it missed.

The box has no clock, but its ticks run on through a light sleep. Nothing here is saved, as a boot can't
tell how long the box was off.
"""

_SECOND_MS = 1000
_MINUTE_SECONDS = 60


class Ages:
    def __init__(self) -> None:
        self._seconds = self._spare_ms = 0  # since the boot; milliseconds would outgrow a small integer
        self._played_at: dict[int, int] = {}  # the second, by the game's number

    def tick(self, elapsed_ms: int) -> None:
        self._spare_ms += elapsed_ms
        self._seconds += self._spare_ms // _SECOND_MS
        self._spare_ms %= _SECOND_MS

    def note_play(self, number: int) -> None:
        self._played_at[number] = self._seconds

    def of(self, number: int) -> int | None:
        """In whole minutes. None if it was last played before this boot."""
        played_at = self._played_at.get(number)
        return None if played_at is None else (self._seconds - played_at) // _MINUTE_SECONDS
