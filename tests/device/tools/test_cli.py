"""The `bluffbox` command as the README gives it, and the links between the pages."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest
from PIL import Image

from device.firmware import release
from device.tools.commands.parser import COMMANDS
from tests.support.paths import ROOT

FOREGROUND = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
SHORT_DEMO = ["demo", "--players", 2, "--bots", 2]


def start(*words, before="", redirect="", **environment):
    """In a process group of its own, as a shell starts it. `before` is Python that runs first."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if "DISPLAY" not in name and "SDL" not in name and name != "PYTHONUNBUFFERED"
    }
    script = f"{FOREGROUND}\n{before}\nfrom device.tools.cli import main; raise SystemExit(main())"
    return subprocess.Popen(
        ["sh", "-c", f'exec "$@" {redirect}', "sh", sys.executable, "-c", script, *map(str, words)],
        cwd=ROOT,
        env=inherited | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def finish(process):
    out, err = process.communicate(timeout=300)
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


def bluffbox(*words, **options):
    return finish(start(*words, **options))


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(command):
    run = bluffbox(command, "--help")
    assert (run.returncode, run.stdout.split()[:3]) == (0, ["usage:", "bluffbox", command])


def test_the_version_is_the_newest_in_the_changelog():
    newest = re.search(r"^## (\d\S*)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[1]
    assert bluffbox("--version").stdout == f"bluffbox {newest}\n"
    assert newest == release.VERSION


def test_the_readmes_demo_ends_with_the_winner_of_the_game_that_it_saves(tmp_path):
    words = re.search(r"`bluffbox (demo [^`]*)`", (ROOT / "README.md").read_text())[1].split()
    told = bluffbox(*words, "--save", tmp_path / "game.json").stdout
    assert bluffbox("replay", tmp_path / "game.json").stdout == told
    winner = json.loads(bluffbox("replay", "--json", tmp_path / "game.json").stdout)["winner"]
    assert told.splitlines()[-1] == ["Anna", "Ben", "Cara", "Jürgen"][winner] + " wins"


def test_the_demo_pictures_both_screens_in_the_language_asked_for(tmp_path):
    run = bluffbox(
        "demo", "--game", "Common-Hand", "--players", 2, "--language", "da", "--pictures", tmp_path
    )
    assert run.stdout.endswith(" vinder\n"), run.stderr
    boxes, phones = sorted(tmp_path.glob("box-*.png")), sorted(tmp_path.glob("phone-*.png"))
    assert (boxes[0].name, len(boxes)) == ("box-001.png", len(phones))
    for pictures in (boxes, phones):
        assert len({Image.open(path).tobytes() for path in pictures}) > len(pictures) / 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "no display"),
        (["app"], "no display"),
        (["demo", "--heap", 40], "40 KB of heap"),
        (["demo", "--heap", 110], "110 KB of heap"),
        (["demo", "--bots", 4], "4 bots don't fit"),
        (["demo", "--pictures", ROOT / "README.md"], "README.md is a file"),
        (["demo", "--save", ROOT / "README.md/game.json"], "README.md is a file"),
        (["demo", "--save", "x" * 300], "File name too long"),
        (["replay", "missing.json"], "missing.json: The file can't be read: No such file"),
        (["flash", "--image", "missing.bin"], "missing.bin can't be read"),
        (["app", "--data", ROOT / "README.md"], "README.md is a file"),
    ],
)
def test_what_cannot_work_gets_one_line_with_the_cause(words, cause):
    run = bluffbox(*words)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1), run.stderr
    assert cause in run.stderr


@pytest.mark.parametrize(
    "module", ["argparse", *[f"device.tools.commands.{command}" for command in COMMANDS]]
)
def test_ctrl_c_while_a_command_loads_ends_it_silently(module):
    press = f"""
import sys
class Finder:
    def find_spec(name, *_):
        if name == {module!r}:
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Finder)
"""
    run = bluffbox(module.split(".")[-1], "--help", before=press)
    assert (run.returncode, run.stdout, run.stderr) == (-signal.SIGINT, "", "")


def test_ctrl_c_in_a_game_ends_it_silently_and_tidies_up(tmp_path):
    process = start("demo", "--players", 10, PYTHONUNBUFFERED="1", TMPDIR=str(tmp_path))
    process.stdout.readline()
    assert list(tmp_path.iterdir())
    os.killpg(process.pid, signal.SIGINT)
    run = finish(process)
    assert (run.returncode, run.stderr, list(tmp_path.iterdir())) == (130, "", [])


def test_ctrl_c_that_ends_a_program_which_we_started_is_not_taken_for_its_failure():
    press = """
import mpy_cross, subprocess
from device.tools import bundle
bundle.cached = lambda _module, _sources, make: make()
mpy_cross.run = lambda *_: subprocess.Popen(["sh", "-c", "kill -INT 0"])
"""
    run = bluffbox("demo", before=press)
    assert (run.returncode, run.stderr) == (130, "")


def test_a_terminal_that_lacks_a_letter_shows_a_question_mark():
    run = bluffbox("demo", "--game", "liars-dice", "--players", 4, PYTHONIOENCODING="ascii")
    assert (run.returncode, run.stderr) == (0, "")
    assert "J?rgen" in run.stdout and run.stdout.endswith(" wins\n")


def test_a_reader_that_leaves_in_mid_game_ends_it_silently():
    process = start("demo", "--players", 10, PYTHONUNBUFFERED="1")
    process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.parametrize("words", [["--help"], ["replay", "--json", "missing.json"], SHORT_DEMO])
def test_output_that_cannot_be_written_fails_the_command(words):
    run = bluffbox(*words, redirect="1</dev/null")
    assert run.returncode == 1 and "Exception" not in run.stderr and "Traceback" not in run.stderr


def test_a_disk_with_no_room_is_named():
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))"
    run = bluffbox("demo", before=limit)
    assert (run.returncode, run.stderr) == (1, "bluffbox: Can't read or write: File too large.\n")


def test_a_game_is_played_and_saved_with_every_stream_closed(tmp_path):
    assert bluffbox(*SHORT_DEMO, "--save", tmp_path / "game.json", redirect="<&- >&- 2>&-").returncode == 0
    assert bluffbox("replay", tmp_path / "game.json").stdout.endswith(" wins\n")


def test_a_fault_of_ours_says_so_and_where():
    plant = "from device.tools.commands import replay; replay._read = lambda path: 1 / 0"
    run = bluffbox("replay", "game.json", before=plant)
    assert (run.returncode, run.stderr.count("\n")) == (70, 1)
    assert "fault in Bluffbox (ZeroDivisionError: division by zero, at <string>:2)" in run.stderr
    assert "Traceback" in bluffbox("replay", "game.json", before=plant, PYTHONDEVMODE="1").stderr


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_in_the_docs_leads_somewhere():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\((?!http)([^)]+)", page.read_text())]
    assert len(links) > 30
    for page, link in links:
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), (page.name, link)
        assert not anchor or anchor in anchors(target), (page.name, link)
