"""Bytes on the wire to the OLED: address, commands and pixels."""

from collections.abc import Awaitable

from companion import words
from device.simulator.box import VirtualBox
from device.simulator.harness import Harness, new_box
from device.simulator.harness.strategies import EASY, PERSON
from device.simulator.parts import Parts
from device.tools.bench.figures import Figure, Progress, amount, at_most
from device.tools.bench.seating import FOUR
from shared_rules import games
from shared_rules.game_setup import BOT_LEVELS, MAX_PLAYERS

FULL_FRAME, PICKER_STEP = 1100, 420


def _alone(players: int) -> list[int]:
    """Among bots, the picker comes up unasked and nobody is asked who has the box."""
    return [PERSON] + [EASY] * (players - 1)


async def _bytes(box: VirtualBox, action: Awaitable[object]) -> int:
    before = box.oled_bytes
    await action
    return box.oled_bytes - before


async def peek(table: Harness) -> int:
    """The rows of the dice are sent whole, and it dims the panel too."""
    await table.start("mia", FOUR)
    await table.box.shake()
    table.box.press("peek")
    sent = await _bytes(table.box, table.box.run(300))
    table.box.release("peek")
    await table.box.run(100)
    return sent


async def nothing_changed(table: Harness) -> int:
    """Ten seconds of waiting, and a press that makes the firmware draw the same picture again."""
    await table.start("mia", FOUR)
    return await _bytes(table.box, table.box.tap("plus", then=10_000))


class Pickers:
    """Goes right round each kind of picker, and keeps the bytes of its dearest step."""

    def __init__(self, table: Harness) -> None:
        self._table, self._box, self._hands = table, table.box, table.hands
        self.worst: dict[str, int] = {}
        self.menu = 0

    async def visit(self, language: str) -> None:
        await self._table.ask(self._table.link.language(language))
        await self._mia()
        await self._liars_dice()
        await self._common_hand()
        await self._starting()

    async def _tap(self, kind: str, button: str) -> None:
        sent = await _bytes(self._box, self._box.tap(button, ms=50, then=60))
        self.worst[kind] = max(self.worst.get(kind, 0), sent)

    async def _round(self, kind: str, steps: int) -> None:
        first = self._box.frame()
        for _ in range(steps):
            await self._tap(kind, "plus")
        if self._box.frame() != first or not self.worst[kind]:
            raise RuntimeError(f"{steps} steps don't go round the picker for {kind}")

    async def _dark_and_lit(self, kind: str, steps: int) -> None:
        box = self._box
        box.press("peek")
        await box.run(200)
        if not self._hands.dice_shown():
            raise RuntimeError(f"no dice beside the picker for {kind}")
        await self._round(kind + ", peeking", steps)
        box.release("peek")
        await box.run(200)
        await self._round(kind, steps)

    def _claims(self) -> int:
        return len(list(self._table.on_phone.game.claims()))

    async def _mia(self) -> None:
        for order in ("standard", "danish"):
            await self._table.start("mia", FOUR, bots=_alone(len(FOUR)), order=order)
            await self._box.shake()
            await self._dark_and_lit("Mia's claim", self._claims())

    async def _first_bid(self, players: int, dice: int) -> None:
        await self._table.start("liars-dice", (FOUR * 3)[:players], bots=_alone(players), dice=dice)
        await self._box.shake()

    async def _liars_dice(self) -> None:
        await self._first_bid(MAX_PLAYERS, dice=5)
        game = self._table.on_phone.game
        await self._dark_and_lit("a bid's count", sum(game.hands()))
        await self._box.tap("ok")
        faces = {face for _, face in map(game.parts, game.claims())}
        await self._dark_and_lit("a bid's face", len(faces) + 1)  # and the way back to the count
        await self._first_bid(players=2, dice=1)
        await self._dark_and_lit("a sum", self._claims())

    async def _common_hand(self) -> None:
        box, hands = self._box, self._hands
        for claims in ("ranks", "faces"):
            await self._table.start("common-hand", FOUR, bots=_alone(len(FOUR)), claims=claims)
            await box.shake()
            await self._dark_and_lit(f"a hand, by {claims}", self._claims())
        await self._table.start("common-hand", FOUR)
        await box.shake()
        await hands.peek()
        await hands.believe()
        await self._tap("marking dice", "plus")
        for _ in range(self._table.on_phone.game.DICE):
            for button in ("ok", "ok", "plus"):
                await self._tap("marking dice", button)
        box.release("peek")
        await box.run(100)

    async def _starting(self) -> None:
        box, hands = self._box, self._hands
        await hands.open_menu()
        for _ in self._table.inside.menu_rows():
            self.menu = max(self.menu, await _bytes(box, box.tap("plus")))
        await box.tap("peek")
        await hands.choose("new-game")
        await box.tap("ok", then=400)
        await self._round("which game", len(games.presets()) + 1)  # and the free cup
        await box.tap("ok", then=400)
        await self._round("how many", MAX_PLAYERS + 1)  # and the same table again
        await hands.step(1)  # to as many, with no names
        await box.tap("ok")
        await self._round("how many", MAX_PLAYERS - len(FOUR) + 1)
        await hands.step(1)
        await box.tap("ok")
        await self._round("the bots' level", len(BOT_LEVELS) - 1)


async def measure(progress: Progress, parts: Parts) -> list[Figure]:
    async with Harness(new_box(parts)) as table:
        await table.set_up()
        lines = [
            at_most("A peek", await peek(table), FULL_FRAME, "B"),
            at_most("Nothing changed", await nothing_changed(table), 0, "B"),
        ]
        visits = [Pickers(table) for _ in words.LANGUAGES]
        for language, pickers in zip(words.LANGUAGES, visits, strict=True):
            progress(f"pickers in {language}")
            await pickers.visit(language)
    languages = ", ".join(words.LANGUAGES)
    for kind in visits[0].worst:
        sent = [pickers.worst[kind] for pickers in visits]
        line = at_most(f"Step: {kind}", max(sent), PICKER_STEP, "B")
        lines.append(line._replace(result=f"{', '.join(map(amount, sent))} B in {languages}"))
    return [*lines, Figure("Turning a menu's page", amount(max(pickers.menu for pickers in visits), "B"))]
