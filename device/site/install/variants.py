"""The sizes of flash and kinds of PSRAM that a board is sold with.

The page has to ask. ESP Web Tools finds out neither, and LittleFS mounts only at the size it was made for.
"""

from typing import NamedTuple

from device.firmware.board.boards import Board
from device.tools.commands.flash.builds import OCTAL, QUAD

_PSRAM_MARKS = {QUAD: "R2", OCTAL: "R8"}


class BoardVariant(NamedTuple):
    board: Board
    flash_mb: int
    psram: str

    @property
    def name(self) -> str:
        return f"{self.board.name}-{self.flash_mb}mb-{self.psram}"

    @property
    def marking(self) -> str:
        """As on the module's lid. The PSRAM's part is left out where it makes no difference."""
        return f"N{self.flash_mb}" + (_PSRAM_MARKS[self.psram] if len(self.board.images) > 1 else "")


def variants_of(board: Board) -> list[BoardVariant]:
    sizes = (board.flash_mb, *board.larger_flashes_mb)
    return [BoardVariant(board, flash_mb, psram) for flash_mb in sizes for psram in board.images]
