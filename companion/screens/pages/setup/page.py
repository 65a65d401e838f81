"""A new game. It opens on the last table, so that the same friends need one tap."""

from collections.abc import Hashable, Sequence
from functools import partial

from kivy.uix.widget import Widget

from companion import words
from companion.link import Link
from companion.link.status import MOST_CUP_DICE
from companion.screens.games import sample_view
from companion.screens.kit import (
    HIDDEN_FACE,
    Action,
    Button,
    Column,
    Dice,
    Page,
    Paragraph,
    Row,
    Scroll,
    Stack,
    Stage,
    Text,
    Tile,
    Token,
    brief,
    choices,
    entry,
    footer,
    grid,
    heading,
    tall,
    theme,
)
from companion.screens.kit.looks import Look
from companion.settings import Settings
from companion.words import letters
from shared_rules import games, phrases
from shared_rules.game_setup import BOT_LEVELS, MAX_PLAYERS

from ..names import Regulars, regulars_grid
from ..status import StatusBar
from .draft import PERSON, Draft, Player
from .sheets import PlayerSheet, RulesPage, StartsSheet

USUAL_CUP_DICE = 2
STEADY = BOT_LEVELS.index("steady")


class SetupPage(Page):
    def __init__(
        self, stage: Stage, link: Link, bar: StatusBar, draft: Draft, settings: Settings, regulars: Regulars
    ) -> None:
        super().__init__(stage)
        self.link, self.bar, self.draft = link, bar, draft
        self.settings, self.regulars = settings, regulars
        self._starting = False

    def shows(self) -> Hashable:
        return self.bar.shows()

    def build(self) -> Widget:
        say, draft = self.say, self.draft
        details = self._cup() if draft.cup else [*self._rules(), *self._players()]
        body = Scroll(grid([*map(self._game_tile, games.GAMES), self._cup_tile()], 2, 92), *details)
        title = say("free-cup" if draft.cup else "preset-" + draft.preset)
        start = Button("start", say("setup-start", title), self._start, "play", theme.GOLD, 21, **tall(56))
        foot = Stack(self.bar.warning(), start)
        if not self.is_home:
            return self.frame(say("menu-new"), body, foot=foot)
        bar = self.bar.around(Text(say("menu-new"), 22, font=theme.DISPLAY, align="center"))
        return Column(bar, body, footer(foot), gap=0)

    def _game_tile(self, game: str) -> Widget:
        chosen = game == self.draft.game and not self.draft.cup
        art = sample_view(game, self.say).art()
        return self._tile(game, self.say("game-" + game), art, chosen, partial(self._choose_game, game))

    def _cup_tile(self) -> Widget:
        art = [HIDDEN_FACE] * USUAL_CUP_DICE
        return self._tile("free-cup", self.say("free-cup"), art, bool(self.draft.cup), self._choose_cup)

    def _tile(self, name: str, title: str, art: Sequence[int], chosen: bool, action: Action) -> Widget:
        fill = theme.GOLD if chosen else theme.RAISED
        ink, blurb = theme.ink_on(fill), "blurb-" + name
        content = Column(
            Dice(art, 26, align="left", tilt=7 if chosen else 0, size_hint_y=1.3),
            Text(title, 19, ink, theme.DISPLAY),
            Text(self.say(blurb) if blurb in words.KEYS else "", 12, ink, size_hint_y=0.7),
            gap=0,
            pad=(12, 7, 4, 7),
        )
        return Tile(f"game-{name}", content, action, fill, raised=not chosen, size_hint_y=1)

    def _choose_game(self, game: str) -> None:
        if game == self.draft.game:
            self.draft.cup = 0
        else:
            self.draft.choose(game)
        self.rebuild()

    def _choose_cup(self) -> None:
        self.draft.cup = self.draft.cup or USUAL_CUP_DICE
        self.rebuild()

    def _cup(self) -> list[Widget]:
        def choose(dice: int) -> None:
            self.draft.cup = dice
            self.rebuild()

        return [
            heading(self.say("setup-cup-dice")),
            choices(
                "cup", [(dice, str(dice)) for dice in range(1, MOST_CUP_DICE + 1)], self.draft.cup, choose
            ),
            Stack(Paragraph(self.say("free-cup-about"), 15, theme.MUTED), pad=4),
        ]

    def _rules(self) -> list[Widget | None]:
        say, draft = self.say, self.draft

        def choose(preset: str) -> None:
            draft.choose(preset)
            self.rebuild()

        presets = [(name, say("preset-" + name)) for name, game, _ in games.presets() if game == draft.game]
        lives = draft.game_class.LIVES
        shown = {lives: draft.rules[lives]} | draft.setup().changed_rules()
        summary = " · ".join(
            say("rule-" + option) + ("" if value is True else " " + phrases.choice(value, say))
            for option, value in shown.items()
        )
        return [
            choices("preset", presets, draft.preset, choose) if len(presets) > 1 else None,
            entry(
                "house-rules",
                say("setup-rules"),
                lambda: self.stage.open(RulesPage(self.stage, draft)),
                summary,
                "book",
            ),
        ]

    def _players(self) -> list[Widget | None]:
        stage, say, draft = self.stage, self.say, self.draft
        names, bots = draft.seats()
        seats = [self._seat(seat, look) for seat, look in enumerate(stage.people.of(names, bots))]
        adders = [
            Button(name, say("setup-" + name), partial(self._add, bot), shape, points=16, size_hint_y=1)
            for name, shape, bot in (("add", "plus", PERSON), ("add-bot", "bot", STEADY))
            if bot == PERSON or draft.game_class.HAS_BOTS
        ]
        first = draft.starts and draft.name_of(draft.starts, say)
        regulars = self.regulars() if draft.has_a_free_seat() else []
        return [
            heading(say("setup-players")),
            grid(seats, 2, 52, 6),
            regulars_grid(say, regulars, names, self._seat_regular),
            grid(adders, 2, 48, 6) if len(draft.players) < MAX_PLAYERS else None,
            entry(
                "who-starts",
                say("setup-who-starts"),
                lambda: stage.open(StartsSheet(stage, draft)),
                first or say("setup-roll-off"),
                "flag",
            ),
        ]

    def _seat(self, seat: int, look: Look) -> Widget:
        player = self.draft.players[seat]
        note = self._note(seat, player)
        label = Column(
            Text(brief(look.name, 13), 16, font=theme.BOLD, shorten=True, size_hint_y=1.5),
            Text(note, 12, theme.MUTED, shorten=True) if note else None,
            gap=0,
        )
        content = Row(Token(look, 34), label, pad=(9, 5, 4, 5))
        edit = partial(self._edit, player)
        return Tile(f"player-{seat}", content, edit, theme.CARD, raised=False, size_hint_y=1)

    def _note(self, seat: int, player: Player) -> str:
        if player.bot:
            return self.say(BOT_LEVELS[player.bot])
        spelled = letters.spelled(player.name)
        if spelled == player.name:
            return ""
        return self.say("setup-on-the-box", spelled or phrases.default_name(seat, PERSON, self.say))

    def _seat_regular(self, name: str) -> None:
        self.draft.seat_regular(name)
        self.rebuild()

    def _edit(self, player: Player) -> None:
        self.stage.open(PlayerSheet(self.stage, self.draft, player, self.regulars, self.rebuild))

    def _add(self, bot: int) -> None:
        self.draft.add(bot)
        self.rebuild()

    def _start(self) -> None:
        namesake = None if self.draft.cup else self.draft.namesake(self.say)
        if namesake:
            self._edit(namesake)
        elif not self._starting:
            self._starting = True
            self.stage.send(self._send(), self.stage.go_home)

    async def _send(self) -> None:
        link = self.link
        try:
            if self.draft.cup:
                await link.free_cup(self.draft.cup)
            else:
                setup = self.draft.setup()
                await link.language(self.settings.language)
                await link.start(setup)
        finally:
            self._starting = False
