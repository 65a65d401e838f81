"""What the installer asks at the terminal."""

from device.firmware.board.boards import Board
from device.problem import Problem


def which_board(boards: list[Board]) -> Board:
    """There is no default, as another board's pins may be wired to something else."""
    numbered = {str(number): board for number, board in enumerate(boards, 1)}
    for number, board in numbered.items():
        print(f"  {number}: {board.title} (--board {board.name})")
    while True:
        answer = _ask(f"Which board is it? [{'/'.join(numbered)}] ", "name it with --board")
        if answer in numbered:
            return numbered[answer]


def agrees(question: str) -> bool:
    return _ask(f"{question} [y/N] ", "add --yes to go on").lower() in ("y", "yes")


def confirm(warning: str, yes: bool) -> None:
    print(warning.strip())
    if not yes and not agrees("Go on?"):
        raise Problem("Stopped at your word. No file on the board was changed.")


def _ask(question: str, otherwise: str) -> str:
    try:
        return input(question).strip()
    except EOFError:
        print()
        raise Problem(f"There was no answer. Run this in a terminal, or {otherwise}.") from None
