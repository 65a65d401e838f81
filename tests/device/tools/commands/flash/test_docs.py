"""The commands, options and messages in docs/flashing.md are the real ones."""

import argparse
import re
from importlib import import_module
from pathlib import Path

from device.tools.commands import flash
from tests.support.paths import ROOT

PAGE = (ROOT / "docs" / "flashing.md").read_text("utf-8")


def parser_of(command):
    parser = argparse.ArgumentParser(add_help=False)
    import_module("device.tools.commands." + command).arguments(parser)
    return parser


def test_every_command_line_is_understood():
    lines = re.findall(r"^uv run bluffbox (\w+) (.*)", PAGE, re.MULTILINE)
    assert {command for command, _ in lines} == {"backup", "flash", "record", "shakes"}
    for command, options in lines:
        assert parser_of(command).parse_known_args(options.split())[1] == []


def test_every_option_is_explained():
    explained = re.findall(r"^\| `(--\w+)`", PAGE, re.MULTILINE)
    assert set(explained) == set(re.findall(r"--\w+", parser_of("flash").format_usage()))


def test_every_message_quoted_is_one_that_the_installer_gives():
    source = "".join(path.read_text("utf-8") for path in Path(flash.__file__).parent.glob("*.py"))
    quoted = re.findall(r"^\| (.*?) \|", PAGE.split("| It says |")[1].split("\n\n")[0], re.MULTILINE)
    assert quoted and [message for message in quoted if message not in source] == []
