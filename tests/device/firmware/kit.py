"""A table with the real firmware on it, and a look inside the box to check it by."""

import functools

from companion.link import State
from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.simulator.harness.hands import Hands, dice_in
from device.simulator.harness.handset import Handset, install
from device.simulator.harness.players import Players
from device.simulator.parts import Parts
from device.tools import bundle
from device.tools.commands import demo
from shared_rules import moves, record
from shared_rules.game_setup import Setup

NAMES = list(demo.NAMES)
REFERENCE = Parts()
LIVES = {"mia": "lives", "liars-dice": "dice", "common-hand": "chips"}


@functools.cache
def _installed(parts):
    return install(Flash(size=1024 * 1024), parts)


def small_flash(parts=REFERENCE):
    return _installed(parts).copy()


def planted(module, good, bad):
    """A flash whose firmware has a fault put into it, to see that a test would notice."""
    sources = bundle.sources()
    assert sources[module].count(good) == 1
    sources[module] = sources[module].replace(good, bad)
    files = bundle.files_from(sources) | {"board": bundle.board_file()}
    return Flash(size=1024 * 1024).install(files)


class Table:
    def __init__(self, folder, flash=None, parts=REFERENCE, **options):
        self.folder = folder
        self.box = VirtualBox(flash or small_flash(parts), parts=parts, **options)
        self.hands = Hands(self.box, lambda: self.game)
        self.handsets = []

    async def __aenter__(self):
        await self.box.run(500)
        return self

    async def __aexit__(self, *_):
        for handset in self.handsets:
            await handset.close()
        self.box.close()

    def inside(self, expression):
        return self.box.evaluate("start.box." + expression)

    def packed(self):
        serial = self.inside("referee.journal.serial")
        packed = b""
        while serial and (part := self.inside(f"referee.journal.read({serial}, {len(packed)}, 128)")):
            packed += part
        return packed

    def record(self):
        return record.unpack(self.packed())

    @property
    def game(self):
        return self.record().game

    def told(self):
        return [moves.name(move[0]) for move in self.record().moves]

    def cup(self):
        return self.inside("referee.cup.hand([255], 0)")

    def shown(self):
        return dice_in(self.box.picture())

    def screen(self):
        return self.box.evaluate("type(start.box.screen).__name__")

    def notice(self):
        return self.inside("notice")

    @property
    def link(self):
        return self.handsets[0].link

    async def phone(self, history=None, android=False):
        self.handsets.append(Handset(self.box, self.folder / "keys.json", history, android))
        await self.handsets[-1].connect()
        return self.handsets[-1]

    async def start(self, game="mia", players=3, lives=None, bots=b"", hood=False, names=NAMES, **rules):
        """From a phone, with the first seat to start."""
        if not self.handsets:
            await self.phone()
        if hood:
            self.inside("settings.set(4, 1)")
            self.hands.hood = True
        rules = {name.replace("_", "-"): value for name, value in rules.items()}
        if lives:
            rules[LIVES[game]] = lives
        await self.box.air.complete(self.link.start(Setup(game, names[:players], rules, 0, bytes(bots))))
        await self.hands.pause()

    async def send(self, do, seat=0, argument=b""):
        await self.box.air.complete(self.link.move(moves.make(do, seat, argument)))
        await self.hands.pause()

    async def roll(self, *dice):
        self.box.random.script(bytes(die - 1 for die in dice))
        await self.box.shake(then=750)

    async def claim(self, claim):
        await self.hands.pick(claim)
        await self.hands.pause()

    async def choose(self, *choices):
        """Rows of the menus, by what they stand for. Opens the menu if none is open."""
        if self.screen() != "Menu":
            await self.box.tap("minus", "plus")
        for choice in choices:
            rows = self.rows()
            await self.hands.step(rows.index(choice) - self.inside("screen.at"), len(rows))
            await self.box.tap("ok")

    def rows(self):
        return self.box.evaluate("[None if callable(row[2]) else row[2] for row in start.box.screen.rows]")

    def players(self, seed=0):
        if not self.handsets:
            return Players(self.hands, self.record, seed)
        return Players(self.hands, lambda: self.link.record, seed, self.link)

    async def unlock(self):
        await self.box.tap("minus")
        await self.box.tap("plus", then=400)

    async def reboot(self):
        self.box.cut_power()
        await self.box.run(50)
        self.box.power_on()
        await self.box.run(600)

    async def in_step(self):
        """Every phone holds the box's record, and reads the same table from it."""

        def level():
            packed = self.packed()
            links = [handset.link for handset in self.handsets]
            return all(
                link.state is State.CONNECTED and link.record and link.record.packed == packed
                for link in links
            )

        for _ in range(200):
            if level():
                break
            await self.box.run(300)
        assert level(), [(handset.link.state, handset.link.problem) for handset in self.handsets]
        fields = ("lives", "turn", "standing", "winner", "order", "count")
        inside = self.box.evaluate(f"[getattr(start.box.referee.game, name) for name in {fields}]")
        for handset in self.handsets:
            assert [getattr(handset.link.record.game, name) for name in fields] == inside

    def healthy(self):
        assert "Crashed" not in self.box.console, self.box.console[-300:]
        assert "Traceback" not in self.box.console
        assert not self.box.chip.warnings
        assert not self.box.random.without_radio


def rightful_looker(record, count):
    """The seat that may have dice on the screen after that many moves: every move but a look ends a peek."""
    last = record.moves[count - 1] if count else b"\xff"
    return last[1] if last[0] in (moves.LOOK, moves.BELIEVE) and not record.game.bots[last[1]] else None
