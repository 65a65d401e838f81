"""Saved games: records as JSON, as docs/saved-games.md describes them. Not for the box."""

import json
import re
from typing import Any

from shared_rules import moves
from shared_rules.game_setup import BOT_LEVELS, MAX_PLAYERS, Setup
from shared_rules.record import Record
from shared_rules.refusal import Illegal, Malformed, Refused
from shared_rules.table import FACES, Table

FORMAT = 1
MAX_BYTES = 4_000_000

_KINDS = {moves.name(kind): kind for kind in moves.ALL}
_NUMBER_FIELDS = {moves.A_COUNT: "count", moves.A_SEAT: "after"}
_USUAL_COST = 1
_ZIP_FILE = b"PK\3\4"
_QUOTED_LETTERS = 40
_JSON_SPACES = " \t\r\n"
_OTHER_QUOTES = "'‘’‚“”„«»"
_CLOSING_BRACKETS = ("]", "}")


class BadMove(Refused):
    """The refusal of the move at `index`. `record` is the game up to it."""

    def __init__(self, refused: Refused, index: int, record: Record) -> None:
        super().__init__(refused.why, refused.detail)
        self.index = index
        self.record = record


def loads(raw: bytes) -> Record:
    if raw.startswith(_ZIP_FILE):
        raise Malformed("zipped")
    if len(raw) > MAX_BYTES:
        raise Malformed("big-file", MAX_BYTES // 1_000_000)
    try:
        saved = json.loads(raw)
    except UnicodeDecodeError:
        raise Malformed("not-utf-8")
    except json.JSONDecodeError as error:
        raise _not_json(error)
    except (ValueError, RecursionError) as error:
        raise Malformed("not-json", error)
    return from_json(saved)


def _not_json(error: json.JSONDecodeError) -> Malformed:
    """Names the slip in a file that was written by hand, or pasted from a chat."""
    before = error.doc[: error.pos].rstrip(_JSON_SPACES)
    after = error.doc[error.pos :].strip(_JSON_SPACES)
    if not before:
        return Malformed("json-before" if "{" in after else "not-a-game")
    # Some versions of Python point at a last comma, and others at the bracket after it.
    if after.startswith(",") and not before.endswith(","):
        before, after = error.doc[: error.pos + 1], after[1:].lstrip(_JSON_SPACES)
    if before.endswith(",") and after.startswith(_CLOSING_BRACKETS):
        return Malformed("json-last-comma", before.count("\n") + 1)
    why = _slip(error.msg, after)
    return Malformed(why, error.lineno) if why else Malformed("not-json", error)


def _slip(message: str, after: str) -> str:
    """`after` is the text from the place of the error on."""
    if after.startswith(("//", "/*", "#")):
        return "json-comment"
    if not after[:1].isprintable() and not message.startswith("Invalid control"):
        return "json-space"
    if message.startswith("Extra data"):
        return "json-more"
    if not after.endswith(_CLOSING_BRACKETS) and "}" not in after:
        return "json-cut"
    if after[0] in _OTHER_QUOTES or (after[0].isalpha() and not message.startswith("Expecting ','")):
        return "json-quotes"
    return "json-comma" if message.startswith("Expecting ','") else ""


def dumps(record: Record) -> bytes:
    """One move a line, so that people can read and edit it."""
    saved = to_json(record)
    lines = ",\n  ".join(_text(move) for move in saved.pop("moves"))
    return f'{_text(saved)[:-1]},\n "moves": [\n  {lines}]}}\n'.encode()


def from_json(saved: object) -> Record:
    if not isinstance(saved, dict):
        raise Malformed("not-a-game")
    if _field(saved, "format", int) != FORMAT:
        raise Malformed("format", saved["format"])
    record = Record(_setup(saved))
    for index, move in enumerate(_field(saved, "moves", list)):
        try:
            record.play(move_from_json(move, record.game))
        except Refused as refused:
            raise BadMove(refused, index, record)
    return record


def to_json(record: Record) -> dict[str, Any]:
    setup = record.setup
    saved = {
        "format": FORMAT,
        "game": setup.game,
        "players": setup.names,
        "rules": setup.changed_rules(),
        "starts": setup.starts,
    }
    if any(setup.id):
        saved["id"] = setup.id.hex()
    if any(setup.bots):
        saved["bots"] = [BOT_LEVELS[level] or None for level in setup.bots]
    saved["moves"] = [move_to_json(move, record.game) for move in record.moves]
    return saved


def move_to_json(move: bytes, game: Table) -> dict[str, Any]:
    kind = moves.kind_of(move)
    argument = moves.argument(kind)
    saved: dict[str, Any] = {} if kind in moves.SEATLESS else {"seat": moves.seat_of(move)}
    saved["do"] = moves.name(kind)
    if argument == moves.A_CLAIM:
        saved["claim"] = game.claim_to_json(moves.claim_of(move))
    elif argument == moves.THE_DICE:
        saved["dice"] = game.hands_to_json([list(hand) for hand in moves.hands_of(move)])
    elif argument in _NUMBER_FIELDS:
        saved[_NUMBER_FIELDS[argument]] = moves.number_of(move)
    elif argument == moves.A_NAME:
        saved["name"] = moves.bytes_of(move).decode()
    elif argument == moves.A_COST and moves.cost_of(move) != _USUAL_COST:
        saved["cost"] = moves.cost_of(move)
    elif argument == moves.SOME_SEATS:
        saved["seats"] = list(moves.bytes_of(move))
    elif argument == moves.A_FLAG and moves.bytes_of(move):
        saved["play"] = True
    elif argument == moves.THE_HANDS:
        saved["hands"] = [list(hand) for hand in moves.unpack_hands(moves.bytes_of(move))]
    elif argument == moves.A_MOVE:
        saved["move"] = move_to_json(moves.bytes_of(move), game)
    return saved


def move_from_json(saved: object, game: Table, waits: bool = False) -> bytes:
    """One that `waits` for the round's end needn't be legal now."""
    if not isinstance(saved, dict):
        raise Malformed("not-a-move")
    kind = _KINDS.get(_field(saved, "do", str))
    if kind is None:
        raise Malformed("such-move", _short(saved["do"]))
    seat = 0 if kind in moves.SEATLESS else _field(saved, "seat", int)
    # What is wrong with the move matters more than what is wrong with its argument.
    if waits and kind not in moves.COMINGS_AND_GOINGS:
        raise Illegal("not-later")
    if not 0 <= seat < MAX_PLAYERS:
        raise Illegal("such-seat")
    if not waits and (why := game.why_not_stored(kind, seat)):
        raise Illegal(why)
    return moves.make(kind, seat, _argument(saved, moves.argument(kind), game))


def _argument(saved: dict[str, Any], argument: int, game: Table) -> int | bytes:
    if argument == moves.A_CLAIM:
        return _claim(saved.get("claim"), game)
    if argument == moves.THE_DICE:
        hands = game.hands_from_json(_field(saved, "dice", list))
        return moves.BETWEEN_HANDS.join(map(_hand, hands))
    if argument in _NUMBER_FIELDS:
        number = _field(saved, _NUMBER_FIELDS[argument], int)
        if not 0 <= number < MAX_PLAYERS:
            raise Malformed("field-range", quote(saved, _NUMBER_FIELDS[argument]))
        return number
    if argument == moves.A_NAME:
        return _name(saved.get("name", ""))
    if argument == moves.A_COST:
        cost = _field(saved, "cost", int) if "cost" in saved else _USUAL_COST
        _, costs = game.verdicts()
        if cost not in costs:
            raise Illegal("bad-cost")
        return cost
    if argument == moves.SOME_SEATS:
        seats = _field(saved, "seats", list)
        if any(type(seat) is not int or not 0 <= seat < MAX_PLAYERS for seat in seats):
            raise Malformed("field-range", quote(saved, "seats"))
        return bytes(seats)
    if argument == moves.A_MOVE:
        return move_from_json(saved.get("move"), game, waits=True)
    if argument == moves.A_FLAG:
        return moves.FLAG if "play" in saved and _field(saved, "play", bool) else b""
    if argument == moves.THE_HANDS:
        hands = [_hand(dice) for dice in _field(saved, "hands", list)]
        if any(len(hand) != game.DICE for hand in hands):
            raise Illegal("bad-dice")
        return b"".join(map(moves.pack_hand, hands))
    return b""


def _setup(saved: dict[str, Any]) -> Setup:
    names = [_name(name).decode() for name in _field(saved, "players", list)]
    rules = _field(saved, "rules", dict) if "rules" in saved else {}
    starts = _field(saved, "starts", int)
    if not 0 <= starts < MAX_PLAYERS:
        raise Malformed("field-range", quote(saved, "starts"))
    levels = _field(saved, "bots", list) if "bots" in saved else []
    if any(level is not None and level not in BOT_LEVELS[1:] for level in levels):
        raise Malformed("such-bot")
    bots = bytes(BOT_LEVELS.index(level or "") for level in levels)
    # Other programs may use "id" in their own way, and a game is whole without one.
    given = saved.get("id")
    id = bytes.fromhex(given) if isinstance(given, str) and re.fullmatch("[0-9a-f]{8}", given) else bytes(4)
    rules = {_short(rule): value for rule, value in rules.items()}
    return Setup(_short(_field(saved, "game", str)), names, rules, starts, bots, id)


def _field(saved: dict[str, Any], key: str, kind: type) -> Any:
    if key not in saved:
        raise Malformed("field-missing", key)
    value = saved[key]
    if kind is int and isinstance(value, str) and value.isdigit():
        raise Malformed("field-quoted", quote(saved, key))
    if type(value) is not kind:
        raise Malformed("field-" + kind.__name__, quote(saved, key))
    return value


def quote(saved: dict[str, Any], key: str) -> str:
    """A key and its value as the file has them, for a refusal."""
    return f'"{key}": {_short(_text(saved[key]))}'


def _name(name: object) -> bytes:
    if not isinstance(name, str):
        raise Malformed("bad-name")
    try:
        return name.encode()
    except UnicodeError:
        raise Malformed("bad-name")


def _claim(spelled: object, game: Table) -> int:
    for claim in game.ladder():
        # The second test tells 54 from 54.0, and 1 from true.
        if game.claim_to_json(claim) == spelled and _text(game.claim_to_json(claim)) == _text(spelled):
            return claim
        if _text(game.claim_to_json(claim)) == spelled:
            raise Malformed("field-quoted", quote({"claim": spelled}, "claim"))
    raise Malformed("such-claim")


def _hand(dice: object) -> bytes:
    if not isinstance(dice, list) or any(type(die) is not int or not 1 <= die <= FACES for die in dice):
        raise Malformed("bad-dice")
    return bytes(dice)


def _text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _short(text: str) -> str:
    """A stranger's word, made fit to quote on one line of a terminal or a phone."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_QUOTED_LETTERS])
    return shown + "..." * (len(text) > _QUOTED_LETTERS)
