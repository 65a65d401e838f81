"""The moves on offer, to whom, and in what words. Box, app and guests' page only lay them out.

Nobody has to tell the box of a spoken claim, so an offer may begin with the moves that it implies: the next
player's lift is a `speak` and then a `show`.
"""

from shared_rules import moves, phrases, undoing
from shared_rules.table import NOBODY, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.words import NameOf, Say

MOST_MAIN_KEYS = 3

# By name. The others of a phone's offers go under "more".
_MAIN = ("lift", "exact", "give-up", "pass", "take-back", "overrule")
# They end a round or cost a life, so a phone's key has to be held.
_HELD = ("lift", "exact", "show", "give-up", "restart")
_NEED_THE_BOX = ("roll", "blind-roll", "reroll")
_NOT_FOR_GUESTS = ("restart", "ready", "said", "call-off")
_GUESTS_MAY_UNDO = (moves.CLAIM, moves.SPEAK, moves.CORRECT, moves.GIVE_UP, moves.WAVE_OFF, moves.VERDICT)


class Offer:
    """`seat` is whose move it is, or NOBODY if anyone may make it or its seat is still to be picked."""

    def __init__(self, game: Table, name: str, kind: int, seat: int, first: tuple[bytes, ...] = ()) -> None:
        self.game = game
        self.name = name
        self.kind = kind
        self.seat = seat
        self.first = first

    def needs_hold(self) -> bool:
        return self.name in _HELD

    def needs_the_box(self) -> bool:
        return self.name in _NEED_THE_BOX

    def seats(self) -> list[int]:
        """Whom a verdict, or a bid that was made aloud, may name. Empty for every other move."""
        game = self.game
        if self.kind == moves.VERDICT:
            return game.verdicts()[0]
        return [seat for seat in game.order if game.can(self.kind, seat)] if self.kind == moves.SAID else []

    def values(self) -> list[int]:
        """The claims or costs to pick from. Empty if there is nothing to pick."""
        if self.kind in moves.CLAIMS:
            return list(self.game.claims(self.kind))
        return list(self.game.verdicts()[1]) if self.kind == moves.VERDICT else []

    def moves(self, value: int | bytes = b"", seat: int | None = None) -> tuple[bytes, ...]:
        """To be played in a row, with the value and the seat that were picked. The box adds any dice."""
        if self.name == "take-back":
            return (undoing.move_for(self.game),)
        return self.first + (moves.make(self.kind, self.seat if seat is None else seat, value),)

    def is_for(self, seat: int) -> bool:
        """Whether the guest in this seat may make it from their own phone, naming only themselves."""
        game = self.game
        if self.needs_the_box() or self.name in _NOT_FOR_GUESTS:
            return False
        if self.kind == moves.VERDICT:
            return seat in self.seats()
        if self.kind == moves.TAKE_BACK and moves.kind_of(game.undoable) not in _GUESTS_MAY_UNDO:
            return False
        return seat in game.playing() if self.seat == NOBODY else seat == self.seat

    def words(self, say: "Say", name_of: "NameOf") -> str:
        """For its key. They say whose move it is, where that could be mistaken."""
        game = self.game
        if self.name == "take-back":
            return phrases.undo(game, say)
        if self.name == "call-off":
            return phrases.undo_of(game.aside, say)
        if self.seat == NOBODY:
            return say("do-lift" if self.name == "lift" else "offer-" + self.name)
        return say("offer-" + self.name, name_of(self.seat))


def offers(game: Table) -> list[Offer]:
    """Every move of the play that a person may make now, likeliest first. The table's business is apart."""
    found = _corrections(game)
    if not (game.over or game.shown):
        found += [give_up(game)] + _other_calls(game) + [lift(game), claim(game)] + _slips(game)
        found += [shake(game), _blind_roll(game)]
        if game.under_way():
            found.append(Offer(game, "restart", moves.RESTART, NOBODY))
    return [offer for offer in found if offer]


def for_phone(game: Table, guest: int | None = None) -> list[Offer]:
    """For the app, which may act for anyone, or for the guest in one seat."""
    if guest is None:
        return [offer for offer in offers(game) if not offer.needs_the_box()]
    return [offer for offer in offers(game) if offer.is_for(guest)]


def lay_out(offered: list[Offer]) -> tuple[Offer | None, list[Offer], list[Offer]]:
    """A phone's keys: the offer that has the claim keys or the verdict's names, the main keys, the rest."""
    picked = next((offer for offer in offered if offer.name in ("claim", "verdict")), None)
    main = [offer for name in _MAIN for offer in offered if offer.name == name][:MOST_MAIN_KEYS]
    return picked, main, [offer for offer in offered if offer is not picked and offer not in main]


# What a shake, a lift and the claim keys mean now.


