"""What a box is built from: which boards and screens there are, and the files that each build gets."""

from device.firmware.board.boards import BOARDS, DEFAULT, Board
from device.problem import Problem
from device.tools import bundle

BOARD_FILE = "board"
DISPLAYS = ("ssd1306", "sh1106")
CHIPS = {board.chip.name: board.chip for board in BOARDS.values()}
QUAD, OCTAL = "quad", "octal"  # the kinds of PSRAM


def files(board: Board, display: str) -> dict[str, bytes]:
    return bundle.files() | {BOARD_FILE: bundle.board_file(board.name, display)}


def displays_on(board: Board) -> tuple[str, ...]:
    """The usual one first."""
    return (board.display,) if board.display else DISPLAYS


def parse(board_file: bytes) -> tuple[str, str] | None:
    """The names of the board and the display, if it is a Bluffbox's file."""
    match board_file.decode(errors="replace").split():
        case ["1", board, display]:
            return board, display
    return None


def boards_with(chip: str, psram: str) -> list[Board]:
    return [board for board in BOARDS.values() if board.chip.name == chip and psram in board.images]


def wrong_chip(name: str) -> Problem:
    return Problem(
        f"This is the wrong chip ({name}). Bluffbox needs an {' or '.join(CHIPS)} with PSRAM, "
        f"such as the {BOARDS[DEFAULT].title}. Nothing was changed."
    )


def no_psram(chip: str, unchanged: bool = True) -> Problem:
    swaps = "".join(f"\n  {board.title}" for board in boards_with(chip, QUAD))
    state = "It is left as it was." if unchanged else "It now holds MicroPython alone."
    return Problem(
        f"This board has no PSRAM, which Bluffbox needs. {state} Swap in one of these:{swaps}\n"
        "To take a box's games along, run `bluffbox backup FILE` on this board, "
        "and then `bluffbox flash --restore FILE` on the new one."
    )
