"""Seats' codes, and hands that leave the box for their owner alone, as docs/protocol.md gives them.

A seat's key is its code, which is read off the box and never sent. HMAC-SHA256 of that key and a nonce
gives a pad for the dice, and a check by which a wrong code is noticed. Neither depends on the dice.
A phone shows which seat it has by a proof of the code, which the host looks up in the box's roster.
"""

import struct
from hashlib import sha256

from shared_rules import wire
from shared_rules.game_setup import Setup
from shared_rules.refusal import Malformed
from shared_rules.table import Table

CODE_LETTERS = 10
ALPHABET = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, so each letter is five fair bits
LOOKALIKES = ("OIL", "011")  # what may be typed, and what it stands for
SALT_BYTES = 10
HAND_BYTES = 5  # a shorter hand is filled up with zeros
CHECK_BYTES = 4
# Game id, moves so far, and fresh randomness: a power cut may bring the first two round again.
_NONCE_FORMAT = "<4sH10s"
NONCE_BYTES = 16
_ENTRY_BYTES = 1 + CHECK_BYTES + HAND_BYTES  # a seat, the check, the sealed dice
# Longer than a nonce and a seat, so that whatever the token, no proof is a hand's pad.
_PROOF_LABEL = b"Bluffbox seat proof "
_FINGERPRINT_BYTES = 8
_GAME_ID_BYTES = 4


def make_code(chance: bytes) -> bytes:
    """From CODE_LETTERS random bytes."""
    return bytes(ALPHABET[byte % len(ALPHABET)] for byte in chance)


def seat_proof(code: bytes, token: bytes) -> bytes:
    """It holds for one invitation, and opens no hand."""
    return wire.proof(code, _PROOF_LABEL + token)


def fingerprint(proof: bytes) -> bytes:
    """A proof can be recognised by it, and not made from it."""
    return sha256(proof).digest()[:_FINGERPRINT_BYTES]


def roster(game_id: bytes, codes: dict[int, bytes], token: bytes) -> bytes:
    entries = [bytes((seat,)) + fingerprint(seat_proof(codes[seat], token)) for seat in sorted(codes)]
    return game_id + b"".join(entries)


def read_roster(packed: bytes) -> tuple[bytes, dict[bytes, int]]:
    """The game's id, and its seats by their fingerprints."""
    size = 1 + _FINGERPRINT_BYTES
    if len(packed) % size != _GAME_ID_BYTES:
        raise Malformed("malformed")
    starts = range(_GAME_ID_BYTES, len(packed), size)
    return packed[:_GAME_ID_BYTES], {packed[at + 1 : at + size]: packed[at] for at in starts}


def seal(game_id: bytes, count: int, salt: bytes, hands: list[tuple[int, bytes, bytes]]) -> bytes:
    """A parcel: the nonce, and an entry for each seat, key and hand."""
    parcel = nonce = struct.pack(_NONCE_FORMAT, game_id, count, salt)
    for seat, key, hand in hands:
        label = bytes((seat,))
        stream = wire.proof(key, nonce + label)
        filled = hand + bytes(HAND_BYTES - len(hand))
        parcel += label + stream[:CHECK_BYTES] + _xor(filled, stream[CHECK_BYTES:])
    return parcel


def _xor(text: bytes, pad: bytes) -> bytes:
    return bytes([byte ^ mask for byte, mask in zip(text, pad)])


def seats_in_next_game(game: Table, setup: Setup) -> dict[int, int]:
    """Where the people of one game sit in the next, so that their seats and keys can follow them."""
    names, next_names = game.names, setup.names
    staying = [seat for seat in game.order if seat not in game.left]
    if [names[seat] for seat in staying] == next_names:
        pairs = list(zip(staying, range(len(staying))))
    else:
        known = [name for name in names if name and names.count(name) == 1 == next_names.count(name)]
        pairs = [(names.index(name), next_names.index(name)) for name in known]
    return {old: new for old, new in pairs if not game.bots[old] and not setup.bots[new]}


def envelopes(parcel: bytes) -> dict[int, bytes]:
    """By seat, all that its owner needs: the nonce and their own entry."""
    nonce, entries = parcel[:NONCE_BYTES], parcel[NONCE_BYTES:]
    if len(nonce) < NONCE_BYTES or len(entries) % _ENTRY_BYTES:
        raise Malformed("malformed")
    starts = range(0, len(entries), _ENTRY_BYTES)
    return {entries[at]: nonce + entries[at : at + _ENTRY_BYTES] for at in starts}


def sealed_at(envelope: bytes) -> tuple[bytes, int]:
    """The game's id, and how many moves it had."""
    game_id, count, _ = struct.unpack_from(_NONCE_FORMAT, envelope)
    return game_id, count


def read_code(typed: str) -> bytes:
    """Forgives small letters, gaps and lookalikes."""
    letters = typed.upper().translate(str.maketrans(*LOOKALIKES))
    return "".join(letter for letter in letters if letter.isalnum()).encode()


def unseal(code: bytes, envelope: bytes) -> bytes | None:
    """The dice, or None if the code isn't the one that they were sealed for."""
    if len(code) != CODE_LETTERS:
        return None
    check_at = NONCE_BYTES + 1
    dice_at = check_at + CHECK_BYTES
    stream = wire.proof(code, envelope[:check_at])
    if stream[:CHECK_BYTES] != envelope[check_at:dice_at]:
        return None
    return _xor(envelope[dice_at:], stream[CHECK_BYTES:]).rstrip(b"\0")
