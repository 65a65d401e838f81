"""All that one guest is sent: the parts of their page, and their own envelope."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

from companion import words
from companion.guests.dealer import Dealer
from companion.guests.seating import Seating, open_seats
from companion.link import Link, State
from shared_rules import moves, narration, prompts, reveal, sealing
from shared_rules.record import Record
from shared_rules.table import Table

from . import keys, rules, table
from . import reveal as reveal_view
from .markup import Markup, joined, tag
from .scene import Scene, card, die, fitted, line

Colors = Callable[[Table], Sequence[int]]  # each seat's place among the theme's colours

_VERSION_LETTERS = 16
_SHORT_TITLE_LETTERS = 22
_PARTS = [
    "title",
    "warning",
    "news",
    "marks",
    "shown",
    "playback",
    "table",
    "hints",
    "told",
    "keys",
    "backs",
    "rare",
    "rules",
]
_speaker = cache(words.speaker)  # so that what is made with one can be remembered


@dataclass
class _View:
    parts: dict[str, str] = field(default_factory=lambda: dict.fromkeys(_PARTS, ""))
    stamp: str = ""
    turn: str = ""  # the tab's title, while it is this guest's
    verdict_ms: int = 0  # after the dice
    has_cup: bool = False
    may_join: bool = False


def stamp_of(record: Record) -> str:
    """Names the game as it stands, so that a move acts once, and only on what its maker saw."""
    return f"{record.setup.id.hex()}-{len(record.moves)}"


class Views:
    def __init__(self, link: Link, seating: Seating, dealer: Dealer, colors: Colors) -> None:
        self._link, self._seating, self._dealer, self._colors = link, seating, dealer, colors
        self._made: dict[tuple[int | None, bool, str], dict[str, object]] = {}
        self._made_for = 0

    def of(self, seat: int | None, has_code: bool, language: str, news_count: int) -> dict[str, object]:
        """Each is made once for one piece of news, however many tabs ask for it."""
        if news_count != self._made_for:
            self._made, self._made_for = {}, news_count
        asked = seat, has_code, language
        if asked not in self._made:
            self._made[asked] = self._make(*asked)
        return self._made[asked]

    def _make(self, seat: int | None, has_code: bool, language: str) -> dict[str, object]:
        view = vars(self._view(seat, has_code, language))
        hand = self._dealer.hand_of(seat)
        # An envelope's nonce tells it from every other, so the version needn't depend on the dice.
        digest = hashlib.sha256(repr((view, hand[: sealing.NONCE_BYTES])).encode())
        return view | {"hand": hand.hex(), "version": digest.hexdigest()[:_VERSION_LETTERS]}

    def _view(self, seat: int | None, has_code: bool, language: str) -> _View:
        record, status, say = self._link.record, self._link.status, _speaker(language)
        view, warnings = _View(), []
        view.parts["title"] = tag("h1", "Bluffbox")
        if self._link.state is not State.CONNECTED:
            warnings.append(say("guest-box-away"))
        if status and status.free_cup:
            shown = tag("p", map(die, status.shown), style="dice")
            view.parts["table"] = card(say("free-cup"), tag("p", say("free-cup-about")), shown)
        elif not record:
            view.parts["table"] = card(say("guest-no-game"), tag("p", say("guest-no-game-about")))
        else:
            scene = Scene(record.game, say, seat, self._colors(record.game))
            _show_game(view, record, scene)
            is_watching = seat is None and self._seating.is_known
            view.may_join = is_watching and bool(open_seats(record.game)) and not record.game.under_way()
            if is_watching and has_code:
                warnings.append(say("guest-seat-lost"))
            if seat in record.game.seen_again():
                warnings.append(say("guest-seen-on-the-box"))
            if table.is_loud(record):
                warnings.append(view.parts["told"])
                view.parts["told"] = ""
        view.parts["warning"] = joined(line(warning, "warning") for warning in warnings)
        return view


def _show_game(view: _View, record: Record, scene: Scene) -> None:
    game, say, own = scene.game, scene.say, scene.seat
    steps = prompts.prompts(game, say, scene.name)
    view.stamp = stamp_of(record)
    view.turn = say("guest-your-turn") if own in dict(steps) else ""
    view.has_cup = own is not None and moves.DEAL in game.MOVES
    view.parts |= keys.parts(scene)
    view.parts |= {
        "title": _title(record, scene),
        "told": table.told(record, scene),
        "rules": rules.card(scene),
    }
    if own is not None and view.has_cup:
        view.parts["backs"] = Markup(tag("span", style="die") * game.hands()[game.hand_of(own)])
    revealed = reveal.of(game)
    if revealed and reveal.is_due(game):
        view.verdict_ms = revealed.result.dice_ms() if revealed.judged else 0
        after = table.next_steps(scene, steps, "notes"), table.seats(scene)
        view.parts |= reveal_view.parts(scene, revealed)
        view.parts["table"] = tag("div", after, style="panel after-the-dice")
    elif game.over:
        view.parts |= {"news": reveal_view.ending(scene), "table": table.seats(scene)}
    else:
        view.parts |= {"news": table.news(scene, steps), "marks": table.marks(scene)}
        view.parts["table"] = joined(table.facts(scene), table.seats(scene))


def _title(record: Record, scene: Scene) -> Markup:
    say, own = scene.say, scene.seat
    if own is None:
        heading = tag("h1", say("preset-" + narration.preset(record.setup)))
    else:
        heading = fitted("h1", say("guest-you-are", scene.name(own)), _SHORT_TITLE_LETTERS, scene.color(own))
    return joined(heading, line(say(table.TELL_ALL), "badge") if scene.game.tells_all() else None)
