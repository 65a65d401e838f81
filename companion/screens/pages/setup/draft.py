"""A setup while it is being changed. No widgets."""

from dataclasses import dataclass

from shared_rules import games, narration, options
from shared_rules.game_setup import MAX_PLAYERS, ROLL_OFF, Setup
from shared_rules.table import Table

PERSON = 0  # as a bot's level
USUAL_PLAYERS = 3


@dataclass(eq=False)
class Player:
    name: str = ""  # empty for the seat's default
    bot: int = PERSON


class Draft:
    def __init__(self, setup: Setup | None = None) -> None:
        setup = setup or Setup(games.GAMES[0], [""] * USUAL_PLAYERS)
        self.game, self.rules = setup.game, dict(setup.rules)
        self.players = [Player(name, bot) for name, bot in zip(setup.names, setup.bots, strict=True)]
        self.starts: Player | None = None  # a player, so that the choice follows them to another seat
        self.cup = 0  # dice in the free cup, if that is chosen

    @property
    def game_class(self) -> type[Table]:
        return games.load(self.game)

    @property
    def preset(self) -> str:
        return narration.preset(self.setup())

    def choose(self, preset: str) -> None:
        """Lives, sips and the ending are the table's own, and outlast a change of preset."""
        game, rules = next((game, rules) for name, game, rules in games.presets() if name == preset)
        table_own = (self.game_class.LIVES, *options.BESIDE_THE_ROUND)
        kept = {name: value for name, value in self.rules.items() if name in table_own}
        self.game, self.cup = game, 0
        self.rules = {}
        for option in self.game_class.all_options():
            # Another game may have an option of the same name with other choices.
            keeps = kept.get(option.name) in option.choices
            self.rules[option.name] = kept[option.name] if keeps else option.default
        self.rules.update(rules)
        if not self.game_class.HAS_BOTS:
            for player in self.players:
                player.bot = PERSON

    def add(self, bot: int = PERSON, name: str = "") -> None:
        if len(self.players) < MAX_PLAYERS:
            self.players.append(Player(name, bot))

    def remove(self, player: Player) -> None:
        self.players.remove(player)
        if self.starts is player:
            self.starts = None

    def shift(self, player: Player, by: int) -> None:
        place = self.players.index(player)
        self.players.insert(place + by, self.players.pop(place))

    def setup(self) -> Setup:
        starts = self.players.index(self.starts) if self.starts else ROLL_OFF
        names, bots = [each.name for each in self.players], bytes(each.bot for each in self.players)
        return Setup(self.game, names, self.rules, starts, bots)
