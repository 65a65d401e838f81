"""Each touch makes at most one move, with the key that it began on. The game is staged, with no box.

The touches are real. The page's clock is the test's, so that a gap is exactly as long as it is said to be.
"""

import pytest
from playwright.async_api import expect

from companion import words
from companion.guests import limits
from companion.guests.view import stamp_of
from tests.browser.phones import HOLDING_MS, READING_MS, Phone, insecure_origins
from tests.companion.guests.conftest import Host
from tests.companion.guests.staged_seats import HAND

NAMES = ["Anna", "Ben", "Cara"]
ALIKE = ["Christian B", "Maximiliane Obermüller", "Christian K", "Christiane", "W" * 24, *"FGHIJ"]
PERUDO = {"raise": "perudo", "exact": True}
GAPS_MS = (50, 150, 300, 500, 700, 900)
LONG_AGO_MS = 1500
DEALT = "0 roll, deal 0 1 2"
FACING_A_BID = ("liars-dice", PERUDO, DEALT + ", 0 claim 34")
# What Ben's page shows: the game, its house rules and its moves.
SCENES = {
    "facing-a-bid": FACING_A_BID,
    "own-bid": ("liars-dice", PERUDO, DEALT + ", 0 claim 34, 1 claim 35"),
    "dice-shown": ("liars-dice", PERUDO, DEALT + ", 0 show 11234/23456/66655"),
    "mia-claim": ("mia", {}, "0 roll, 0 claim 65, 1 roll, 1 look"),
    "facing-mia": ("mia", {"pass": True}, "0 roll, 0 claim 21"),
    "may-pass": ("mia", {"pass": True}, "0 roll, 0 claim 55"),
    "may-overrule": ("mia", {}, "0 roll, 0 claim 54, 1 lift 31"),
}


class Ben:
    def __init__(self, host, phone):
        self.host, self.phone, self.page = host, phone, phone.page

    async def stage(self, game, rules, script, names=NAMES):
        self.host.link.begin(game, names, rules, script)
        await self.host.hosting.notifier.until(lambda: self.host.hosting.seating.is_known)
        await self.caught_up()
        await self.page.locator('#title [class*="seat-"]').wait_for()
        await self.caught_up()
        await self.phone.wait(LONG_AGO_MS)
        self.host.link.sent.clear()
        self.phone.requests.clear()

    async def caught_up(self):
        await self.page.locator(f'body[data-stamp="{stamp_of(self.host.link.record)}"]').wait_for()

    async def posts(self):
        """What the page has sent since, once it has the answers."""
        await self.page.evaluate("fetch(location.pathname + '/view').then(() => null)")  # behind any post
        posts = [request for request in self.phone.requests if request.method == "POST"]
        for post in posts:
            await (await post.response()).finished()
        await self.caught_up()
        return [post.post_data_json["what"] for post in posts]

    async def at(self, name):
        return await self.phone.middle_of(self.phone.key(name))


@pytest.fixture
def language():
    return "en"


@pytest.fixture
async def ben(chromium, tmp_path, monkeypatch, language):
    # The host's limits must not be what saves the page.
    monkeypatch.setattr(limits, "ACTIONS", limits.Rate(10_000, 1))
    monkeypatch.setattr(limits, "REQUESTS", limits.Rate(10_000, 1))
    host, phone = Host(tmp_path), await Phone.new(chromium, language)
    code = host.seats.give(1).decode()

    async def let_time_pass(ms):
        # If the page gave up on two requests in a row, it would wait for a clock that stands still.
        await phone.is_in_state("live")
        await phone.page.clock.run_for(ms)

    host.link.begin("mia", NAMES)
    await host.invitation.open()
    with insecure_origins():
        await phone.page.clock.install(time=0)
        await phone.open(f"{host.invitation.urls[0]}#{code}")
        await phone.shows("Ben", "#title")
        await phone.page.clock.pause_at(3600)
        phone.wait = let_time_pass
        yield Ben(host, phone)
    await host.hosting.close()
    assert phone.errors == []


