"""Whole games under random buttons, shakes, hood, sleep, resets, stalls, three phones and every fault."""

import asyncio
import functools
import random
import struct
import zlib
from collections import defaultdict
from contextlib import suppress

import pytest

from companion.link import State
from device.firmware.board.boards import BOARDS
from device.simulator import motion
from device.simulator.harness import EASY, NAMES, PERSON, SHARP, Screen, new_flash
from device.simulator.harness.hands import DRUMROLL_MS
from device.simulator.parts import Parts
from device.simulator.radio.nimble import BUFFERS
from device.tools.bench.past_games import usual_games
from device.tools.bench.seating import LONG_NAMES
from shared_rules import games, moves, record, wire
from shared_rules.game_setup import Setup
from shared_rules.refusal import Refused
from tests.support import faults
from tests.support.boxes import new_table, rightful_looker
from tests.support.planting import planted
from tests.support.room import Shelf

BUTTONS = ("minus", "plus", "ok", "peek")
GAMES_A_BOX = 5
PAST_GAMES = 800


@functools.cache
def archive_volumes():
    volumes = defaultdict(bytes)
    for number, game in enumerate(usual_games(PAST_GAMES), 1):
        listing = struct.pack(wire.LISTING_FORMAT, number, record.id_of(game), len(game), zlib.crc32(game))
        header = b"\xb1\x01" + listing
        volumes[f"/data/past/{number // 32}"] += header + struct.pack("<I", zlib.crc32(header)) + game
    return volumes


def any_setup(source):
    game = source.choice(games.GAMES)
    players = source.choice([2, 2, 3, 3, 4, 10])
    rules = {option.name: source.choice(option.choices) for option in games.load(game).all_options()}
    rules[games.load(game).LIVES] = 1 if players > 3 else 2
    others = [source.choice([PERSON] * 4 + [EASY, SHARP]) for _ in range(players - 1)]
    names = source.choice([NAMES, LONG_NAMES])
    return Setup(game, list(names[:players]), rules, bots=bytes([PERSON, *others]))


