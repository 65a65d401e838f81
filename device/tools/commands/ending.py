"""However a command ends, the user gets an exit status and at most a plain message."""

import contextlib
import io
import logging
import os
import signal
import socket
import sys
import traceback
import warnings
from pathlib import Path
from typing import TextIO

from device.problem import Problem
from shared_rules.words import BadTranslation

FAILED = 1
OUR_FAULT = 70  # EX_SOFTWARE
INTERRUPTED = 130  # as a shell reports SIGINT
PIPE_CLOSED = 141  # and SIGPIPE

# Python notes each signal here, whoever handles it. asyncio, for one, puts off a Ctrl-C until its next step.
_signals, _signal_notes = socket.socketpair()


def take_charge() -> None:
    _open_streams()
    _signal_notes.setblocking(False)
    signal.set_wakeup_fd(_signal_notes.fileno(), warn_on_full_buffer=False)
    # Work that was cut off by Ctrl-C would complain as it is thrown away.
    logging.getLogger("asyncio").addFilter(lambda _: not _interrupted())
    sys.unraisablehook = _report_unraisable


def explain(error: BaseException) -> int:
    """Says what went wrong, and gives the exit status."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    # Ctrl-C also ends the programs that we started, so it may arrive as any error.
    if isinstance(error, KeyboardInterrupt) or _interrupted():
        warnings.simplefilter("ignore")
        return INTERRUPTED
    match error:
        case SystemExit(code=int() | None as status):  # --help, or a wrong option
            return status or 0
        case BrokenPipeError():  # the reader has had enough, as with `| head`
            return PIPE_CLOSED
        case Problem() | BadTranslation():
            _say(str(error))
        case OSError(filename=str() | Path() as path):
            _say(f"Can't use {path}: {error.strerror}.")
        case OSError():
            _say(f"Can't read or write: {error.strerror or error}.")
        case _:
            _report_fault(error)
            return OUR_FAULT
    return FAILED


def flush(status: int) -> int:
    """Output that can't be delivered is a failure too. Gives the final status."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError as error:
            _discard(stream)
            status = status or explain(error)
    return status


def _open_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name may have letters that the terminal lacks


def _interrupted() -> bool:
    _signals.setblocking(False)
    try:
        return signal.SIGINT in _signals.recv(io.DEFAULT_BUFFER_SIZE, socket.MSG_PEEK)
    except BlockingIOError:
        return False


def _report_unraisable(unraisable: "sys.UnraisableHookArgs") -> None:
    if not _interrupted():
        sys.__unraisablehook__(unraisable)


def _report_fault(error: BaseException) -> None:
    if sys.flags.dev_mode:
        traceback.print_exception(error)
    place = traceback.extract_tb(error.__traceback__)[-1]
    cause = f"{type(error).__name__}: {error}".splitlines()[0]
    _say(
        f"This is a fault in Bluffbox ({cause}, at {Path(place.filename).name}:{place.lineno}). "
        "Please report it. PYTHONDEVMODE=1 shows more."
    )


def _say(message: str) -> None:
    with contextlib.suppress(OSError):  # there is nowhere left to say it
        print(f"bluffbox: {message}", file=sys.stderr)


def _discard(stream: TextIO) -> None:
    """Python would try the stream once more as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
