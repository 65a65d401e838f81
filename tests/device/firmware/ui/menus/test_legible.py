"""Every menu, in every language, has one big thing on it, and no word that is squashed or cut."""

import pytest

from companion import words
from device.firmware.ui.kit.font import BIG, HUGE, SMALL
from device.simulator.harness import NAMES, Screen
from shared_rules import games, moves, wire
from shared_rules.game_setup import MAX_PLAYERS
from tests.support import faults
from tests.support.boxes import new_table
from tests.support.planting import in_place_of, planted

NEW_PICTURE = "new picture"
USUAL_SIZE = SMALL
MOST_BIG_SCORES = 6


@in_place_of("Canvas.clear")
def reports_each_picture(original, canvas):
    print(NEW_PICTURE)
    original(canvas)


@in_place_of("Canvas.text")
def reports_each_text(original, canvas, text, x, y, size=USUAL_SIZE):
    print("text:", size, text)
    original(canvas, text, x, y, size)


@pytest.fixture(scope="module")
def reporting():
    return planted(
        reports_each_picture,
        reports_each_text,
        faults.reports_shortened_text,
        faults.reports_text_off_the_screen,
    )


class Reader:
    """Walks the screens, and notes what is wrong with each."""

    def __init__(self, table):
        self.table, self.box, self.hands = table, table.box, table.hands
        self.wrong = []
        self.screens = 0

    def read(self, needs_big_text=True):
        self.screens += 1
        lines = self.box.console.rpartition(NEW_PICTURE)[2].splitlines()
        texts = [line.split(" ", 2)[1:] for line in lines if line.startswith("text: ")]
        sizes = {int(size) for size, _ in texts}
        self.wrong += [line for line in lines if line.startswith("cut: ")]
        if not sizes <= {SMALL, BIG, HUGE}:
            self.wrong.append(f"squashed: {texts}")
        if needs_big_text and not sizes & {BIG, HUGE}:
            self.wrong.append(f"nothing big: {texts}")

    async def leaf(self, count):
        for _ in range(count):
            self.read()
            await self.hands.step(1)

    async def leaf_through_menu(self):
        await self.leaf(len(self.table.inside.menu_rows()))

    async def page(self, *rows):
        await self.hands.choose(*rows)
        await self.box.run(300)
        await self.leaf_through_menu()
        await self.box.tap("peek", then=400)

    async def settings(self):
        await self.hands.open_menu()
        await self.box.run(300)
        await self.leaf_through_menu()
        # Each value of each, and so the box is left silenced, which takes room in every title.
        for name, presses in (("sensitivity", 3), ("buzz", 2), ("turned", 2), ("sound", 4)):
            await self.hands.point_at(name)
            for _ in range(presses):
                await self.box.tap("ok")
                self.read()
        await self.hands.choose("pair-phone")
        self.read()
        await self.box.tap("peek", then=400)

    async def setting_up(self):
        await self.table.start("mia", NAMES[:6], equal_claims=True, bots=[0] * 5 + [1])
        await self.table.send(moves.STOP)
        await self.box.run(5000)
        await self.hands.choose("new-game")
        await self.box.run(400)
        await self.leaf(len(games.presets()) + 1)
        # The players, one more bot, its level, lives and rules.
        for answers in (MAX_PLAYERS + 2, 1, 3, 1, 2):
            await self.box.tap("ok", then=400)
            await self.leaf(answers)
        for _ in range(6):
            await self.box.tap("peek", then=400)

    async def pages(self, game):
        """With each choice of each rule at one table or another."""
        options = games.load(game).all_options()
        for choice in range(3):
            rules = {each.name: each.choices[min(choice, len(each.choices) - 1)] for each in options}
            await self.table.start(game, [""] * (3, MOST_BIG_SCORES, MAX_PLAYERS)[choice], **rules)
            await self.page("rules")
            await self.hands.choose("scores")
            self.read(needs_big_text=len(self.table.game.order) <= MOST_BIG_SCORES)
            await self.box.tap("peek", then=400)
        await self.page("business")
        await self.page("business", moves.RESEAT)
        await self.box.shake()
        await self.hands.open_menu()
        await self.leaf_through_menu()
        await self.page("business")

    async def free_cup(self):
        await self.table.free_cup(wire.MOST_FREE_DICE)
        self.read()
        await self.box.shake()
        await self.hands.peek()
        self.box.press("peek")
        for button in ("plus", "ok", "plus", "ok"):
            await self.box.tap(button)
            self.read(needs_big_text=False)  # the dice are
        self.box.release("peek")
        await self.box.shake()
        self.read()
        await self.hands.open_menu()
        await self.leaf_through_menu()
        await self.box.tap("peek")
        await self.hands.lift()
        self.read(needs_big_text=False)


@pytest.mark.parametrize("language", words.LANGUAGES)
async def test_every_menu_has_one_big_thing_and_no_squashed_word(reporting, language):
    async with new_table(reporting.copy()) as table:
        await table.phone()
        await table.ask(table.link.language(language))
        reader = Reader(table)
        await reader.settings()
        await reader.setting_up()
        for game in games.GAMES:
            await reader.pages(game)
        await reader.free_cup()
        table.inside.lock()
        await table.box.run(50)
        assert table.inside.screen() is Screen.LOCK
        reader.read()
        table.check_health()
    assert reader.screens > 200
    assert sorted(set(reader.wrong)) == []
