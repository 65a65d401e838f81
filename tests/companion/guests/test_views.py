"""What each guest's page says and offers, and that no other move is taken."""

import re

import pytest

from companion import words
from companion.guests.view import moves_by_name
from companion.link import State
from shared_rules import moves
from shared_rules.record import Record
from tests.shared_rules.kit import move
from tests.shared_rules.random_games import any_record

NAMES = ["Anna", "Ben", "Cara"]


def kinds(browser):
    return {offered.partition(":")[0] for offered in browser.offered()}


@pytest.mark.parametrize(
    ("game", "script", "by_seat"),
    [
        ("mia", "", ["", "", ""]),
        ("mia", "0 roll, 0 look", ["claim speak", "lift give-up", ""]),
        ("mia", "0 roll, 0 claim 21", ["take-back correct", "lift give-up wave-off", ""]),
        ("mia", "0 roll, 0 speak", ["take-back enter", "lift give-up", ""]),
        ("mia", "0 roll, 0 speak, 0 show 31", ["verdict", "verdict", "verdict"]),
        ("liars-dice", "0 roll, 0 ready", ["claim lift", "lift", "lift"]),
        (
            "liars-dice",
            "0 roll, deal 0 1 2, 0 claim 34",
            ["show take-back correct", "claim lift show", "show"],
        ),
    ],
)
async def test_each_seat_has_the_keys_for_its_own_moves(host, game, script, by_seat):
    host.link.begin(game, NAMES, script=script)
    assert [kinds(await host.seated(seat)) for seat in range(3)] == [set(each.split()) for each in by_seat]
    watcher = host.browser()
    await watcher.look()
    assert watcher.offered() == []


async def test_the_next_guest_lifts_a_claim_that_the_box_never_heard(host):
    host.link.begin("mia", NAMES, script="0 roll, 0 look")
    ben = await host.seated(1)
    assert "It costs a life" in ben.text()
    await ben.play("lift")
    assert host.link.sent == [("move", move("0 speak")), ("move", moves.make(moves.SHOW))]


async def test_the_guest_to_move_is_told_so_with_the_next_step(host):
    host.link.begin("mia", NAMES, script="0 roll, 0 claim 54")
    ben, cara = await host.seated(1), await host.seated(2)
    assert "Your turn Shake to believe, or lift" in ben.text() and ben.view["turn"] == "Your turn"
    assert "Ben Shake to believe, or lift" in cara.text() and cara.view["turn"] == ""


@pytest.mark.parametrize("name", ["claim:54", "speak", "restart", "roll", "verdict:1", "01003600", ""])
async def test_no_guest_moves_for_another_seat_or_for_the_table(host, name):
    host.link.begin("mia", NAMES, script="0 roll")
    watcher = host.browser()
    await watcher.look()
    for browser in (watcher, await host.seated(1)):
        assert await browser.post("move", name) == "That move isn't yours to make."
    assert host.link.sent == []


async def test_a_move_acts_only_on_the_game_that_its_maker_saw(host):
    host.link.begin("mia", NAMES, script="0 roll, 0 claim 41")
    ben = await host.seated(1, "de")
    host.link.play("0 correct 66")
    assert await ben.post("move", "lift") == words.speaker("de")("no-stale")
    assert host.link.sent == []


async def test_names_stay_text(host):
    names = ['"><script>f()</script>', "{0} &amp; '"]
    host.link.begin("mia", names, script="0 roll, 0 claim 41")
    browser = await host.seated(0)
    for script in ("", "1 lift 31"):
        host.link.play(script)
        await browser.look()
        assert all(name in browser.text() for name in names)
        assert "<script" not in str(browser.view)


async def test_the_page_says_when_there_is_no_game_and_when_the_box_is_away(host):
    browser = host.browser("fr-CH, da;q=0.8, en;q=0.5")
    host.link.connect()
    await browser.look()
    assert "Intet spil endnu" in browser.text() and not browser.view["parts"]["warning"]
    host.link.become(State.SEARCHING)
    await browser.wait_for_news()
    assert "Værten har mistet boksen" in browser.text()


async def test_a_spoken_round_of_liars_dice_shows_every_faces_total(host):
    host.link.begin("liars-dice", NAMES[:2], {"dice": 2}, "0 roll, 0 show 14/46")
    anna = await host.seated(0)
    assert re.findall(r"(\d)×", anna.text()) == list("111312")


async def test_tell_all_is_shown_in_force_and_the_round_is_played_back_after_the_verdict(host):
    spoken = "0 roll, 0 claim 54, 1 roll, 1 claim 61, 2 roll, 2 speak, 0 show 41, tell 31/62/41"
    host.link.begin("mia", NAMES, {"tell-all": True}, spoken)
    anna = await host.seated(0)
    assert "all will be told" in anna.view["parts"]["title"] and not anna.view["parts"]["playback"]
    host.link.play("2 verdict 1")
    await anna.look()
    assert re.search("3.+1.+Anna got away with 54! 6.+2.+Ben said 61 4.+1.+Cara said it aloud", anna.text())
    assert anna.view["parts"]["playback"].count("got-through") == 1


@pytest.mark.parametrize("seed", range(12))
async def test_in_random_games_the_keys_are_the_offers_and_the_rules_take_them(host, seed):
    whole = any_record(seed)
    host.link.connect()
    host.link.record = record = Record(whole.setup)
    views, language = host.invitation.site._views, words.LANGUAGES[seed % len(words.LANGUAGES)]
    for count, played in enumerate(whole.moves[:80]):
        record.play(played)
        game = record.game
        page = "".join(views.of(game.turn, True, language, count)["parts"].values())
        keys, offered = re.findall('data-do="move" data-what="(.*?)"', page), moves_by_name(game, game.turn)
        assert sorted(keys) == sorted(offered)
        for first, *_ in map(offered.get, keys[:3] + keys[-3:]):
            if moves.kind_of(first) not in moves.REVEALS:
                game.check(first)
