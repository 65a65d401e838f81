"""Whose turn it is, the claim, everyone's lives, and the last move."""

from companion import words
from shared_rules import moves, narration, phrases
from shared_rules.record import Record

from .markup import Markup, joined, tag
from .scene import Scene, fitted, line, unseen

Prompts = list[tuple[int, str]]

_LOUD = (moves.CORRECT, moves.WAVE_OFF, moves.RESTART, moves.VOID, moves.TAKE_BACK, moves.TAKE_SEAT)
_SHORT_LETTERS = 12  # of a name in large type
TELL_ALL = "tell-all"


def news(scene: Scene, prompts: Prompts) -> Markup:
    game, say = scene.game, scene.say
    (seat, hint), *later = prompts
    who = fitted("h2", say("guest-your-turn") if seat == scene.seat else scene.name(seat), _SHORT_LETTERS)
    banner = tag("section", who, line(hint), next_steps(scene, later), style="banner " + scene.color(seat))
    if not game.claimed():
        return banner
    claim = line(say("says", scene.name(game.claimer))), scene.claim(game.standing)
    return joined(banner, tag("section", claim, style="standing"))


def next_steps(scene: Scene, prompts: Prompts, style: str = "") -> Markup:
    return joined(line(f"{scene.name(seat)}: {hint}", style) for seat, hint in prompts)


def marks(scene: Scene) -> Markup:
    """What is unusual about the round."""
    told = [phrases.mark(scene.game, mark, scene.say, scene.name) for mark in scene.game.marks()]
    return joined(line(" · ".join(told), "notes"))


def facts(scene: Scene) -> Markup | None:
    """But for tell-all, which is in the title."""
    told = [
        scene.say("fact-" + fact if "fact-" + fact in words.KEYS else fact, blank)
        for fact, blank in scene.game.facts()
        if fact != TELL_ALL
    ]
    return line(" · ".join(told), "notes")


def seats(scene: Scene) -> Markup:
    game = scene.game
    playing, lit = game.playing(), game.winner if game.over else game.waiting_for()
    return tag("ul", (_seat(scene, seat, seat in playing, seat == lit) for seat in game.order), style="seats")


def _seat(scene: Scene, seat: int, is_playing: bool, is_lit: bool) -> Markup:
    game, say = scene.game, scene.say
    lives = game.lives[seat]
    if is_playing:
        state = "lit" if is_lit else ""
        pips = joined(unseen(phrases.amount(game, lives, say)), Markup(tag("i") * lives))
    else:
        state, pips = "out", joined(say("seat-away" if lives else "seat-out"))
    return tag(
        "li", line(scene.name(seat)), tag("p", pips, style="lives"), style=f"{scene.color(seat)} {state}"
    )


def told(record: Record, scene: Scene) -> Markup:
    """The last move, but for one that the reveal is about to tell."""
    game = scene.game
    if not record.moves:
        return joined(scene.say("starts", scene.name(game.turn)))
    move = record.moves[-1]
    kind = moves.kind_of(move)
    sentence = narration.move(move, game, scene.say)
    if kind == moves.TELL or (game.result and game.result.kind == kind):
        return unseen(sentence)
    return joined(sentence)


def is_loud(record: Record) -> bool:
    """Whether the last move is one that the whole table should notice."""
    return bool(record.moves) and (moves.kind_of(record.moves[-1]) in _LOUD or record.game.again)