@pytest.mark.parametrize(
    ("scene", "opener"),
    [(scene, "") for scene in SCENES]
    + [(scene, "#dots") for scene in ("facing-a-bid", "own-bid", "mia-claim", "facing-mia", "may-pass")]
    + [("may-pass", "[data-open=pass]"), ("may-overrule", "[data-open=overrule]")],
)
async def test_a_double_tap_on_any_key_makes_one_move_at_most(ben, scene, opener):
    keys = ben.page.locator(":is([data-do=move], [data-open]):visible")

    async def set_up():
        await ben.stage("mia", {}, "")
        await ben.stage(*SCENES[scene])
        if await ben.page.locator("#more").is_visible():
            await ben.phone.tap("#dots")
        if opener:
            await ben.phone.tap(opener)
            await ben.phone.wait(LONG_AGO_MS)

    await set_up()
    count = await keys.count()
    assert count
    for place in range(count):
        for gap in GAPS_MS:
            await set_up()
            key = keys.nth(place)
            name, style = await key.evaluate("(key) => [key.dataset.what, key.className]")
            point = await ben.phone.middle_of(key)
            await ben.phone.touch(point, HOLDING_MS if "hold" in style else 0)
            meant = [name] if name else []
            assert await ben.posts() == meant
            await ben.phone.wait(gap)
            await ben.phone.touch(point, HOLDING_MS)  # which would work a key of either kind
            assert await ben.posts() == meant, (name, gap)


@pytest.mark.parametrize(
    ("scene", "name"),
    [
        ("facing-a-bid", "lift"),
        ("facing-a-bid", "exact"),
        ("facing-mia", "give-up"),
        ("dice-shown", "verdict:1"),
    ],
)
async def test_what_ends_a_round_or_costs_a_life_takes_a_hold_and_a_long_one_acts_once(ben, scene, name):
    await ben.stage(*SCENES[scene])
    point = await ben.at(name)
    for ms in (0, 0, 600):
        await ben.phone.touch(point, ms)
        await ben.phone.wait(100)
    assert await ben.posts() == []
    await ben.phone.down(point)
    await ben.phone.wait(HOLDING_MS)
    assert await ben.posts() == [name]
    await ben.phone.wait(3000)  # on whatever key has taken its place
    await ben.phone.up()
    assert await ben.posts() == [name]


async def test_a_finger_that_slides_off_calls_its_key_off(ben):
    await ben.stage(*FACING_A_BID)
    for start, end in (("lift", "exact"), ("claim:35", "claim:36")):
        await ben.phone.down(await ben.at(start))
        await ben.phone.slide(await ben.at(end))
        await ben.phone.wait(HOLDING_MS)
        await ben.phone.up()
    assert await ben.posts() == []


@pytest.mark.parametrize("name", ["lift", "claim:35", "claim:36"])
async def test_a_key_that_changes_under_a_finger_does_nothing(ben, name):
    await ben.stage(*FACING_A_BID)
    await ben.phone.down(await ben.at(name))
    ben.host.link.play("0 correct 35")
    await ben.caught_up()
    await ben.phone.wait(HOLDING_MS)
    await ben.phone.up()
    assert await ben.posts() == []


async def test_a_hold_is_refused_if_the_claim_changes_while_its_key_stays(ben):
    await ben.stage("mia", {}, "0 roll, 0 claim 41")
    await ben.phone.down(await ben.at("lift"))
    ben.host.link.play("0 correct 66")
    await ben.caught_up()
    await ben.phone.wait(HOLDING_MS)
    await ben.phone.up()
    await ben.posts()
    assert ben.host.link.sent == []


async def test_keys_that_have_just_come_are_deaf_for_a_moment(ben):
    await ben.stage("liars-dice", PERUDO, DEALT)
    ben.host.link.play("0 claim 34")
    await ben.phone.touch(await ben.at("claim:35"))
    assert await ben.posts() == []
    await ben.phone.wait(READING_MS)
    await ben.phone.touch(await ben.at("claim:35"))
    assert await ben.posts() == ["claim:35"]


