"""What each guest's page says and offers, and that no other move is taken."""

import re

import pytest

from companion import words
from companion.guests import Guest, offers
from companion.guests.view import Views
from companion.link import State
from shared_rules import moves
from shared_rules.record import Record
from tests.shared_rules.kit import move
from tests.shared_rules.random_games import any_record

NAMES = ["Anna", "Ben", "Cara"]


def kinds(browser):
    return {moves.name(moves.kind_of(offered)) for offered in browser.offered()}


@pytest.mark.parametrize(
    ("game", "script", "by_seat"),
    [
        ("mia", "", ["", "", ""]),
        ("mia", "0 roll", ["claim speak", "", ""]),
        ("mia", "0 roll, 0 claim 21", ["take-back", "lift give-up wave-off", ""]),
        ("mia", "0 roll, 0 speak", ["take-back", "show give-up", ""]),
        ("mia", "0 roll, 0 speak, 0 show 31", ["verdict", "verdict", "verdict"]),
        ("liars-dice", "0 roll, 0 ready", ["claim show", "show", "show"]),
        ("liars-dice", "0 roll, 0 claim 34", ["show take-back", "claim lift show", "show"]),
    ],
)
async def test_each_seat_has_the_keys_for_its_own_moves(host, game, script, by_seat):
    host.link.begin(game, NAMES, script=script)
    assert [kinds(await host.seated(seat)) for seat in range(3)] == [set(each.split()) for each in by_seat]
    watcher = host.browser()
    await watcher.look()
    assert watcher.offered() == []


@pytest.mark.parametrize(
    ("game", "script", "hint"),
    [
        ("mia", "0 roll, 0 claim 54", "Shake to believe, or lift"),
        ("mia", "0 roll, 0 speak", "Shake to believe, or lift"),
        ("mia", "0 roll, 0 claim 54, 1 roll", "Your turn"),
        ("mia", "0 roll, 0 claim 21", "Your turn"),
        ("common-hand", "0 roll, 0 claim 200", "Believe on the box, or lift"),
        ("liars-dice", "0 roll, 0 claim 34", "Your turn"),
    ],
)
async def test_the_guest_to_move_is_told_how_to_believe(host, game, script, hint):
    host.link.begin(game, NAMES, script=script)
    assert f"Ben {hint}" in (await host.seated(1)).text()
    assert f"Ben {hint}" not in (await host.seated(2)).text()


@pytest.mark.parametrize("text", ["0 claim 54", "1 claim 54", "0 leave", "1 give-life", "0 stop", "1 look"])
async def test_no_guest_moves_for_another_seat_or_for_the_table(host, text):
    host.link.begin("mia", NAMES, script="0 roll")
    watcher = host.browser()
    await watcher.look()
    for browser in (watcher, await host.seated(1)):
        assert await browser.post("move", move(text).hex()) == "That move isn't yours to make."
    assert host.link.sent == []


async def test_a_move_acts_only_on_the_game_that_its_maker_saw(host):
    host.link.begin("mia", NAMES, script="0 roll, 0 claim 41")
    ben = await host.seated(1, "de")
    host.link.play("0 correct 66")
    assert await ben.post("move", moves.make(moves.LIFT, 1).hex()) == words.speaker("de")("no-stale")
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


@pytest.mark.parametrize("seed", range(12))
async def test_in_random_games_the_keys_are_the_offers_and_the_rules_take_them(host, seed):
    whole = any_record(seed)
    host.link.connect()
    host.link.record = record = Record(whole.setup)
    views = Views(host.link, host.hosting.seating, lambda game: range(10))
    say = words.speaker(words.LANGUAGES[seed % len(words.LANGUAGES)])
    for played in whole.moves[:80]:
        record.play(played)
        host.hosting.seating.follow_game()
        game = record.game
        page = "".join(views.of(Guest(game.turn), say)["parts"].values())
        keys = [bytes.fromhex(spelled) for spelled in re.findall('data-do="move" data-what="(.*?)"', page)]
        assert sorted(keys) == sorted(offers.moves_of(game, game.turn))
        for key in keys[:3] + keys[-3:]:
            if moves.kind_of(key) not in moves.REVEALS:
                game.check(key)
