"""Fills the page's form with the boards, and the questions that each one needs."""

from html import escape
from string import Template

from device.firmware.board.boards import BOARDS, Board
from device.site.install.variants import variants_of
from device.tools.commands.flash import builds

_SCREENS = {"ssd1306": "0.96 inch (SSD1306)", "sh1106": "1.3 inch (SH1106)"}


def fill(template: str, images: bool) -> str:
    boards = _question("board", "Which board is it?", {name: board.title for name, board in BOARDS.items()})
    details = "\n".join(map(_details, BOARDS.values()))
    return Template(template).substitute(boards=boards, details=details, images="yes" if images else "no")


def _details(board: Board) -> str:
    variants = {each.name: f"{each.marking}: {each.flash_mb} MB of flash" for each in variants_of(board)}
    screens = {name: _SCREENS[name] for name in builds.displays_on(board)}
    return (
        f'<fieldset data-board="{board.name}" disabled>\n'
        + _question(
            f"{board.name}-variant", "What does the module's metal lid, or the shop, call it?", variants
        )
        + _question(f"{board.name}-display", "Which screen does it have?", screens)
        + "</fieldset>"
    )


def _question(name: str, question: str, answers: dict[str, str]) -> str:
    """With only one answer it isn't asked."""
    if len(answers) == 1:
        return f'<input type="hidden" name="{name}" value="{next(iter(answers))}">\n'
    labels = "".join(
        f'<label><input type="radio" name="{name}" value="{value}" required> {escape(text)}</label>\n'
        for value, text in answers.items()
    )
    return f"<fieldset>\n<legend>{escape(question)}</legend>\n{labels}</fieldset>\n"
