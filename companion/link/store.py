"""What the link needs of a history.

A game's `number` is its place among the games of that box. Its `age` is the minutes since it was last played,
or None if the box has booted since.
"""

from typing import Protocol

from shared_rules.record import Record


class GameStore(Protocol):
    def keep(self, record: Record, box: bytes, number: int, live: bool, age: int | None, /) -> object: ...

    def stored_size(self, game_id: bytes, /) -> int: ...

    def newest_on(self, box: bytes, /) -> Record | None: ...

    def caught_up_to(self, box: bytes, /) -> int: ...

    def note_caught_up(self, box: bytes, number: int, /) -> None: ...

    def note_dropped(self, count: int, /) -> None: ...
