"""Whose turn it is, the claim, everyone's lives, the last move, and the winner."""

from companion.words import notes
from shared_rules import moves, narration, telling
from shared_rules.record import Record

from .markup import Markup, joined, tag
from .scene import Scene, unseen

_LOUD = (moves.CORRECT, moves.WAVE_OFF, moves.RESTART, moves.VOID, moves.TAKE_BACK, moves.TAKE_SEAT)


def banner(scene: Scene) -> Markup:
    game = scene.game
    if game.over:
        *payers, winner = narration.ending(game, scene.say)
        return tag("section", tag("h2", winner), (tag("p", line) for line in payers), style="winner")
    seat = game.waiting_for()
    name = tag("h2", scene.name(seat), style="one-line")
    return tag("section", name, tag("p", scene.say(_hint(scene, seat))), style="banner " + scene.color(seat))


def _hint(scene: Scene, seat: int) -> str:
    game = scene.game
    if game.bots[seat]:
        return "hint-bot"
    if not game.under_way():
        return "hint-shake"
    if game.can(moves.READY):
        return "guest-looks"
    if seat != scene.seat:
        return "guest-to-move"
    # The page has no key for believing, so it has to say how that is done.
    if game.can(moves.BELIEVE):
        return "hint-believe"
    if game.claimed() and game.can(moves.ROLL) and (game.can(moves.LIFT) or game.can(moves.SHOW)):
        return "hint-decide"
    return "guest-your-turn"


def felt(scene: Scene) -> Markup:
    return tag("section", None if scene.game.over else _middle(scene), seats(scene), style="felt")


def _middle(scene: Scene) -> Markup:
    game, say = scene.game, scene.say
    told = notes.tell(game.notes() + game.facts(), game, say, scene.name)
    if game.claimed():
        claim = joined(tag("p", say("says", scene.name(game.claimer))), scene.claim(game.standing))
    else:
        claim = tag("p", say("rolled" if game.under_way() else "new-round"), style="claim long")
    return tag("div", claim, tag("p", " · ".join(told), style="notes"))


def seats(scene: Scene) -> Markup:
    return tag("ul", (_seat(scene, seat) for seat in scene.game.order), style="seats")


def _seat(scene: Scene, seat: int) -> Markup:
    game, say = scene.game, scene.say
    lives = game.lives[seat]
    if seat in game.playing():
        state = "lit" if seat == (game.winner if game.over else game.waiting_for()) else ""
        pips = joined(unseen(telling.amount(game, lives, say)), [tag("i")] * lives)
    else:
        state, pips = "out", joined(say("seat-away" if lives else "seat-out"))
    name = tag("p", scene.name(seat), style="one-line")
    return tag("li", name, tag("p", pips, style="lives"), style=f"{scene.color(seat)} {state}")


def told(record: Record, scene: Scene) -> Markup:
    """The last move, but for one that the reveal is about to tell."""
    game = scene.game
    if not record.moves:
        return joined(scene.say("starts", scene.name(game.turn)))
    move = record.moves[-1]
    kind = moves.kind_of(move)
    sentence = narration.move(move, game, scene.say)
    if game.result and game.result.kind == kind:
        return unseen(sentence)
    return joined(sentence)


def is_loud(record: Record) -> bool:
    """Whether the last move is one that the whole table should notice."""
    return bool(record.moves) and (moves.kind_of(record.moves[-1]) in _LOUD or record.game.again)
