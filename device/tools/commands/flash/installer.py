"""Decides which MicroPython a board needs, installs it, and then the firmware.

Each visit to the board's prompt either finishes the job or names a change of MicroPython, after which the
board is visited again. A run that was cut off therefore needs no memory: the next one sees what is left.
"""

import argparse
import sys
from dataclasses import dataclass

from device.problem import Problem
from device.tools import bundle
from device.tools.commands.flash import chip, files, heap, image, questions, repl
from device.tools.commands.flash.questions import BOARDS

DISPLAYS = ("ssd1306", "sh1106")

_PSRAM_NOTE = b"bluffbox flash keeps the PSRAM image while this file is here.\n"
_IF_SHORT = "--plain installs Bluffbox all the same, but the box may then restart in a large game."


@dataclass
class _Change:
    """Why MicroPython is to be replaced."""

    reason: str
    needs_consent: bool = True
    needs_psram_in_chip: bool = False


class Installer:
    def __init__(self, port: str, given: bytes | None, args: argparse.Namespace) -> None:
        self._port = port
        self._given = given
        self._args = args
        self._firmware = bundle.files()
        self._board_kind: str | None = args.board
        self._display: str | None = args.display
        self._image_was_named = bool(given or args.plain or args.psram)
        self._wants_psram: bool = args.psram
        self._saw_psram = False
        self._installed: list[str] = []

    def run(self) -> None:
        while change := self._visit():
            self._replace_micropython(change)

    def _visit(self) -> _Change | None:
        with repl.connect(self._port) as board:
            if not board:
                return self._unanswered()
            self._learn(board)
            change = self._unfit(board) or self._other_image(board) or self._short_of_heap(board)
            if not change:
                self._copy(board)
            return change

    def _unanswered(self) -> _Change:
        if self._installed:
            raise Problem(
                "MicroPython is installed but doesn't answer. Hold - and +, press the board's reset button, "
                "and run this again."
            )
        return _Change("No MicroPython answers.")

    def _learn(self, board: repl.Board) -> None:
        """What was chosen last time stands, unless an option says otherwise."""
        kind, display = files.build(board) or (None, None)
        if kind in BOARDS and display in DISPLAYS:
            self._board_kind = self._board_kind or kind
            self._display = self._display or display
        if not self._image_was_named and files.keeps_psram(board):
            self._wants_psram = True

    def _unfit(self, board: repl.Board) -> _Change | None:
        lack = _lack(board)
        if lack and self._installed:
            raise Problem(f"{lack} Give --image an ESP32_GENERIC {image.VERSION} file, or leave it out.")
        asked_for = not self._installed and (self._given or self._args.erase)
        return _Change(lack) if lack or asked_for else None

    def _other_image(self, board: repl.Board) -> _Change | None:
        self._saw_psram = self._saw_psram or heap.has_psram(board)
        if self._given:
            return None
        if self._wants_psram and board.runs_psram_image and not self._saw_psram:
            raise Problem("The board has no PSRAM. Run this again with --plain, or use a board with PSRAM.")
        if self._wants_psram == board.runs_psram_image:
            return None
        if self._wants_psram:
            reason = "The board is to have the PSRAM image."
        else:
            reason = "The board has the PSRAM image, and gets the faster plain one (--psram would keep it)."
        # On a Bluffbox this is part of the update. Another program may depend on its MicroPython.
        return _Change(reason, needs_consent=not files.build(board))

    def _short_of_heap(self, board: repl.Board) -> _Change | None:
        free_kb = heap.free_kb(board)
        print(f"Free heap with Bluetooth on: {free_kb} KB. Bluffbox needs {heap.NEEDED_KB} KB.")
        if free_kb >= heap.NEEDED_KB:
            return None
        if self._image_was_named or self._wants_psram:
            print("That is short of memory: the box may restart in a large game.")
            return None
        self._wants_psram = True
        if self._saw_psram:
            return _Change("That is short of memory, so it gets the PSRAM image back.", needs_consent=False)
        return _Change(
            f"That is short of memory. The PSRAM image has room, but is slower. Without it, {_IF_SHORT}\n",
            needs_psram_in_chip=True,
        )

    def _replace_micropython(self, change: _Change) -> None:
        variant = image.PSRAM if self._wants_psram else image.PLAIN
        if variant in self._installed:
            raise Problem(f"The board doesn't run the {variant} image that it was given. Try --erase.")
        with chip.connect(self._port) as esp32:
            if change.needs_psram_in_chip and not chip.holds_psram(esp32):
                raise Problem(
                    "The board is short of memory, and its chip holds no PSRAM. If its module has some "
                    "(a WROVER does), add --psram. Otherwise use a FireBeetle 2 ESP32-E N16R2. " + _IF_SHORT
                )
            erase = not self._installed and (self._args.erase or not chip.has_files(esp32))
            if erase:
                self._ask_which_board()
                effect = "ERASES EVERYTHING on the board"
            else:
                effect = "replaces the board's firmware, and keeps its files"
            questions.confirm(
                f"{change.reason} Installing MicroPython {effect}.",
                yes=self._args.yes or not (erase or change.needs_consent),
            )
            chip.install(esp32, self._given or image.download(variant), erase)
        self._installed.append(variant)

    def _ask_which_board(self) -> None:
        if not (self._board_kind or self._args.yes) and sys.stdin.isatty():
            self._board_kind = questions.which_board()

    def _copy(self, board: repl.Board) -> None:
        self._ask_which_board()
        build = self._board_kind or BOARDS[0], self._display or DISPLAYS[0]
        print("Setting it up as --board {} --display {}.".format(*build))
        wanted = self._firmware | {files.BOARD: bundle.board_file(*build)}
        if heap.has_psram(board):
            wanted = {files.PSRAM: _PSRAM_NOTE} | wanted
        if theirs := files.of_another_program(board, wanted):
            warning = f"The board holds another program. These will be replaced: {', '.join(theirs)}."
            questions.confirm(warning, self._args.yes)
        copied, removed = files.install(board, wanted)
        print(f"Files copied: {copied}. Stale files removed: {removed}.")
        if files.has_own_boot(board):
            print("The board's boot.py was kept, and runs first. If the box misbehaves, flash with --erase.")


def _lack(board: repl.Board) -> str:
    """Why the board's MicroPython won't do, if it won't."""
    if board.version < image.OLDEST or board.bytecode != image.BYTECODE:
        return "The board has MicroPython {}.{}, which can't run this Bluffbox.".format(*board.version)
    if not board.bluetooth:
        return "The board's MicroPython has no Bluetooth."
    return ""
