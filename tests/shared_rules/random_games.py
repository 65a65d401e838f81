"""Seeded games in which every kind of move turns up, the same on CPython and MicroPython."""

from hashlib import sha256

from shared_rules import business, games, moves, undoing
from shared_rules.game_setup import Setup
from shared_rules.record import Record
from tests.shared_rules.kit import Chance, state, why

NAMES = ("", "Anna", "Jürgen", "Søren", '[b]"x"\\', "🎲", "W" * 48)
RARITY = {moves.LEAVE: 6, moves.STOP: 30, moves.LATER: 4, moves.RESTART: 4, moves.RENAME: 4}
PROGRESS = (moves.ROLL, moves.CLAIM, moves.BELIEVE, moves.LIFT, moves.SHOW, moves.VERDICT)


def every_rule_set(game):
    rule_sets = [{}]
    for _, option, _, choices in games.load(game).all_options():
        rule_sets = [dict(list(rules.items()) + [(option, one)]) for rules in rule_sets for one in choices]
    return rule_sets


def any_setup(chance, game=None, rules=None, players=0):
    game = game or chance.pick(games.GAMES)
    if rules is None:
        rules = {option: chance.pick(choices) for _, option, _, choices in games.load(game).OPTIONS}
    players = players or 2 + chance.below(9)
    bots = bytes(chance.pick((0, 0, 0, 1, 2, 3)) for _ in range(players)) if chance.below(2) else b""
    names = [chance.pick(NAMES) for _ in range(players)]
    return Setup(game, names, rules, chance.below(players), bots, chance.bytes(4))


def complete(chance, game, do, seat):
    """A move of this kind, with an argument that fits if any does."""
    argument = b""
    if do in moves.CLAIMS:
        claims = list(game.claims(do)) or [0]
        argument = chance.pick(chance.pick((claims[:3], claims[:3], claims, claims[-2:])))
    elif do in moves.REVEALS:
        argument = b"\0".join([bytes(1 + chance.below(6) for _ in range(size)) for size in game.hands()])
    elif do == moves.REROLL:
        argument = 1 + chance.below(5)
    elif do == moves.RESEAT:
        argument = (seat + 1 + chance.below(len(game.names) - 1)) % len(game.names)
    elif do in (moves.JOIN, moves.RENAME):
        argument = chance.pick(NAMES).encode()
    elif do == moves.DEAL:
        people = [other for other in game.playing() if not game.bots[other]]
        argument = bytes(people[chance.below(len(people) or 1) :])
    elif do == moves.VERDICT:
        argument = chance.pick(game.verdicts()[1] or (1,))
    elif do == moves.TAKE_BACK and game.undoable and seat == moves.seat_of(game.undoable):
        return undoing.move_for(game)
    elif do == moves.TELL:
        argument = b"".join(map(moves.pack_hand, hands_to_tell(chance, game)))
    elif do == moves.LATER:
        asked = [complete(chance, game, kind, seat) for kind in moves.COMINGS_AND_GOINGS]
        legal = [move for move in asked if not business.why_not_later(game, move)]
        argument = chance.pick(legal or asked)
    return moves.make(do, seat, argument)


def hands_to_tell(chance, game):
    if not game.untold:
        return []
    said, revealed = (
        (game.claims_to_tell, game.shown) if game.shown else (game.result.claims_to_tell, game.result.dice)
    )
    hands = [bytes(1 + chance.below(6) for _ in range(game.DICE)) for _ in said]
    return hands[:-1] + [revealed or hands[-1]]


def any_move(chance, game):
    """A legal move, or None when the game is won and stays so."""
    if game.untold and chance.below(4):
        return complete(chance, game, moves.TELL, 0)
    if game.over:
        if game.undoable and not chance.below(4):
            return undoing.move_for(game)
        return None if chance.below(3) else moves.make(moves.VOID)
    for _ in range(3):
        do = chance.below(len(moves.KINDS))
        seat = chance.pick((game.turn, game.turn, max(game.claimer, 0), chance.below(len(game.names))))
        if game.can(do, seat) and not chance.below(RARITY.get(do, 1)):
            move = complete(chance, game, do, seat)
            if do != moves.LATER or not why(game.check, move):
                return move
    onward = [do for do in PROGRESS if game.can(do) and (do != moves.VERDICT or game.shown)]
    return complete(chance, game, chance.pick(onward), game.turn)


def steps(chance, record, limit):
    """Play on, yielding each move after it is made."""
    for _ in range(limit):
        move = any_move(chance, record.game)
        if not move:
            return
        record.play(move)
        yield move


def any_record(seed, limit=80, game=None):
    chance = Chance(seed)
    record = Record(any_setup(chance, game))
    for _ in steps(chance, record, limit):
        pass
    return record


def digest(seed):
    """Every state of a game, with what it offered and why it refused the rest."""
    record = any_record(seed)
    seen = sha256(record.packed)
    for _, game in record.steps():
        reasons = [game.why_not(do, game.turn) or "" for do in moves.ALL]
        seen.update((state(game) + " ".join(reasons) + str(list(game.claims()))).encode())
    return seen.digest().hex()
