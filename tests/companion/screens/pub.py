"""The real screens, link, radio stack and firmware together, with a player's hands on both."""

from contextlib import asynccontextmanager

from tests.companion.screens.rig import Rig

# isort: split
from companion.link import State
from companion.screens.kit import Lives
from companion.screens.pages.table.felt import Seat
from device.simulator.harness.hands import Hands
from device.simulator.harness.handset import Handset
from shared_rules import moves, telling

STATE = "(lambda game: (game.count, game.lives, game.order, game.turn, game.standing, game.winner))"


class Pub:
    def __init__(self, box, folder, language):
        self.box = box
        self.rig = Rig(folder, language=language, link=self._link(folder))
        self.link = self.rig.link
        self.hands = Hands(box, lambda: self.game)

    def _link(self, folder):
        def make(history):
            self.handset = Handset(self.box, folder / "keys.json", history)
            return self.handset.link

        return make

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
        while f"claim-{claim}" not in rig.offers():
            steps = (f"hand-{claim // 100 * 100}", f"hand-{claim // 10 * 10}")
            [step] = [name for name in steps if name in rig.offers()][:1] or [self._count_towards(claim)]
            await rig.tap(step)
        await self.move(rig.tap(f"claim-{claim}"))
        assert self.game.standing == claim

    def _count_towards(self, claim):
        shown = next(int(name[6:]) for name in self.rig.offers() if name.startswith("claim-"))
        return "count-more" if claim > shown else "count-less"

    async def end_round(self, key):
        """Lift, call exact or give up, watch the reveal, and get the box past its own."""
        await self.move(self.rig.hold(key))
        assert self.rig.page == "RevealPage"
        game, say = self.game, self.rig.phone.stage.say
        result = game.result
        assert moves.name(result.kind) == key
        assert result.dice == self.box.evaluate("start.box.referee.game.result.dice")
        assert telling.outcome(game, result, telling.name(game, result.seat, say), say) in self.rig.texts()
        await self.box.run(4000)
        self.rig.phone.settle()
        if game.winner is None:
            await self.rig.tap("go-on")
            self.agree()
        return result

    def agree(self):
        game, rig = self.game, self.rig
        on_phone = (game.count, game.lives, game.order, game.turn, game.standing, game.winner)
        assert self.box.evaluate(STATE + "(start.box.referee.game)") == on_phone
        if rig.page != "TablePage":
            return
        seats, say = rig.widgets(Seat), rig.phone.stage.say
        assert [seat.name for seat in seats] == [f"seat-{seat}" for seat in game.order]
        for number, seat in zip(game.order, seats, strict=True):
            pips = [each.lives for each in seat.walk(restrict=True) if isinstance(each, Lives)]
            assert pips == ([game.lives[number]] if number in game.playing() else [])
            assert game.can(moves.READY) or seat.lit == (number == game.turn)
        if game.standing:
            assert say("says", telling.name(game, game.claimer, say)) in rig.texts()
            assert game.tell(game.standing, say) in rig.texts()


@asynccontextmanager
async def open_app(box, folder, language="en"):
    """The app is launched, and gets as far as being connected. A code is confirmed on the box."""
    pub = Pub(box, folder, language)
    try:
        await box.until(lambda: pub.link.state in (State.PAIRING, State.CONNECTED), 30_000)
        if pub.link.code:
            assert pub.link.code == "".join(text for text in pub.rig.texts() if text.isdigit())
        await pub.handset.connect()
        await pub.quiet()
        yield pub
    finally:
        await pub.handset.close()
        pub.rig.close()
