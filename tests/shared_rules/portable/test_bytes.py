"""The formats on radio and flash, pinned. Changing any of these bytes needs a new version."""

from shared_rules import moves, record, wire
from shared_rules.game_setup import Setup
from shared_rules.record import pack_setup, unpack_setup
from tests.shared_rules.kit import move, refused, table, why

MOVES = (
    ("1 roll", "00 01"),
    ("1 claim 54", "01 01 36 00"),
    ("9 claim 506", "01 09 fa 01"),
    ("2 lift 43", "02 02 04 03"),
    ("2 lift 16//5", "02 02 01 06 00 00 05"),
    ("3 give-up", "03 03"),
    ("1 exact 2/3", "04 01 02 00 03"),
    ("1 believe", "05 01"),
    ("1 reroll 3", "06 01 03"),
    ("4 said 34", "07 04 22 00"),
    ("4 correct 742", "08 04 e6 02"),
    ("5 look", "09 05"),
    ("5 hand-over", "0a 05"),
    ("5 ready", "0b 00"),
    ("5 take-back", "0c 05"),
    ("6 leave", "0d 06"),
    ("6 give-life", "0e 06"),
    ("6 take-life", "0f 06"),
    ("7 sit-out", "10 07"),
    ("7 sit-in", "11 07"),
    ("7 reseat 2", "12 07 02"),
    ("join Bø", "13 00 42 c3 b8"),
    ("void", "14 00"),
)
SETUPS = (
    ("mia", {}, "00 01 07 02 05 00 00 00 00 00 00"),
    ("mia", {"lives": 3, "equal-claims": True, "order": "danish"}, "00 01 07 02 02 00 01 00 00 01 00"),
    ("mia", {"false-mia-cost": 2, "equal-claims": True, "pass": True}, "00 01 07 02 05 01 01 00 01 00 00"),
    ("mia", {"blind-roll": True, "pass": True, "order": "danish"}, "00 01 07 02 05 00 00 01 01 01 00"),
    ("liars-dice", {}, "01 01 07 02 04 01 00 01 00 00 00"),
    (
        "liars-dice",
        {"raise": "perudo", "sum-finish": False, "exact": True},
        "01 01 07 02 04 01 02 00 01 00 00",
    ),
    ("liars-dice", {"dice": 1, "raise": "never-lower", "palifico": True}, "01 01 07 02 00 01 01 01 00 01 00"),
    ("common-hand", {"claims": "faces"}, "02 01 03 02 02 01 00"),
    ("common-hand", {"chips": 9, "sips": True}, "02 01 03 02 08 00 01"),
)
RECORD = bytes.fromhex(
    "01 1600 cafe0001 00 01 07 02 05000000000000 00 03 42c3b8 03 00  02 0001  04 01013600  04 02000403"
)


def test_moves():
    for text, packed in MOVES:
        assert move(text) == bytes.fromhex(packed) and moves.well_formed(move(text)), text


def test_malformed_moves():
    for packed in (
        "",
        "00",
        "0000 00",
        "0100 36",
        "0100 360000",
        "0600",
        "1200",
        "1501",
        "1600 00",
        "1800",
        "3000",
        "ff00",
        "1401",
    ):
        assert refused(table("mia"), bytes.fromhex(packed)) == "malformed", packed


def test_setups():
    for game, rules, middle in SETUPS:
        setup = Setup(game, ["Bø", ""], rules, 1, b"\0\3", b"\xca\xfe\0\1")
        packed = bytes.fromhex("cafe0001 " + middle + " 00 03 42c3b8 03 00")
        assert pack_setup(setup) == packed, middle
        assert unpack_setup(packed).__dict__ == setup.__dict__


def test_a_record():
    made = record.Record(Setup("mia", ["Bø", ""], None, 1, b"\0\3", b"\xca\xfe\0\1"))
    for text in ("1 roll", "1 claim 54", "0 lift 43"):
        made.play(move(text))
    assert bytes(made.packed) == RECORD
    assert record.unpack(RECORD).game.lives == [6, 5]
    assert why(record.unpack, b"\2" + RECORD[1:]) == "format"


def test_a_record_can_arrive_cut_anywhere():
    for cut in range(len(RECORD) + 1):
        setup, rest = record.split_setup(RECORD[:cut])
        assert (setup is not None) == (cut >= 25)
        if setup:
            whole, rest = record.split_moves(rest)
            assert whole + record.split_moves(rest + RECORD[cut:])[0] == record.unpack(RECORD).moves
        assert why(record.unpack, RECORD[:cut]) == (None if cut in (25, 28, 33, 38) else "malformed")


def test_message_numbers():
    phone = "HELLO PROOF PAIR PING FOLLOW MOVE START FREE_CUP LANGUAGE LIST FETCH OFFER RESTORE"
    box = "CHALLENGE CODE KEY WELCOME BYE REFUSED DONE STATUS GAME LOG KNOCK"
    assert [getattr(wire, name) for name in phone.split()] == list(range(0x01, 0x0E))
    assert [getattr(wire, name) for name in box.split()] == list(range(0x81, 0x8B)) + [0x8C]
    assert (wire.GAME_FORMAT, wire.FOLLOW_FORMAT, wire.STATUS_FORMAT) == ("<4sIIBH", "<4sII", "<4sBBBHB")
    assert wire.LISTING_FORMAT == "<I4sII"


def test_frames():
    stream = wire.frame(wire.HELLO, bytes((wire.VERSION,))) + wire.frame(wire.PING)
    assert stream == bytes.fromhex("0200 01 03  0100 04")
    assert wire.split(stream) == (b"\1\3", b"\1\0\4")
    for cut in range(4):
        assert wire.split(stream[:cut]) == (b"", stream[:cut])


def test_a_frame_past_the_limit_is_refused_from_its_first_two_bytes():
    assert why(wire.split, bytes.fromhex("5802")) is None
    assert why(wire.split, bytes.fromhex("5902")) == why(wire.split, b"\0\0") == "malformed"


def test_the_largest_setup_fits_a_message_and_a_claim_one_packet():
    for game in ("mia", "liars-dice", "common-hand"):
        start = wire.frame(wire.START, wire.NO_GAME + pack_setup(Setup(game, ["W" * 48] * 10)))
        assert wire.split(start) == (start[2:], b"")
    assert len(wire.frame(wire.MOVE, wire.NO_GAME + b"\0\0" + move("9 claim 506"))) <= wire.PACKET


def test_the_proof_is_hmac_sha256():
    # RFC 4231, test case 2.
    assert wire.proof(b"Jefe", b"what do ya want for nothing?").hex() == "5bdcc146bf60754e6a042426089575c7"
