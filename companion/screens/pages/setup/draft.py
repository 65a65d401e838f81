"""A setup while it is being changed. No widgets."""

from dataclasses import dataclass

from companion import naming
from shared_rules import games, narration, options, phrases
from shared_rules.game_setup import MAX_PLAYERS, ROLL_OFF, Setup
from shared_rules.table import Table
from shared_rules.words import Say

PERSON = 0  # as a bot's level
USUAL_PLAYERS = 3


@dataclass(eq=False)
class Player:
    name: str = ""  # empty for the seat's default
    bot: int = PERSON


def opening_table(live: Table | None, remembered: Setup | None) -> Setup | None:
    """The live game's, unless nobody has a name in it: a quick game on the box costs no friends' names."""
    if not live:
        return remembered
    table = live.rematch()
    named = any(name and not bot for name, bot in zip(table.names, table.bots, strict=True))
    return table if named or not remembered else remembered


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

    def seat_regular(self, name: str) -> None:
        """In the first seat of a person with no name, or else in a new one."""
        for player in self.players:
            if not (player.name or player.bot):
                player.name = name
                return
        self.add(name=name)

    def has_a_free_seat(self) -> bool:
        return len(self.players) < MAX_PLAYERS or not all(each.name or each.bot for each in self.players)

    def next_to_name(self, player: Player) -> Player | None:
        """The next person. After the last, if that has a name, it is somebody who isn't seated yet."""
        for following in self.players[self.seat_of(player) + 1 :]:
            if not following.bot:
                return following
        return Player() if player.name and len(self.players) < MAX_PLAYERS else None

    def seat_if_named(self, newcomer: Player) -> None:
        if newcomer.name and newcomer not in self.players:
            self.players.append(newcomer)
        elif not newcomer.name and newcomer in self.players:
            self.remove(newcomer)

    def seat_of(self, player: Player) -> int:
        """A newcomer's is the next one."""
        return self.players.index(player) if player in self.players else len(self.players)

    def name_of(self, player: Player, say: Say) -> str:
        return player.name or phrases.default_name(self.seat_of(player), player.bot, say)

    def namesake(self, say: Say) -> Player | None:
        """Somebody who has another's name, as a table from an earlier release may."""
        for player in reversed(self.players):
            others = [self.name_of(other, say) for other in self.players if other is not player]
            if naming.why_not(player.name, others):
                return player
        return None

    def remove(self, player: Player) -> None:
        self.players.remove(player)
        if self.starts is player:
            self.starts = None

    def shift(self, player: Player, by: int) -> None:
        place = self.players.index(player)
        self.players.insert(place + by, self.players.pop(place))

    def seats(self) -> tuple[list[str], bytes]:
        """Each one's name, and its level as a bot."""
        return [each.name for each in self.players], bytes(each.bot for each in self.players)

    def setup(self) -> Setup:
        starts = self.players.index(self.starts) if self.starts else ROLL_OFF
        names, bots = self.seats()
        return Setup(self.game, names, self.rules, starts, bots)
