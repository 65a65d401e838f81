"""Whole games under random buttons, shakes, hood, sleep, resets, stalls, three phones and every fault."""

import asyncio
import random
from contextlib import suppress

import pytest

from companion.link import State
from device.simulator import motion
from device.simulator.board.oled import picture_of
from device.simulator.harness.hands import dice_in
from device.simulator.parts import Parts
from shared_rules import games, moves
from shared_rules.game_setup import Setup
from shared_rules.refusal import Refused
from tests.device.firmware.kit import NAMES, Table, planted, rightful_looker

BUTTONS = ("minus", "plus", "ok", "peek")
GAMES_A_BOX = 5


def any_setup(source):
    game, players = source.choice(games.GAMES), source.choice([2, 2, 3, 3, 4, 10])
    rules = {option.name: source.choice(option.choices) for option in games.load(game).all_options()}
    rules[games.load(game).LIVES] = 1 if players > 3 else 2
    bots = bytes(source.choice([0, 0, 0, 0, 1, 3]) * bool(seat) for seat in range(players))
    return Setup(game, NAMES[:players], rules, bots=bots)


class Chaos:
    def __init__(self, table, seed):
        self.table, self.box, self.source = table, table.box, random.Random(seed)
        self.known = {}  # the longest record seen, by game id
        self.stalled_until = 0
        self.dice = None  # as they were, with the record at that time

    async def trouble(self):
        source, box = self.source, self.box
        radio = source.choice(self.table.handsets).radio
        if source.random() < 0.25:
            self.stalled_until = box.ms + 2500
            box.stall(source.choice([150, 900, 2000]), source.randrange(40), blocking=source.random() < 0.3)
        choice = source.choices(range(12), [14, 5, 5, 3, 3, 8, 2, 2, 2, 1, 1, 12])[0]
        if choice == 0:
            button = source.choice(BUTTONS)
            await box.tap(
                button,
                ms=source.choice([5, 80, 80, 600, 1700]),
                then=source.choice([90 if button == "peek" else 30, 800]),  # a peek has 90 ms to go dark
            )
        elif choice == 1:
            box.press("peek")
            await box.run(150)
        elif choice == 2:
            await box.move(source.choice([motion.shake(), motion.shake(1500, 4), motion.slam()]), 300)
        elif choice == 3:
            await box.tap("minus", "plus")
        elif choice == 4:
            box.open_hood()
            await box.run(source.choice([100, 600, 1500]))  # the sensor itself takes up to 50 ms
            self.check()
            box.close_hood()
        elif choice == 5:
            await self.command()
        elif choice == 6:
            radio.drop(source.randrange(2))
        elif choice == 7:
            box.radio.buffers = source.choice([0, 1, 12, 12])
        elif choice == 8:
            box.bus.fail(source.choice([1, 2, 5]), source.choice(["display", "accelerometer", None]))
            await box.run(200)
        elif choice == 9:
            box.flash.cut_at(source.randrange(6), torn=True) if source.random() < 0.5 else box.reset()
        elif choice == 10 and source.random() < 0.3:
            box.evaluate("setattr(start.box.power, 'used_at', -1_000_000)")
            await box.run(1500)
        else:
            await self.progress()
        await self.revive()

    async def revive(self):
        box = self.box
        for _ in range(5):
            await box.run(20)
            if box.state == "running" and box.evaluate("start.box is not None"):
                return
            box.release()
            box.reset() if box.state == "repl" else box.power_on()
            await box.tap("ok", then=900)
        raise AssertionError(f"the box is {box.state}\n{box.console}")

    async def command(self, do=None):
        """The same move from every connected phone at once, over a link that may drop."""
        source, before = self.source, self.table.record()
        game = before.game
        likely = (
            [moves.CLAIM, moves.CLAIM, moves.LIFT] if game.under_way() else [moves.GIVE_LIFE, moves.RESEAT]
        )
        do = do or source.choice(likely * 7 + list(moves.ALL))
        seat = game.turn if source.random() < 0.7 else source.randrange(len(game.names))
        argument = {moves.REROLL: 1, moves.RESEAT: 0}.get(do, b"")
        if do in moves.CLAIMS:
            argument = source.choice(list(game.claims(do))[:3] or [1])
        move = moves.make(do, seat, argument)
        level = [
            each
            for each in self.table.handsets
            if each.link.record and each.link.record.packed == before.packed
        ]

        async def send(link):
            with suppress(Refused):
                await link.move(move)

        if level and source.random() < 0.2:
            level[0].radio.drop(after_writes=1)
        await self.box.air.complete(asyncio.gather(*(send(each.link) for each in level)), 60_000)
        await self.revive()
        await self.box.run(100)
        await self.revive()
        after = self.table.record()
        if after.setup.id == before.setup.id and not game.bots[seat]:
            assert after.moves[len(before.moves) :].count(move) <= 1, "a move was made twice"

    async def progress(self):
        """A step towards the end of the game with the box's own controls, from wherever it is."""
        table, box = self.table, self.box
        box.release()
        await box.run(750)
        if box.state != "running" or not box.evaluate("start.box is not None"):
            return
        screen = table.screen()
        if screen in ("Question", "AskClaim", "SelfTest", "Drumroll"):
            await box.tap("ok", then=1100)
        elif screen == "Lock":
            await table.unlock()
        elif screen not in ("GameTurn", "FreeCup", "Menu"):
            await box.tap("peek")
        elif (
            screen == "GameTurn"
            and table.inside("turn.picker is not None")
            and not table.game.can(moves.LIFT)
        ):
            await box.tap("ok")
        elif (
            screen == "GameTurn"
            and table.inside("turn.bots_turn()")
            and not table.inside("turn.holds_up_bots()")
        ):
            await box.run(3000)
        else:
            if screen != "Menu":
                await box.tap("minus", "plus")
            with suppress(RuntimeError, ValueError):  # a bot or a power cut may close the menu
                rows = table.rows()
                wanted = ("put-away", moves.LIFT, moves.READY, moves.CLAIM, moves.ROLL)
                choice = next((row for row in wanted if row in rows), None)
                if choice is None:
                    await box.tap("peek")
                    await box.tap("ok", then=3000)
                else:
                    await table.choose(choice)
                    await box.run(1100 * (choice == moves.LIFT))

    def check(self):
        table, box = self.table, self.box
        if box.state != "running" or not box.evaluate("start.box is not None"):
            return
        table.healthy()
        assert not table.inside("motion.missing"), "a slow step was taken for a missing sensor"
        now, cup = table.record(), table.cup()
        assert now.packed.startswith(self.known.get(now.setup.id, b"")), "a move was lost or changed"
        self.known[now.setup.id] = bytes(now.packed)
        if self.dice and self.dice[0] == now.packed:
            assert cup == self.dice[1], "the dice changed with no move"
        self.dice = now.packed, cup
        if box.ms < self.stalled_until:
            return  # what the players did in a stall is yet to show
        shown, game = dice_in(picture_of(box.frame())), now.game
        # A picture that the bus failed to deliver is on its way.
        if shown and game.under_way() and not table.inside("free_cup is not None or start.box.dirty"):
            seat = rightful_looker(now, len(now.moves))
            assert seat is not None, "dice outside a peek"
            assert "peek" in box.wiring.held or game.can(moves.REROLL)
            assert not (box.wiring.hood_open and table.inside("settings.values[4]"))
            hand = table.inside(f"referee.cup.hand({game.hands()}, {seat * game.OWN_HANDS})")
            assert all(shown.count(face) <= hand.count(face) for face in shown), (shown, hand)

    async def calm(self):
        box = self.box
        box.release()
        box.flash.cut_at(10**9)
        box.radio.buffers = 12
        box.chip.stall = None
        await self.revive()

    async def play(self):
        table, box = self.table, self.box
        setup, old = any_setup(self.source), table.inside("referee.id")
        for _ in range(2):  # the last game may have left the link primed to drop
            if table.inside("referee.id") == old:
                with suppress(Refused):
                    await box.air.complete(table.link.start(setup), 60_000)
                await table.in_step()
        assert table.inside("referee.id") != old
        for _ in range(50):
            await self.trouble()
            self.check()
        await self.calm()
        for _ in range(600):
            if table.game.over and table.screen() == "GameTurn":
                break
            await self.progress()
            await self.revive()
            self.check()
        else:
            raise AssertionError(f"a dead end at {table.screen()} after {table.told()[-8:]}")
        for handset in table.handsets:
            if not table.inside("settings.keys"):  # the buttons found "Forget all phones"
                key = handset.link.keys.get(handset.link.keys.boxes()[0])
                table.inside(f"settings.trust([{key!r}])")
            if handset.link.state is State.SEARCHING and handset.link.box:
                handset.link.choose(handset.link.box)
        await table.in_step()


async def evening(folder, seed):
    parts = Parts(["lis3dh", "mpu6050"][seed % 2], ["ssd1306", "sh1106"][seed % 3 == 1])
    async with Table(folder, None, parts, seed=seed) as table:
        for android in (False, False, True):
            await table.phone(android=android)
        table.inside(f"settings.set(4, {int(seed % 4 < 3)})")
        chaos = Chaos(table, seed)
        for _ in range(GAMES_A_BOX):
            await chaos.play()


@pytest.mark.seeds(4, long=1000 // GAMES_A_BOX)
async def test_games_survive_chaos(tmp_path, seed):
    await evening(tmp_path, seed)


async def test_a_planted_double_move_is_caught(tmp_path):
    flash = planted("device.firmware.link.phone", " or body[4] | body[5] << 8 != game.count", "")
    async with Table(tmp_path, flash) as table:
        await table.phone()
        await table.phone()
        await table.start()
        with pytest.raises(AssertionError, match="made twice"):
            await Chaos(table, 0).command(moves.GIVE_LIFE)
