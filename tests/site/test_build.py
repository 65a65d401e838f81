"""`bluffbox site`."""

import socket
import subprocess
import sys
import urllib.request

import pytest

from device.problem import Problem
from device.site import npm
from device.tools import cli


def site(*words):
    return cli.main(["site", "--no-images", *map(str, words)])


def test_it_builds_over_an_earlier_build_and_leaves_none_of_that(built, tmp_path):
    (tmp_path / "bluffbox.webmanifest").touch()
    (tmp_path / "box-0123456789ab").mkdir()
    assert site("--out", tmp_path) == 0
    assert {path: (tmp_path / path).read_bytes() for path in built} == built
    assert len(list(tmp_path.glob("box-*"))) == 1
    assert b'href="install/"' in built["index.html"] and (tmp_path / "install" / "index.html").exists()


def test_it_refuses_a_folder_of_other_files_and_a_file(built, tmp_path, capsys):
    (mine := tmp_path / "index.html").write_text("mine")
    assert site("--out", tmp_path) == site("--out", mine) == 1
    errors = capsys.readouterr().err
    assert "has other files" in errors and "Can't write" in errors
    assert mine.read_text() == "mine"


def test_it_serves_on_loopback(built):
    run = "from device.tools.cli import main; main()"
    command = [sys.executable, "-c", run, "site", "--no-images", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(word for line in server.stdout for word in line.split() if word.startswith("http"))
            assert url.startswith("http://127.0.0.1:")
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
                assert page.read() == built["index.html"]
        finally:
            server.terminate()


def test_a_port_that_is_taken_is_named(built, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert site("--port", other.getsockname()[1]) == 1
    assert "choose another with --port" in capsys.readouterr().err


def test_with_no_npm_it_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(npm.conda, "cache", lambda: tmp_path)
    with pytest.raises(Problem, match="install Node.js"):
        npm.fetch("any", "1.0.0")
