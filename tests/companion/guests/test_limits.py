"""What the server refuses, and that it serves the others meanwhile."""

import asyncio
import json
import re

import pytest

from companion.guests import files, limits
from device.simulator.harness.guests import Browser
from shared_rules import moves
from tests.support.paths import ROOT


async def connect(browser):
    return await asyncio.open_connection(browser.url.hostname, browser.url.port)


async def answer_to(browser, sent):
    reader, writer = await connect(browser)
    writer.write(sent)
    try:
        return int((await reader.readline()).split()[1])
    finally:
        writer.close()


async def status_of(browser, *request, **headers):
    status, _ = await browser.fetch(*request, **headers)
    return status


async def test_without_the_token_there_are_only_words_that_say_what_to_do(host):
    browser = host.browser()
    for target in ("/", "/view", "/" + "a" * 13 + "/", browser.url.path[:-1]):
        status, content = await browser.fetch(target)
        assert status == 404 and b"scan the code again" in content and b"<script" not in content


async def test_an_address_may_be_typed_in_capitals_and_with_a_last_slash(host):
    browser = host.browser()
    for target in (browser.url.path, browser.url.path.upper(), browser.url.path + "/"):
        assert await status_of(browser, target) == 200


async def test_behind_it_there_is_only_the_page(host):
    browser = host.browser()
    for name in ("../invitation.json", "%2e%2e/site.py", "main.js", "history", "settings", "do"):
        assert await status_of(browser, name) == 404
    assert await status_of(browser, "main.js", b"x") == 404


async def test_tries_at_the_token_run_out_but_a_browsers_search_for_icons_is_none(host):
    browser = host.browser()
    for _ in range(2 * limits.WRONG_TOKENS.at_once):
        assert await status_of(browser, "/favicon.ico") == 404
    for _ in range(limits.WRONG_TOKENS.at_once):
        assert await status_of(browser, "/" + "a" * 13 + "/") == 404
    assert await status_of(browser, "") == 429


@pytest.mark.parametrize(
    "headers",
    [{"origin": "http://other.test"}, {"origin": "null"}, {"host": "other.test:80"}, {"x_seat": ""}],
)
async def test_another_sites_page_cant_move_for_a_guest(host, headers):
    host.link.begin("mia", ["Anna", "Ben"], script="0 roll")
    anna = await host.seated(0)
    claim = "claim:31"
    posted = json.dumps({"do": "move", "what": claim, "stamp": anna.view["stamp"]}).encode()
    assert await status_of(anna, "do", posted, **headers) == 403
    assert host.link.sent == []
    assert await status_of(anna, "do", posted, origin="http://" + anna.url.netloc) == 200
    assert host.link.record.game.standing == 31
    assert not any(b"access-control" in message.lower() for message in anna.traffic)


@pytest.mark.parametrize(
    "body",
    [b"", b"\xff", b"[]", b"7", b'"do"', b"{}", b'{"do": 1}', b'{"do": "roll"}', b'{"do": "sit", "what": 0}']
    + [b'{"do": "sit", "what": "-1"}', '{"do": "sit", "what": "²"}'.encode(), b"[" * limits.BODY_BYTES],
)
async def test_nonsense_is_a_bad_request(host, body):
    assert await status_of(host.browser(), "do", body) == 400


async def test_what_is_too_large_is_refused_without_waiting_for_it(host):
    browser = host.browser()
    head = f"POST {browser.url.path}/do HTTP/1.1\r\nHost: {browser.url.netloc}\r\n".encode()
    assert await answer_to(browser, head + b"Content-Length: %d\r\n\r\n" % (limits.BODY_BYTES + 1)) == 413
    assert await answer_to(browser, head + b"Transfer-Encoding: chunked\r\n\r\n") == 411
    assert await answer_to(browser, head + b"Cookie: " + b"x" * limits.HEAD_BYTES) == 431
    assert await answer_to(browser, head + b"Cookie: " + b"x" * limits.HEAD_BYTES + b"\r\n\r\n") == 431
    assert await answer_to(browser, b"\x16\x03\x01 not HTTP\r\n\r\n") == 400


async def test_a_guest_who_taps_too_fast_is_told_so(host):
    hasty, other = host.browser(), Browser(host.invitation.urls[0], address="127.0.0.2")
    refusals = [await hasty.post("leave") for _ in range(5 * limits.ACTIONS.at_once)]
    assert not any(refusals[: limits.ACTIONS.at_once])
    assert "Not so fast. Try again in a moment." in refusals
    assert await other.post("leave") == ""


async def test_an_allowance_comes_back_with_time(monkeypatch):
    now = 0
    allowance = limits.Allowance(limits.Rate(at_once=2, per_second=0.5))
    with monkeypatch.context() as patch:
        patch.setattr(asyncio.get_running_loop(), "time", lambda: now)
        assert [allowance.spend("one") for _ in range(3)] == [True, True, False]
        assert allowance.spend("other")
        now = 2
        assert [allowance.spend("one") for _ in range(2)] == [True, False]
        now = 1000
        assert allowance.left("one") == 2


async def test_stalled_connections_slow_nobody_are_limited_and_are_dropped(host, monkeypatch):
    host.link.begin("mia", ["Anna", "Ben"])
    browser = host.browser()
    await browser.look()
    stalled = [await connect(browser) for _ in range(limits.CONNECTIONS_PER_ADDRESS - 2)]
    for _, writer in stalled:
        writer.write(b"GET / HT")
    waiting = asyncio.create_task(browser.wait_for_news())
    host.link.arrive(moves.make(moves.ROLL, 0))
    await waiting
    assert "Anna rolls." in browser.text()

    stalled += [await connect(browser) for _ in range(2)]
    assert await answer_to(browser, b"") == 503
    for _, writer in stalled:
        writer.close()
    while await answer_to(browser, b"?\r\n\r\n") == 503:
        await asyncio.sleep(0.01)

    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 0.01)
    reader, writer = await connect(browser)
    assert await reader.read() == b""
    writer.close()


async def test_the_whole_page_is_one_light_file_that_names_no_other(host):
    browser = host.browser()
    _, page = await browser.fetch("")
    assert len(page) < 100_000
    assert not re.search(rb"https?:|src=|(url\(|href=\")(?!data:)", page)
    assert b"default-src 'none'" in browser.traffic[-1]


def test_the_pages_colours_are_the_apps():
    colours = re.compile("#[0-9A-F]{6}")
    on_the_page = colours.findall((files.FOLDER / "theme.css").read_text())
    in_the_app = colours.findall((ROOT / "companion/screens/kit/theme.py").read_text())
    assert len(on_the_page) > 20 and set(on_the_page) <= set(in_the_app)
    assert on_the_page[-10:] == [colour for colour in in_the_app if colour in on_the_page[-10:]][-10:]
