"""Works the virtual box as a player does: by shakes, buttons and the hood, and by looking."""

from collections.abc import Callable

from device.simulator.box import VirtualBox
from device.simulator.harness.inside import LAST_MENU_ROWS, SETTINGS_ROWS, Inside, Screen
from device.simulator.harness.reading import dice_in, hollow_in
from shared_rules import games, moves, offers
from shared_rules.game_setup import MAX_PLAYERS
from shared_rules.table import Table

# What the box offers before anything is dialled.
FIRST_PEOPLE = 4
_FIRST_FREE_CUP_DICE = 2
# The self-test asks for each button, and then whether its picture is right.
SELF_TEST_PRESSES = ("minus", "plus", "ok", "peek", "ok")
SELF_TEST_ENDED = "--- end ---"
DRUMROLL_MS = 1500  # the longer one, which names an entered claim
_UNTIL_A_LIFT_MS = 600  # of holding OK, or raising the hood

_SLIP_MS = 1100  # until PEEK no longer counts as the same finger

Parts = tuple[int, ...]


class Hands:
    def __init__(self, box: VirtualBox, game: Callable[[], Table] | None = None) -> None:
        """`game` gives the public state, which a player would read off a screen. By default the box's own."""
        self.box = box
        self._inside = Inside(box)
        self.game = game or (lambda: self._inside.record().game)
        self.hood = False  # whether the box knows that it has one
        self.on_peek: Callable[[], object] = lambda: None

    # Waiting

    async def pause(self) -> None:
        """The moment in which the box changes hands, and ignores its buttons."""
        await self.box.run(800)

    async def let_news_arrive(self) -> None:
        """Players who read the game off a phone wait for it to be up to date."""
        connections = self.box.radio.connections
        await self.box.until(lambda: not any(each.notifications for each in connections.values()))

    # Buttons and menus

    async def confirm(self) -> None:
        await self.pause()
        await self.box.tap("ok")

    async def step(self, steps: int) -> None:
        for _ in range(abs(steps)):
            await self.box.tap("plus" if steps > 0 else "minus", ms=50, then=60)

    async def step_round(self, steps: int, entries: int) -> None:
        """In a list that wraps, the short way."""
        forward = steps % entries
        await self.step(forward - entries if forward > entries // 2 else forward)

    async def open_menu(self) -> None:
        await self.box.tap("minus", "plus")

    async def point_at(self, row: object) -> None:
        """In the open menu. A row is an offer's or a page's name, a kind of move, or a seat."""
        rows = self._inside.menu_rows()
        if row not in rows and isinstance(row, int):
            row = next(each.name for each in offers.offers(self._inside.record().game) if each.kind == row)
        await self.step_round(rows.index(row) - self._inside.menu_cursor(), len(rows))

    async def choose(self, *rows: object) -> None:
        """In the menu, which is opened if need be, and then in each that it leads to."""
        if self._inside.screen() is not Screen.MENU:
            await self.open_menu()
        for row in rows:
            await self.point_at(row)
            await self.box.tap("ok")

    async def open_page(self, page: str) -> None:
        """Of the game's menu, with no look inside: it counts back from the menu's end."""
        await self.open_menu()
        await self.step(LAST_MENU_ROWS.index(page) - len(LAST_MENU_ROWS))
        await self.box.tap("ok")

    async def choose_setting(self, name: str) -> None:
        """From the top of the settings, with no look inside."""
        await self.step_round(SETTINGS_ROWS.index(name), len(SETTINGS_ROWS))
        await self.box.tap("ok")

    async def unlock(self) -> None:
        await self.box.tap("minus")
        await self.box.tap("plus", then=400)

    # Playing

    async def shake(self) -> None:
        """As the next player, once the box is in their hands."""
        await self.pause()
        await self.box.shake()

    def dice_shown(self) -> bytes:
        return dice_in(self.box.picture())

    async def peek(self) -> bytes:
        self.box.press("peek")
        await self.box.run(300)
        dice = self.dice_shown()
        self.on_peek()
        self.box.release("peek")
        await self.box.run(80)
        return dice

    async def admit(self) -> None:
        """Presses PEEK, and says yes to the question that names a player."""
        await self.box.run(_SLIP_MS)
        await self.box.tap("peek")
        await self.box.tap("ok")

    async def believe(self) -> bytes:
        """In Common Hand. PEEK stays held, for marking dice."""
        if self.game().bots.count(0) > 1:
            await self.admit()
        self.box.press("peek")
        await self.box.run(300)
        return self.dice_shown()

    async def enter(self, claim: int) -> None:
        await self.dial(claim)
        await self.box.tap("ok")

    async def dial(self, claim: int) -> None:
        """On the game's own screen, up to the last OK. The picker is asked for, unless a bot is next."""
        if not self._picker_comes_unasked():
            await self.box.tap("plus", then=120)
        await self._turn_to(claim, moves.CLAIM)

    def _picker_comes_unasked(self) -> bool:
        game = self.game()
        if moves.SPEAK not in game.MOVES:
            return any(game.bots[seat] for seat in game.playing()) and self._has_looked(game.turn)
        has_looked = game.looks > 0 or not game.can(moves.LOOK)
        return game.bots[game.after(game.turn)] > 0 and has_looked and not game.can(moves.REROLL)

    def _has_looked(self, seat: int) -> bool:
        return vars(self.game())["hand_looks"][seat] > 0

    async def pick(self, claim: int, kind: int = moves.CLAIM) -> None:
        """In a picker that has just come up."""
        await self._turn_to(claim, kind)
        await self.box.tap("ok")

    async def _turn_to(self, claim: int, kind: int) -> None:
        game = self.game()
        claims, first = list(game.claims(kind)), game.first_offered(kind)
        if game.picked_in_parts():
            await self._pick_parts(
                game.parts(first), game.parts(claim), [game.parts(each) for each in claims]
            )
        else:
            await self.step_round(claims.index(claim) - claims.index(first), len(claims))

    async def _pick_parts(self, shown: Parts, wanted: Parts, choices: list[Parts]) -> None:
        for dial, goal in enumerate(wanted):
            values = sorted({parts[dial] for parts in choices})
            while shown[dial] != goal:
                direction = 1 if goal > shown[dial] else -1
                await self.step(direction)
                value = values[values.index(shown[dial]) + direction]
                # The later dials stay where they are, if that makes a legal claim.
                turned = (*shown[:dial], value, *shown[dial + 1 :])
                shown = turned if turned in choices else min(each for each in choices if each[dial] == value)
            if dial + 1 < len(wanted):
                await self.box.tap("ok")
            choices = [parts for parts in choices if parts[dial] == goal]

    async def lift(self) -> None:
        if self.hood:
            self.box.open_hood()
            await self.box.run(_UNTIL_A_LIFT_MS + DRUMROLL_MS)
            self.box.close_hood()
        else:
            await self.box.tap("ok", ms=_UNTIL_A_LIFT_MS + DRUMROLL_MS)

    async def call_exact(self) -> None:
        await self.open_menu()
        if self.game().undoable:
            await self.step(1)  # past the undo
        await self.box.tap("ok")
        await self.box.run(DRUMROLL_MS)

    async def pick_seat(self, seat: int, seats: list[int], first: int) -> None:
        """In a picker that starts at nobody, where + leads to `first`."""
        forward = (seats.index(seat) - seats.index(first)) % len(seats) + 1
        backward = len(seats) + 1 - forward
        await self.step(forward if forward <= backward else -backward)

    async def name_the_loser(self, seat: int, cost: int = 1) -> None:
        """With the dice shown, or after choosing to overrule."""
        game = self.game()
        seats, _ = game.verdicts()
        result = None if game.shown else game.result
        await self.pick_seat(seat, seats, result.caller if result else game.turn)
        usual = game.usual_cost(seat, result.dice if result else game.shown)
        if cost != usual:
            await self.open_menu()
        await self.box.tap("ok")

    async def look_as(self, seat: int) -> bytes:
        """In Liar's Dice, after the look round or out of its order."""
        game = self.game()
        await self.box.run(_SLIP_MS)
        await self.box.tap("peek")
        people = [each for each in game.playing() if not game.bots[each]]
        if game.looks_go_round():
            due = game.waiting_for()
            due = game.looks_after(due) if self._has_looked(due) else due  # type: ignore[assignment]
            await self.step_round(people.index(seat) - people.index(due), len(people))
            await self.box.tap("ok")
        else:
            await self.pick_seat(seat, people, game.turn if game.turn in people else people[0])
        return await self.peek()

    async def mark(self, *places: int) -> None:
        """With the dice lit: just these, counted from 0, are to be rerolled. They may stay lit."""
        wrong = hollow_in(self.box.picture()) ^ set(places)
        if wrong:
            await self.step(1)  # to the first die
        at = 0
        for place in sorted(wrong):
            await self.step_round(place - at, self.game().DICE)
            await self.box.tap("ok")
            at = place

    async def look_round(self) -> dict[int, bytes]:
        """The box goes round once, for everyone to see their own dice. Returns what each seat saw."""
        seen: dict[int, bytes] = {}
        while (game := self.game()).looks_go_round():
            if seen or game.holder != game.starter or self._has_looked(game.starter):
                await self.box.tap("ok", then=200)
                await self.let_news_arrive()
            holder = self.game().holder
            assert holder is not None
            seen[holder] = await self.peek()
            await self.box.run(200)
            await self.let_news_arrive()
        return seen

    # From the first screen of a box with no game

    async def choose_preset(self, preset: str) -> None:
        await self.step([name for name, _, _ in games.presets()].index(preset))
        await self.box.tap("ok")

    async def start(self, preset: str, people: int) -> None:
        await self.choose_preset(preset)
        await self.step_round(people - FIRST_PEOPLE, MAX_PLAYERS)
        await self.box.shake()
        await self.pause()

    async def bring_out_free_cup(self, dice: int = _FIRST_FREE_CUP_DICE) -> None:
        await self.box.tap("minus")  # it comes after the last game
        await self.box.tap("ok")
        await self.step(dice - _FIRST_FREE_CUP_DICE)
        await self.box.tap("ok")
        await self.pause()

    async def find_hood(self) -> None:
        """Goes through the self-test, which turns the hood sensor on."""
        box = self.box
        reports = box.console.count(SELF_TEST_ENDED)
        await self.open_menu()
        await self.choose_setting("self-test")
        for button in SELF_TEST_PRESSES:
            await box.tap(button)
        box.open_hood()
        await box.run(200)
        box.close_hood()
        await box.shake()
        await box.tap("ok")  # the sound was heard
        await box.until(lambda: box.console.count(SELF_TEST_ENDED) > reports)
        await box.tap("peek")
        self.hood = box.parts.description.has_hood
