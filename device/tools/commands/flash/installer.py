"""Decides what a board needs, and installs it.

A board whose MicroPython will do gets the changed files at its prompt. Any other goes to its bootloader for
MicroPython, and for a whole file system unless it has files to keep. Each run ends at the prompt, which
checks the result. A run that was cut off needs no memory: the next one sees what is left.
"""

from typing import NamedTuple

from device.firmware.board.boards import Board
from device.problem import Problem
from device.tools.commands.flash import backup_file, builds, chip, file_system, files, image, questions, repl
from device.tools.commands.flash.builds import BOARD_FILE, QUAD
from device.tools.commands.flash.ports import Port
from device.tools.commands.flash.psram_trial import Trial

_GAMES = ("data/games/", "data/past/", "data/live/", "data/head")
_MICROPYTHONS_OWN = {"boot.py"}


class Options(NamedTuple):
    board: str | None
    display: str | None
    micropython: image.Image | None
    backup: dict[str, bytes] | None
    erase: bool
    yes: bool


class Installer:
    def __init__(self, port: Port, options: Options) -> None:
        self._port = port
        self._options = options
        self._build: tuple[Board, str] | None = None
        self._psram_seen: str | None = None
        self._psram_sought: str | None = None  # by the MicroPython that the board came with

    def run(self) -> None:
        options = self._options
        with repl.connect(self._port) as prompt:
            lack = _lack(prompt)
            if prompt:
                self._psram_seen, self._psram_sought = prompt.psram(), prompt.drives_psram
                if not (lack or options.erase or options.micropython or options.backup):
                    self._update(prompt)
                    return
        self._install(lack)
        with repl.connect(self._port) as prompt:
            if not prompt:
                raise Problem("MicroPython is installed but doesn't answer. Press reset, and run this again.")
            if lack := _lack(prompt):
                advice = "Leave --image out." if options.micropython else "The board may be faulty."
                raise Problem(f"{lack} {advice}")
            self._update(prompt)

    # At the prompt.

    def _update(self, prompt: repl.Prompt) -> None:
        build = self._build or self._choose(prompt.chip, prompt.psram() or QUAD, files.build(prompt))
        wanted = builds.files(*build)
        if theirs := files.of_another_program(prompt, wanted):
            warning = f"The board holds another program. These will be replaced: {', '.join(theirs)}."
            questions.confirm(warning, self._options.yes)
        copied, removed = files.install(prompt, wanted)
        changes = f" Files copied: {copied}. Stale files removed: {removed}." if copied or removed else ""
        print(f"The firmware is up to date.{changes}")
        if files.has_own_boot(prompt):
            print("The board's boot.py was kept, and runs first. If the box misbehaves, flash with --erase.")

    # In the bootloader. Every question, download and refusal comes before the first write.

    def _install(self, reason: str) -> None:
        options = self._options
        with chip.connect(self._port) as bootloader:
            psram = bootloader.psram() or self._psram_seen
            paths, last_build = self._look_at_files(bootloader)
            kind = psram or self._psram_to_try(bootloader.chip)
            self._build = board, display = self._choose(bootloader.chip, kind, last_build)
            new_files = None
            if options.erase or options.backup or not set(paths) - _MICROPYTHONS_OWN:
                data = backup_file.data_in(options.backup or {})
                new_files = file_system.make(builds.files(board, display) | data, bootloader.flash_bytes)
            effect = "ERASES EVERYTHING on the board" if new_files else "keeps the board's files"
            # On a Bluffbox it is part of the update. Another program may depend on its MicroPython.
            is_update = bool(last_build and not new_files)
            questions.confirm(f"{reason} Installing MicroPython {effect}.", options.yes or is_update)
            micropython = self._micropython(board, kind)
            if psram:
                bootloader.write_micropython(micropython)
                if new_files:
                    bootloader.write_file_system(new_files, wipe=options.erase)
                return
            # A new board whose owner has vouched for it isn't worth the half minute that saving takes.
            trial = Trial(bootloader, micropython, has_files=bool(paths), save=bool(paths) or options.yes)
        trial.finish(self._port)
        if new_files:
            with chip.connect(self._port) as bootloader:
                bootloader.write_file_system(new_files, wipe=options.erase)

    def _look_at_files(self, bootloader: chip.Bootloader) -> tuple[list[str], tuple[str, str] | None]:
        """Their paths, and the build that the board was last set up as."""
        options, flash = self._options, bootloader.files()
        try:
            paths = flash.paths()
            last_build = builds.parse(flash.read(BOARD_FILE)) if BOARD_FILE in paths else None
        except file_system.Damaged:
            if options.erase:
                return [], None
            raise
        if options.backup and not options.erase and any(path.startswith(_GAMES) for path in paths):
            raise Problem(
                "This box has games of its own, which the backup would replace. Nothing was changed. "
                "Save them with `bluffbox backup`, and then add --erase."
            )
        return paths, last_build

    def _psram_to_try(self, chip_name: str) -> str:
        given = self._options.micropython
        kind = given.psram if given else QUAD
        if kind == self._psram_sought:
            raise builds.no_psram(chip_name)
        print("Bluffbox needs PSRAM, and this chip shows none. Look at the metal lid of the board's module.")
        if not self._options.yes and not questions.agrees("Does it say WROVER, R2 or R8?"):
            raise builds.no_psram(chip_name)
        return kind

    def _micropython(self, board: Board, psram: str) -> bytes:
        given, build = self._options.micropython, board.images[psram]
        if not given:
            return image.download(build, "fetch it some other way and give it with --image")
        if (given.chip, given.psram) != (board.chip.name, psram):
            raise Problem(f"That image is for another board. This one takes {image.file_name(build)}.")
        return given.content

    def _choose(self, chip_name: str, psram: str, last_build: tuple[str, str] | None) -> tuple[Board, str]:
        """What was chosen last time stands, unless an option says otherwise."""
        last_board, last_display = last_build or ("", "")
        board = self._choose_board(chip_name, psram, last_board)
        display = self._choose_display(board, last_display)
        print(f"Setting it up as --board {board.name} --display {display}.")
        return board, display

    def _choose_board(self, chip_name: str, psram: str, last: str) -> Board:
        given, fitting = self._options.board, builds.boards_with(chip_name, psram)
        if not fitting:
            raise Problem(f"That image is for another chip than this {chip_name}. Leave --image out.")
        for board in fitting:
            if board.name == (given or last):
                return board
        if given:
            names = " or ".join(board.name for board in fitting)
            raise Problem(
                f"This is an {chip_name} with {psram} PSRAM, so it is no {given}. Give --board {names}."
            )
        return questions.which_board(fitting) if len(fitting) > 1 else fitting[0]

    def _choose_display(self, board: Board, last: str) -> str:
        given, fitting = self._options.display, builds.displays_on(board)
        if given and given not in fitting:
            raise Problem(f"The screen of a {board.name} is an {fitting[0]}. Leave --display out.")
        # A board that is swapped in keeps the old one's screen.
        _, backed_up = builds.parse((self._options.backup or {}).get(BOARD_FILE, b"")) or ("", "")
        return next(name for name in (given, last, backed_up, *fitting) if name in fitting)


def _lack(prompt: repl.Prompt | None) -> str:
    """Why the board's MicroPython won't do, if it won't."""
    if not prompt:
        return "No MicroPython answers."
    if prompt.version < image.OLDEST or prompt.bytecode != image.BYTECODE:
        return "The board has MicroPython {}.{}, which can't run this Bluffbox.".format(*prompt.version)
    if not prompt.bluetooth:
        return "The board's MicroPython has no Bluetooth."
    if not prompt.psram():
        return "The board's MicroPython uses no PSRAM."
    return ""
