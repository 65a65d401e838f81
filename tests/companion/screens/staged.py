"""A link with no radio, for putting the screens into any state at once. The journeys use the real one."""

from dataclasses import replace

from companion.link import Keys, Link, NearbyBox, State, Status
from shared_rules import moves, wire
from shared_rules.game_setup import ROLL_OFF, Setup
from shared_rules.record import Record
from shared_rules.refusal import Refused
from tests.shared_rules import kit

BOX = NearbyBox("Bluffbox C4B0", "24:6F:28:5A:B0:C4", known=True)


class StagedLink(Link):
    def __init__(self, folder, history):
        super().__init__(Keys(folder / "keys.json"), history)
        self.sent = []  # every command, as a tuple
        self.refusal = None  # the answer to the next move

    def become(self, state, why=None, **attributes):
        self.state, self.problem = state, why and Refused(why)
        for name, value in attributes.items():
            setattr(self, name, value)
        self._tell()

    def see(self, *names):
        for name in names:
            self._finder.see(name, name, [])
        self._tell()

    def connect(self, **status):
        usual = self.status or Status(wire.NO_GAME, 82, 0, 0, 0, 0, b"")
        self.become(State.CONNECTED, box=BOX, status=replace(usual, **status))

    def begin(self, game, names, rules=None, script="", bots=b"", starts=0):
        """`script` is as in tests/shared_rules/kit.py. All but the last are caught up on."""
        number = int.from_bytes(self.record.setup.id) + 1 if self.record else 1
        self.record = Record(Setup(game, list(names), rules, starts, bots, number.to_bytes(4)))
        earlier, _, last = script.rpartition(",")
        for text in filter(str.strip, earlier.split(",")):
            self.record.play(kit.move(text))
        self.connect(game_id=self.record.setup.id)
        self.play(last)

    def play(self, script):
        for text in filter(str.strip, script.split(",")):
            self.arrive(kit.move(text))

    def arrive(self, move):
        self.record.play(move)
        self.history.keep(self.record)
        self._tell(move)

    async def move(self, move):
        self.sent.append(("move", move))
        if self.refusal:
            raise Refused(self.refusal)
        if move[0] in moves.REVEALS:
            move += b"\0".join(bytes([3] * size) for size in self.record.game.hands())
        self.arrive(move)

    async def start(self, setup):
        self.sent.append(("start", setup))
        starts = 0 if setup.starts == ROLL_OFF else setup.starts
        self.begin(setup.game, setup.names, setup.rules, bots=setup.bots, starts=starts)

    async def free_cup(self, dice):
        self.sent.append(("free-cup", dice))
        self.connect(free_cup=dice)

    async def language(self, code):
        self.sent.append(("language", code))