def shake(game: Table) -> Offer | None:
    """A reroll still needs its count."""
    seat = game.turn
    if game.bots[seat]:
        return None
    if was_blind := _was_blind(game):
        return Offer(game, "roll", moves.ROLL, seat, was_blind)
    if game.can(moves.REROLL):
        return Offer(game, "reroll", moves.REROLL, seat)
    if spoke := implied_speak(game):
        return Offer(game, "roll", game.BELIEVING_SHAKE, game.after(seat), spoke)
    kind = game.BELIEVING_SHAKE if game.claimed() else moves.ROLL
    return Offer(game, "roll", kind, seat) if game.can(kind) else None


def lift(game: Table) -> Offer | None:
    seat = game.turn
    if game.bots[seat]:
        return None
    if game.can(moves.LIFT):
        return Offer(game, "lift", moves.LIFT, seat)
    if game.can(moves.SHOW):
        # Where spoken bids leave no move, anyone may be lifting.
        return Offer(game, "lift", moves.SHOW, seat if game.spoken() else NOBODY)
    return _answer_to_a_spoken_claim(game, "lift", moves.SHOW)


def give_up(game: Table) -> Offer | None:
    if moves.GIVE_UP not in game.MOVES or game.bots[game.turn]:
        return None
    if game.can(moves.GIVE_UP):
        return Offer(game, "give-up", moves.GIVE_UP, game.turn)
    return _answer_to_a_spoken_claim(game, "give-up", moves.GIVE_UP)


def claim(game: Table) -> Offer | None:
    seat = game.turn
    if was_blind := _was_blind(game):
        return Offer(game, "claim", moves.CORRECT, game.claimer, was_blind)
    if game.bots[seat] or not game.can(moves.CLAIM):
        return None
    if game.looks_go_round():
        return Offer(game, "early-claim", moves.CLAIM, seat)
    return Offer(game, "claim" if game.has_the_cup() else "pass", moves.CLAIM, seat)


def implied_speak(game: Table) -> tuple[bytes, ...]:
    """The move that ends this turn, if the box may have been handed on after a spoken claim."""
    if game.has_the_cup() and not game.bots[game.turn] and game.can(moves.SPEAK):
        return (moves.make(moves.SPEAK, game.turn),)
    return ()


def _was_blind(game: Table) -> tuple[bytes, ...]:
    """A second shake counts as the next player's only once a peek follows it."""
    if game.claimed() and game.can(moves.WAS_BLIND, game.claimer):
        return (moves.make(moves.WAS_BLIND, game.claimer),)
    return ()


def _answer_to_a_spoken_claim(game: Table, name: str, kind: int) -> Offer | None:
    if was_blind := _was_blind(game):
        return Offer(game, name, kind, game.turn, was_blind)
    spoke = implied_speak(game)
    return Offer(game, name, kind, game.after(game.turn), spoke) if spoke else None


# The rarer ones.


def _corrections(game: Table) -> list[Offer | None]:
    found: list[Offer | None] = []
    if game.shown or game.before_result:
        found.append(Offer(game, "verdict" if game.shown else "overrule", moves.VERDICT, NOBODY))
    if game.undoable:
        found.append(Offer(game, "take-back", moves.TAKE_BACK, moves.seat_of(game.undoable)))
    if game.aside and moves.kind_of(game.aside) == moves.LATER:
        found.append(Offer(game, "call-off", moves.TAKE_BACK, moves.seat_of(game.aside)))
    return found


def _other_calls(game: Table) -> list[Offer | None]:
    if game.bots[game.turn] or not game.standing:
        return []
    found: list[Offer | None] = []
    if game.can(moves.EXACT):
        found.append(Offer(game, "exact", moves.EXACT, game.turn))
    if game.can(moves.SHOW):
        found.append(Offer(game, "show", moves.SHOW, NOBODY))
    return found


def _slips(game: Table) -> list[Offer | None]:
    seat = game.turn
    found: list[Offer | None] = []
    if game.claimed() and game.can(moves.CORRECT, game.claimer):
        found.append(Offer(game, "enter" if game.spoken() else "correct", moves.CORRECT, game.claimer))
    if game.looks_go_round():
        found.append(Offer(game, "ready", moves.READY, NOBODY))
    if game.can(moves.SAID):
        found.append(Offer(game, "said", moves.SAID, NOBODY))
    if game.can(moves.WAVE_OFF):
        found.append(Offer(game, "wave-off", moves.WAVE_OFF, seat))
    if _was_blind(game):
        found.append(Offer(game, "early-claim", moves.CLAIM, seat))
    if not game.bots[seat] and game.can(moves.SPEAK):
        found.append(Offer(game, "speak" if game.has_the_cup() else "pass-aloud", moves.SPEAK, seat))
    return found


def _blind_roll(game: Table) -> Offer | None:
    """For a player who would rather say so than have the box guess."""
    if game.rolls and implied_speak(game) and game.can(moves.ROLL):
        return Offer(game, "blind-roll", moves.ROLL, game.turn)
    return None
