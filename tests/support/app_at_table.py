"""The app's real screens as the harness's phone, worked by touch."""

from contextlib import asynccontextmanager

from tests.companion.screens.rig import Rig

# isort: split
from companion.link import State
from companion.screens.kit import Lives, motion
from companion.screens.pages.reveal.board import BoardHand
from companion.screens.pages.table.seat import Seat
from shared_rules import moves, phrases


class AppAtTable:
    def __init__(self, table, folder, language):
        self.table, self.box, self.hands = table, table.box, table.hands
        self.rig = Rig(folder, language=language, link=table.new_phone)
        self.link = self.rig.link

    @property
    def game(self):
        return self.link.record.game

    async def quiet(self):
        """Until the box has answered all that the phone has asked."""
        await self.box.until(lambda: not self.rig.phone.stage.tasks and self.link.state is State.CONNECTED)

    async def tap(self, *names):
        for name in names:
            await self.rig.tap(name)
            await self.quiet()

    async def tap_and_agree(self, *names):
        """For what the box asks its holder about, if dice may have been seen."""
        await self.rig.tap(*names)
        await self.box.until(lambda: self.link.status.asking or not self.rig.phone.stage.tasks)
        if self.link.status.asking:
            assert self.rig.phone.stage.say("asking") in self.rig.texts()
            await self.hands.confirm()

    async def move(self, action):
        """Do something that must make a move, and compare box, link and screen afterwards."""
        before = self.game.count
        await self.hands.pause()
        result = await action
        await self.box.until(lambda: self.game.count > before)
        await self.quiet()
        self.agree()
        return result

    async def claim(self, claim):
        """By the fewest touches that the picker allows."""
        rig = self.rig
        await rig.enter()
        while f"claim-{claim}" not in rig.offers():
            await rig.tap(self._step_towards(claim))
        await self.move(rig.tap(f"claim-{claim}"))
        assert self.game.standing == claim

    def _step_towards(self, claim):
        offers = self.rig.offers()
        # A group of hands is named after its claim with the later parts left at 0.
        for unit in (100, 10):
            if (group := f"hand-{claim - claim % unit}") in offers:
                return group
        count, _ = self.game.parts(claim)
        if f"count-{count}" in offers:
            return f"count-{count}"
        shown = [int(name[6:]) for name in offers if name.startswith("count-") and name[6:].isdigit()]
        return "count-more" if count > max(shown) else "count-less"

    async def end_round(self, key):
        """Lift, call exact or give up, watch the reveal, and get the box past its own."""
        await self.move(self.rig.hold(key))
        assert self.rig.page == "RevealPage"
        game, say = self.game, self.rig.phone.stage.say
        result = game.result
        assert moves.name(result.kind) == key
        assert result.dice == self.table.inside.revealed_dice()
        motion.advance(result.dice_ms() / 1000 + 0.1)
        assert phrases.outcome(game, result, phrases.name(game, result.seat, say), say) in self.rig.texts()
        await self.box.run(4000)
        self.rig.phone.settle()
        if not game.over:
            await self.rig.tap("go-on")
            self.agree()
        return result

    async def show(self):
        """Lift a spoken claim. Returns the dice on the screen, which are the box's."""
        await self.move(self.rig.tap("more", "show") if self.game.standing else self.rig.hold("lift"))
        assert self.rig.page == "ShownPage"
        shown = sorted(face for hand in self.rig.widgets(BoardHand) for face in hand.dice[: hand.turned])
        assert shown == sorted(filter(None, self.game.shown))
        return bytes(shown)

    def agree(self):
        game, rig = self.game, self.rig
        self.table.check_phones_agree()
        if rig.page != "TablePage":
            return
        say = rig.phone.stage.say
        assert len(rig.widgets(Seat)) == len(game.order)
        for number in game.order:
            seat = rig.find(f"seat-{number}")
            pips = [each.lives for each in seat.walk(restrict=True) if isinstance(each, Lives)]
            assert pips == ([game.lives[number]] if number in game.playing() else [])
            assert game.can(moves.READY) or seat.lit == (number == game.turn)
        if game.standing:
            assert say("says", phrases.name(game, game.claimer, say)) in rig.texts()
            assert game.describe(game.standing, say) in rig.texts()


@asynccontextmanager
async def open_app(table, folder, language="en"):
    """The app is launched, and gets as far as being connected. A code is confirmed on the box."""
    app = AppAtTable(table, folder, language)
    try:
        await table.box.until(lambda: app.link.state in (State.PAIRING, State.CONNECTED), 30_000)
        if app.link.code:
            assert app.link.code == "".join(text for text in app.rig.texts() if text.isdigit())
        await table.connect(app.link)
        await app.quiet()
        yield app
    finally:
        await app.rig.phone.hosting.close()
        await table.put_phones_away()
        app.rig.close()
