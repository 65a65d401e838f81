import hashlib
import hmac
import random
from collections import Counter

import pytest
from scipy.stats import chisquare

from shared_rules import moves, sealing
from shared_rules.game_setup import Setup
from shared_rules.refusal import Malformed

CODE, OTHER = b"K7M2QX9D4A", b"0123456789"
GAME, SALT = b"\x9d\x41\x07\xe2", bytes(range(10))


def envelope(hand, code=CODE, seat=3, count=7, salt=SALT):
    return sealing.envelopes(sealing.seal(GAME, count, salt, [(seat, code, hand)]))[seat]


def test_the_bytes_are_those_of_the_standard_librarys_hmac():
    nonce = GAME + b"\7\0" + SALT
    stream = hmac.digest(CODE, nonce + b"\3", hashlib.sha256)
    sealed = bytes(die ^ pad for die, pad in zip(b"\1\4\6\0\0", stream[4:9], strict=True))
    assert envelope(b"\1\4\6") == nonce + b"\3" + stream[:4] + sealed
    assert sealing.sealed_at(envelope(b"\1")) == (GAME, 7)


def test_each_seat_opens_its_own_hand_and_no_other():
    parcel = sealing.seal(GAME, 1, SALT, [(0, CODE, b"\1\2\3\4\5"), (9, OTHER, b"\6")])
    envelopes = sealing.envelopes(parcel)
    assert [sealing.unseal(CODE, envelopes[seat]) for seat in (0, 9)] == [b"\1\2\3\4\5", None]
    assert [sealing.unseal(OTHER, envelopes[seat]) for seat in (0, 9)] == [None, b"\6"]


def test_every_slip_of_one_letter_is_noticed():
    sealed = envelope(b"\2\2\5")
    slips = {CODE[:at] + bytes((letter,)) + CODE[at + 1 :] for at in range(10) for letter in sealing.ALPHABET}
    slips |= {b"", CODE[:-1], CODE + b"\0", CODE * 10}
    assert {slip for slip in slips if sealing.unseal(slip, sealed) is not None} == {CODE}


def test_a_code_may_be_typed_carelessly():
    assert sealing.read_code(" o12-34 567 89") == sealing.read_code("0l23456789") == OTHER


def test_every_letter_of_a_code_is_as_likely():
    assert Counter(sealing.make_code(bytes(range(256)))) == dict.fromkeys(sealing.ALPHABET, 8)


def test_only_the_sealed_bytes_depend_on_the_dice_and_they_are_uniform():
    assert envelope(b"\1\1\1\1\1")[: -sealing.HAND_BYTES] == envelope(b"\6\6")[: -sealing.HAND_BYTES]
    chance = random.Random(1)
    sealed = [envelope(b"\6\6\6\6\6", salt=chance.randbytes(10)) for _ in range(4000)]
    for place in range(-sealing.HAND_BYTES, 0):
        counts = Counter(each[place] for each in sealed)
        assert chisquare([counts[byte] for byte in range(256)]).pvalue > 0.001


@pytest.mark.parametrize("size", [0, 15, 17, 25])
def test_a_parcel_of_the_wrong_size_is_refused(size):
    with pytest.raises(Malformed):
        sealing.envelopes(bytes(size))


def table(*names, bots=b""):
    return Setup("liars-dice", list(names), starts=0, bots=bots)


def test_seats_follow_their_people_into_a_rematch_even_with_no_names():
    game = table("", "", "", "").start()
    game.play(moves.make(moves.RESEAT, 0, 2))
    game.play(moves.make(moves.LEAVE, 1))
    assert sealing.seats_in_next_game(game, game.rematch()) == {2: 0, 0: 1, 3: 2}


def test_at_another_table_seats_follow_names_that_leave_no_doubt():
    game = table("Anna", "Ben", "", "Cara", "Dev").start()
    next_table = table("Dev", "", "Ben", "Ben", "Cara", "Anna", bots=b"\0\0\0\0\1\0")
    assert sealing.seats_in_next_game(game, next_table) == {0: 5, 4: 0}


def test_a_seats_proof_and_the_roster_are_as_the_protocol_gives_them():
    code, token = b"7GK2MQ90XW", b"abcdefghjkmnp"
    proof = hmac.digest(code, b"Bluffbox seat proof " + token, "sha256")[:16]
    fingerprint = hashlib.sha256(proof).digest()[:8]
    assert sealing.seat_proof(code, token) == proof
    assert sealing.roster(b"game", {3: code}, token) == b"game\3" + fingerprint
    assert sealing.read_roster(b"game\3" + fingerprint) == (b"game", {fingerprint: 3})
    for damaged in (b"", b"game\3", b"game\3" + fingerprint + b"\0"):
        with pytest.raises(Malformed):
            sealing.read_roster(damaged)
