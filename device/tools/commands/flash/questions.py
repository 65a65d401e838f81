"""What the installer asks at the terminal."""

from device.problem import Problem

BOARDS = ("firebeetle", "devkit")


def which_board() -> str:
    while True:
        answer = _ask("Which board is it? 1: FireBeetle 2 with a battery, 2: DevKit on USB power. [1/2] ")
        if answer in ("1", "2"):
            return BOARDS[int(answer) - 1]


def confirm(warning: str, yes: bool) -> None:
    print(warning.strip())
    if not yes and _ask("Go on? [y/N] ").lower() not in ("y", "yes"):
        raise Problem("Stopped at your word. No file on the board was changed.")


def _ask(question: str) -> str:
    try:
        return input(question).strip()
    except EOFError:
        print()
        raise Problem("There was no answer. Run this in a terminal, or add --yes to go on.") from None