@pytest.mark.parametrize("thumb_first", [True, False])
@pytest.mark.parametrize("edge_on", ["#news", ".seats", "[data-what=lift]", '[data-what="claim:35"]'])
async def test_a_shielding_hand_neither_hides_the_dice_nor_moves(ben, edge_on, thumb_first):
    await ben.stage(*FACING_A_BID)
    phone = ben.phone
    x, y = await phone.middle_of(ben.page.locator(edge_on))
    fingers = [(await phone.pad(), 0), ((x, y), 1)]
    for point, finger in fingers if thumb_first else reversed(fingers):
        await phone.down(point, finger)
    for shift in (3, 8, 18):
        await phone.slide((x + shift, y - shift), 1)
        await phone.wait(HOLDING_MS)
        assert await phone.dice_on_the_page() == HAND
    await phone.up(1)
    assert await phone.dice_on_the_page() == HAND
    await phone.up(0)
    assert await phone.dice_on_the_page() == b"" and await ben.posts() == []


async def test_another_finger_does_not_end_a_hold(ben):
    await ben.stage(*FACING_A_BID)
    await ben.phone.down(await ben.at("lift"))
    await ben.phone.down(await ben.at("claim:35"), 1)
    await ben.phone.up(1)
    await ben.phone.wait(HOLDING_MS)
    await ben.phone.up()
    assert await ben.posts() == ["lift"]


async def test_a_hold_can_select_no_text_and_no_name_is_open_to_translation(ben):
    await ben.stage(*FACING_A_BID)
    found = await ben.page.evaluate("""() => [...document.querySelectorAll("body, main *")]
        .filter((each) => getComputedStyle(each).userSelect !== "none" || each.translate)
        .map((each) => each.id)""")
    assert found == ["code"]


async def test_a_guests_turn_brings_one_buzz_and_a_title(ben):
    await ben.stage("liars-dice", PERUDO, DEALT)
    await ben.page.evaluate("window.buzzes = 0; navigator.vibrate = () => window.buzzes++; null")
    await ben.phone.peek()
    for script, title in (
        ("0 claim 34", "Your turn"),
        ("0 correct 35", "Your turn"),
        ("1 claim 36", "Bluffbox"),
    ):
        ben.host.link.play(script)
        await ben.caught_up()
        assert (await ben.page.title(), await ben.page.evaluate("buzzes")) == (title, 1)


BIGGEST = {
    "ten-bid": ("liars-dice", PERUDO, "0 roll, deal 0 1 2 3 4 5 6 7 8 9, 0 claim 124, 0 correct 125"),
    "ten-mia": ("mia", {"pass": True, "tell-all": True}, "0 roll, 0 claim 31, 1 roll, 1 look"),
    "ten-hands": ("common-hand", {"claims": "faces"}, "0 roll, 0 claim 100, 1 believe"),
}


@pytest.mark.parametrize("language", words.LANGUAGES)
async def test_turn_claim_dice_and_keys_fit_the_smallest_phone_with_every_name_whole(ben, language):
    for scene, staged in (SCENES | BIGGEST).items():
        await ben.stage(*staged, ALIKE if scene in BIGGEST else NAMES)
        await ben.phone.photograph(f"{scene}-{language}")
        if await ben.page.locator("#foot.dealt").count():
            assert await ben.phone.peek(f"{scene}-{language}") == HAND
        await ben.phone.tap("#dots")
        await ben.phone.photograph(f"{scene}-more-{language}")
        await ben.phone.tap("#dots")


async def test_it_fits_a_phone_that_is_turned(ben):
    await ben.page.set_viewport_size({"width": 568, "height": 260})
    await ben.stage(*FACING_A_BID)
    assert await ben.phone.peek("sideways") == HAND


async def test_tell_all_plays_the_round_back_turn_by_turn_within_seconds_and_the_keys_stay_live(ben):
    await ben.stage("mia", {"tell-all": True}, "0 roll, 0 claim 54, 1 roll, 1 claim 61, 2 roll, 2 claim 66")
    ben.host.link.play("0 lift 41, tell 31/62/41")
    turns = ben.page.locator(".playback li")
    await expect(turns).to_have_count(3)
    starts = await turns.evaluate_all(
        "(all) => all.map((li) => parseFloat(getComputedStyle(li).animationDelay))"
    )
    assert 0 < starts[0] < starts[1] < starts[2] < 6
    await ben.phone.photograph("tell-all")
    await expect(ben.page.locator(".got-through")).to_contain_text("Anna")
    ben.host.link.play("2 roll")
    await expect(turns).to_have_count(0)