class Chaos:
    def __init__(self, table, seed):
        self.table, self.box, self.inside = table, table.box, table.inside
        self.source = random.Random(seed)
        self.known = {}  # the longest record seen, by game id
        self.stalled_until = 0
        self.last_record = self.last_cup = None

    async def trouble(self):
        source, box = self.source, self.box
        if source.random() < 0.25:
            self.stalled_until = box.ms + 2500
            box.stall(source.choice([150, 900, 2000]), source.randrange(40), blocking=source.random() < 0.3)
        weights = {
            self.tap_a_button: 14,
            self.progress: 13,
            self.command: 8,
            self.hold_peek: 5,
            self.shake: 5,
            self.table.hands.open_menu: 3,
            self.raise_the_hood: 3,
            self.drop_a_link: 2,
            self.change_the_buffers: 2,
            self.fail_the_bus: 2,
            self.cut_the_power: 1,
            self.fall_asleep: 0.3,
        }
        [mishap] = source.choices(list(weights), list(weights.values()))
        await mishap()
        await self.revive()

    async def tap_a_button(self):
        button = self.source.choice(BUTTONS)
        soonest = 90 if button == "peek" else 30  # a peek has 90 ms to go dark
        held = self.source.choice([5, 80, 80, 600, 1700])
        await self.box.tap(button, ms=held, then=self.source.choice([soonest, 800]))

    async def hold_peek(self):
        self.box.press("peek")
        await self.box.run(150)

    async def shake(self):
        await self.box.move(self.source.choice([motion.shake(), motion.shake(1500, 4), motion.slam()]), 300)

    async def raise_the_hood(self):
        self.box.open_hood()
        await self.box.run(self.source.choice([100, 600, 1500]))  # the sensor itself takes up to 50 ms
        self.check()
        self.box.close_hood()

    async def drop_a_link(self):
        self.source.choice(self.table.handsets).phone.drop(after_writes=self.source.randrange(2))

    async def change_the_buffers(self):
        self.box.radio.buffers = self.source.choice([0, 1, BUFFERS, BUFFERS])

    async def fail_the_bus(self):
        part = self.source.choice(["display", "accelerometer", None])
        self.box.bus.fail(self.source.choice([1, 2, 5]), part)
        await self.box.run(200)

    async def cut_the_power(self):
        if self.source.random() < 0.5:
            self.box.flash.cut_at(self.source.randrange(6), torn=True)
        else:
            self.box.reset()

    async def fall_asleep(self):
        self.inside.feel_long_unused()
        await self.box.run(1500)

    async def revive(self):
        box = self.box
        for _ in range(5):
            await box.run(20)
            if self.inside.booted():
                return
            box.release()
            if box.state == "repl":
                box.reset()
            box.power_on()
            await box.tap("ok", then=900)
        raise AssertionError(f"the box is {box.state}\n{box.console}")

    async def command(self, kind=None):
        """The same move from every connected phone at once, over a link that may drop."""
        source, before = self.source, self.table.inside.record()
        game = before.game
        in_a_round = [moves.CLAIM, moves.CLAIM, moves.SPEAK, moves.LIFT, moves.SHOW]
        likely = in_a_round if game.under_way() else [moves.GIVE_LIFE, moves.RESEAT, moves.VERDICT]
        kind = kind or source.choice([*likely, moves.TAKE_BACK] * 6 + list(moves.ALL))
        seat = game.turn if source.random() < 0.7 else source.randrange(len(game.names))
        if moves.class_of(kind) == moves.AT_ANY_TIME and game.under_way():
            kind = moves.LATER  # voiding a round would wait for a press on the box
        later = moves.make(moves.SIT_OUT, seat)
        argument = {moves.REROLL: 1, moves.RESEAT: 0, moves.VERDICT: 1, moves.LATER: later}.get(kind, b"")
        if kind in moves.CLAIMS:
            argument = source.choice(list(game.claims(kind))[:3] or [1])
        move = moves.make(kind, seat, argument)
        level = [each for each in self.table.handsets if each.record and each.record.packed == before.packed]

        async def send(link):
            with suppress(Refused):
                await link.move(move)

        if level and source.random() < 0.2:
            level[0].phone.drop(after_writes=1)
        await self.box.air.complete(asyncio.gather(*(send(each) for each in level)), 60_000)
        await self.revive()
        await self.box.run(100)
        await self.revive()
        after = self.table.inside.record()
        if after.setup.id == before.setup.id and not game.bots[seat]:
            assert after.moves[len(before.moves) :].count(move) <= 1, "a move was made twice"

    async def progress(self):
        """A step towards the end of the game with the box's own controls, from wherever it is."""
        table, box, inside = self.table, self.box, self.inside
        box.release()
        await box.run(750)
        if not inside.booted():
            return
        screen = inside.screen()
        if screen in (Screen.QUESTION, Screen.ASK_CLAIM, Screen.SELF_TEST, Screen.DRUMROLL):
            await box.tap("ok", then=DRUMROLL_MS)
        elif screen is Screen.LOCK:
            await table.hands.unlock()
        elif screen is Screen.WHO_LOOKS:
            await box.tap("peek")
        elif screen is Screen.OVERRULE or (screen is Screen.GAME and table.game.shown):
            await box.tap("plus")
            await box.tap("ok")
        elif screen not in (Screen.GAME, Screen.FREE_CUP, Screen.MENU):
            await box.tap("peek")
        elif screen is Screen.GAME and inside.picker_is_up() and not table.game.can(moves.LIFT):
            await box.tap("ok")
        elif screen is Screen.GAME and inside.a_bot_is_about_to_move():
            await box.run(3000)
        else:
            if screen is not Screen.MENU:
                await table.hands.open_menu()
            with suppress(RuntimeError, ValueError):  # a bot or a power cut may close the menu
                await self.progress_by_the_menu()

    async def progress_by_the_menu(self):
        rows = self.inside.menu_rows()
        for row in ("put-away", "lift", "ready", "claim", "roll"):
            if row in rows:
                await self.table.hands.choose(row)
                await self.box.run(DRUMROLL_MS if row == "lift" else 0)
                return
        await self.box.tap("peek")
        await self.box.tap("ok", then=3000)

    def check(self):
        inside = self.inside
        if not inside.booted():
            return
        self.table.check_health()
        assert not inside.misses_its_accelerometer(), "a slow step was taken for a missing sensor"
        now, cup = inside.record(), inside.cup()
        assert now.packed.startswith(self.known.get(now.setup.id, b"")), "a move was lost or changed"
        self.known[now.setup.id] = bytes(now.packed)
        if self.last_record == now.packed:
            assert cup == self.last_cup, "the dice changed with no move"
        self.last_record, self.last_cup = now.packed, cup
        # What the players did in a stall is yet to show.
        if self.box.ms >= self.stalled_until:
            self.check_the_screen(now)

    def check_the_screen(self, now):
        inside, wiring = self.inside, self.box.wiring
        shown = self.table.hands.dice_shown()
        if not shown or not now.game.under_way() or now.game.shown or inside.free_cup_is_out():
            return
        if inside.picture_is_out_of_date():
            return  # the bus failed to deliver it, and it is on its way
        seat = rightful_looker(now, len(now.moves))
        assert seat is not None, "dice outside a peek"
        assert "peek" in wiring.held or inside.is_marking()
        assert not (wiring.hood_open and self.box.parts.hood and inside.hood_sensor_is_on())
        hand = inside.hand(seat)
        assert all(shown.count(face) <= hand.count(face) for face in shown), (shown, hand)

    async def calm(self):
        box = self.box
        box.release()
        box.flash.cut_at(10**9)
        box.radio.buffers = BUFFERS
        box.chip.stall = None
        await self.revive()

    async def play(self):
        table, box = self.table, self.box
        setup, old = any_setup(self.source), self.inside.game_id()
        for _ in range(2):  # the last game may have left the link primed to drop
            if self.inside.game_id() == old:
                with suppress(Refused):
                    await box.air.complete(table.link.start(setup), 60_000)
                await table.in_step()
        assert self.inside.game_id() != old
        for _ in range(50):
            await self.trouble()
            self.check()
        await self.calm()
        for _ in range(600):
            if table.game.over and table.inside.screen() == Screen.GAME:
                break
            await self.progress()
            await self.revive()
            self.check()
        else:
            raise AssertionError(
                f"a dead end at {table.inside.screen()} after {table.played()[-8:]}, {table.game.lives}"
            )
        for handset in table.handsets:
            if not self.inside.trusted_keys():  # the buttons found "Forget all phones"
                key = handset.keys.get(handset.keys.boxes()[0])
                self.inside.trust_only(key)
            if handset.state is State.SEARCHING and handset.box:
                handset.choose(handset.box)
        await table.in_step()


@pytest.mark.seeds(4, long=1000 // GAMES_A_BOX)
async def test_games_survive_chaos(seed):
    board = list(BOARDS)[seed % len(BOARDS)]
    parts = Parts("mpu6050" if seed % 2 else "lis3dh", "sh1106" if seed % 3 == 1 else "ssd1306", board=board)
    # The first phone catches up on a long past meanwhile.
    flash = new_flash(parts).install(archive_volumes()) if seed % 4 == 0 else None
    shelf = Shelf()
    async with new_table(flash, parts=parts, seed=seed) as table:
        await table.phone(shelf)
        for android in (False, True):
            await table.phone(android=android)
        table.switch_hood_sensor(seed % 4 < 3)
        chaos = Chaos(table, seed)
        for _ in range(GAMES_A_BOX):
            await chaos.play()
        assert len(shelf) > (2 * GAMES_A_BOX if flash else 0)


async def test_a_planted_double_move_is_caught():
    flash = planted(faults.takes_a_repeated_move_for_the_next)
    async with new_table(flash) as table:
        await table.phone()
        await table.phone()
        await table.start()
        with pytest.raises(AssertionError, match="made twice"):
            await Chaos(table, 0).command(moves.GIVE_LIFE)
