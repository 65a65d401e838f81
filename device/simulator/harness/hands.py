"""Makes moves on the virtual box as a player does: by shakes, buttons and the hood, and by looking."""

from collections.abc import Callable

from PIL import Image

from device.simulator.box import VirtualBox
from shared_rules import moves
from shared_rules.table import Table

_PIP_PLACES = [(5 + 6 * column, 5 + 6 * row) for row in range(3) for column in range(3)]


def dice_in(picture: Image.Image) -> bytes:
    """The dice of a peek, read by their pips and sorted."""
    grey = picture.convert("L")
    found = []
    for y in range(12, 20):
        row = bytes(int(level > 127) for level in grey.crop((0, y, 128, y + 1)).tobytes())
        for x in range(107):
            if row[x : x + 22] == b"\0\0" + b"\1" * 18 + b"\0\0":
                die = bytes(int(level > 127) for level in grey.crop((x, y, x + 22, y + 22)).tobytes())
                if all(die[44:440:22]) and all(die[65:440:22]):
                    ground = die[22 * 8 + 2]  # dark on a die that is marked for a reroll
                    found.append(sum(die[22 * down + across] != ground for across, down in _PIP_PLACES))
    return bytes(sorted(found))


class Hands:
    """`game` gives the public state, which a player would read off the screen."""

    def __init__(self, box: VirtualBox, game: Callable[[], Table], hood: bool = False) -> None:
        self.box, self.game, self.hood = box, game, hood
        self.on_peek: Callable[[], object] = lambda: None

    async def pause(self) -> None:
        """The moment in which the box changes hands, and ignores its buttons."""
        await self.box.run(800)

    async def let_news_arrive(self) -> None:
        """Players who read the game off a phone wait for it to be up to date."""
        await self.box.until(
            lambda: not any(link.notifications for link in self.box.radio.connections.values())
        )

    async def step(self, steps: int, of: int = 0) -> None:
        """Round a list of `of` entries, the short way."""
        if of and steps % of > of // 2:
            steps = steps % of - of
        elif of:
            steps %= of
        for _ in range(abs(steps)):
            await self.box.tap("plus" if steps > 0 else "minus", ms=50, then=60)

    async def choose(self, *rows: int) -> None:
        """In a menu, then in the one that it opens. The last row is -1."""
        for row in rows:
            await self.step(row)
            await self.box.tap("ok")

    async def menu(self, *rows: int) -> None:
        await self.box.tap("minus", "plus")
        await self.choose(*rows)

    async def peek(self) -> bytes:
        self.box.press("peek")
        await self.box.run(300)
        dice = dice_in(self.box.picture())
        self.on_peek()
        self.box.release("peek")
        await self.box.run(80)
        return dice

    async def pick(self, claim: int, do: int = moves.CLAIM) -> None:
        """From where a picker starts, to OK."""
        game = self.game()
        claims = list(game.claims(do))
        if game.OWN_HANDS and claim % 10:
            counts = sorted({bid // 10 for bid in claims})
            face, at, goal = claims[0] % 10, counts.index(claims[0] // 10), counts.index(claim // 10)
            for count in counts[at + 1 : goal + 1] or counts[goal:at][::-1]:
                await self.step(1 if goal > at else -1)
                faces = [bid % 10 for bid in claims if bid // 10 == count]
                face = face if face in faces else min(faces)
            await self.box.tap("ok")
            claims = sorted(bid for bid in claims if bid // 10 == claim // 10)
            await self.step(claims.index(claim) - claims.index(claim // 10 * 10 + face))
        else:
            await self.step(claims.index(claim), len(claims))
        await self.box.tap("ok")

    async def lift(self) -> None:
        if self.hood:
            self.box.open_hood()
            await self.box.run(1500)
            self.box.close_hood()
        else:
            await self.box.tap("ok", ms=1700)

    async def mark(self, marks: int) -> None:
        """Common Hand's dice to reroll, or none to keep all."""
        at = 0
        for place in [place for place in range(5) if marks >> place & 1] or [5]:
            await self.step(place - at, 6)
            await self.box.tap("ok")
            at = place

    async def look_round(self) -> dict[int, bytes]:
        """Liar's Dice: the box goes round once. Returns what each seat saw."""
        seen = {}
        while getattr(self.game(), "look_round", False):
            await self.box.tap("plus", then=200)
            await self.let_news_arrive()
            game = self.game()
            assert game.holder is not None
            seen[game.holder] = await self.peek()
            await self.box.tap("ok")
            await self.pause()
        return seen

    async def start(self, preset: int, people: int, bots: int = 0) -> None:
        """From the first screen of a box with no game."""
        await self.choose(preset)
        await self.step(people - 4, 10)
        if bots:
            await self.box.tap("ok")
            await self.step(bots - 2 * (people == 1))
        await self.box.shake()
        await self.pause()

    async def find_hood(self) -> None:
        """With no game on the box, goes through the self-test, which turns the hood sensor on."""
        box = self.box
        await self.menu(-3)
        for button in ("minus", "plus", "ok", "peek", "ok"):
            await box.tap(button)
        box.open_hood()
        await box.run(200)
        box.close_hood()
        await box.shake()
        await box.tap("ok")
        await box.until(lambda: "--- end ---" in box.console)
        await box.tap("peek")
        self.hood = True
