"""A setup while it is being changed. No widgets."""

from dataclasses import dataclass
from typing import Any

from shared_rules import games, narration
from shared_rules.game_setup import MAX_PLAYERS, ROLL_OFF, Setup
from shared_rules.table import Table


@dataclass(eq=False)
class Player:
    name: str = ""  # empty for the seat's default
    bot: int = 0


class Draft:
    def __init__(self, setup: Setup | None = None) -> None:
        setup = setup or Setup("mia", [""] * 3)
        self.game, self.rules = setup.game, dict(setup.rules)
        self.players = [Player(name, bot) for name, bot in zip(setup.names, setup.bots, strict=True)]
        self.starts: Player | None = None  # a player, so that the choice follows them to another seat
        self.cup = 0  # dice in the free cup, if that is chosen

    @classmethod
    def after(cls, game: Table) -> "Draft":
        return cls(game.rematch())

    @property
    def options(self) -> tuple[tuple[str, Any, tuple[Any, ...]], ...]:
        return tuple(option[1:] for option in games.load(self.game).all_options())

    @property
    def preset(self) -> str:
        return narration.preset(self.setup())

    def choose(self, preset: str) -> None:
        """Lives and sips are the table's own, and outlast a change of preset."""
        _, game, rules = next(each for each in games.presets() if each[0] == preset)
        kept = {option: self.rules[option] for option in (self.options[0][0], "sips")}
        self.game, self.cup = game, 0
        self.rules = {option: kept.get(option, default) for option, default, _ in self.options} | dict(rules)

    def changed_rules(self) -> dict[str, Any]:
        return {
            option: self.rules[option] for option, default, _ in self.options if self.rules[option] != default
        }

    def add(self, bot: int = 0, name: str = "") -> None:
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
