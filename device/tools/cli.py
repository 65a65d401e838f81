"""The `bluffbox` command's way in. It imports next to nothing, so that Ctrl-C is looked after at once."""

import signal
import sys


def main(argv: list[str] | None = None) -> int:
    """With no `argv` this is the whole process, and it takes charge of Ctrl-C and the standard streams."""
    whole_process = argv is None
    ctrl_c = signal.getsignal(signal.SIGINT)
    # A job in the background is told to ignore Ctrl-C.
    at_once = signal.SIG_DFL if whole_process and ctrl_c is signal.default_int_handler else ctrl_c
    # While loading there is nothing to tidy up, and a library may mangle or swallow a KeyboardInterrupt.
    signal.signal(signal.SIGINT, at_once)
    from device.tools.commands import ending, parser

    if whole_process:
        ending.take_charge()
    try:
        command = parser.load(sys.argv[1:] if argv is None else argv)
        try:
            signal.signal(signal.SIGINT, ctrl_c)
            status = command() or 0
        finally:
            signal.signal(signal.SIGINT, at_once)
    except BaseException as error:
        status = ending.explain(error)
    return ending.flush(status)
