"""Sealed hands tell nothing to radio, host or network, and each planted fault in the sealing is noticed."""

import logging
import random
import socket
from collections import Counter
from contextlib import closing
from functools import cache

import pytest
from scipy.stats import chisquare

from companion.guests import invitation_file
from companion.history import History
from companion.link import State
from device.simulator.harness.guests import LOOPBACK, Party
from device.simulator.radio.nimble import Notified
from shared_rules import moves, saved, sealing, wire
from tests.support.boxes import new_table
from tests.support.planting import in_place_of, planted, planted_notes

SEATS = (0, 1, 2)
DICE = 15
TOKEN = "abcdefghjkmnp"


@cache
def port():
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


def sealed_bytes(envelope):
    return envelope[-sealing.HAND_BYTES :]


async def envelopes_of(table, party):
    for browser in party.browsers.values():
        await browser.look()
        while not browser.view["hand"]:
            await table.box.run(200)
            await browser.look()
    return {seat: bytes.fromhex(browser.view["hand"]) for seat, browser in party.browsers.items()}


async def one_round(folder, dice_seed=1, code_seed=1):
    """It is never revealed. Everything random in it but the dice and the codes is the same each time."""
    same, dice, codes = random.Random(0), random.Random(dice_seed), random.Random(code_seed)
    folder.mkdir()
    invitation_file.save(folder / "invitation.json", invitation_file.SavedInvitation(TOKEN, port()))
    with closing(History(folder / "history.sqlite")) as history:
        async with new_table(trace=True) as table:
            await table.phone(history)
            table.box.random.script(b"game")
            await table.start("liars-dice")
            async with Party.without_app(table.hands, table.link, folder) as party:
                for seat in SEATS:
                    table.box.random.script(codes.randbytes(sealing.CODE_LETTERS))
                    await party.seat([seat])
                frames = table.box.keep_frames()
                table.load_dice(*dice.choices(range(1, 7), k=DICE))
                table.box.random.script(same.randbytes(sealing.SALT_BYTES))
                await table.box.shake(then=1500)
                hidden = table.inside.cup()
                envelopes = await envelopes_of(table, party)
                await table.send(moves.CLAIM, 0, 34)
                await envelopes_of(table, party)
                await table.send(moves.RESTART)
                return {
                    "hidden": hidden,
                    "sealed": [sealed_bytes(envelope) for envelope in envelopes.values()],
                    "envelopes": list(envelopes.values()),
                    "codes": [browser.code for browser in party.browsers.values()],
                    "radio": radio_of(table),
                    "trace": [without_packet(event) for event in table.box.trace if event.kind != "spin"],
                    "screen": [(frame.ms, frame.data) for frame in frames],
                    "network": b"".join(sent for each in party.browsers.values() for sent in each.traffic),
                    "history": bytes(history.record(history.entry_of(b"game").number).packed),
                    "export": saved.dumps(table.on_phone),
                    "console": table.box.console.encode(),
                    "files": b"".join(path.read_bytes() for path in folder.iterdir()),
                }


def radio_of(table):
    events = [event.detail for event in table.box.trace if event.kind == "radio"]
    packets = [event for event in events if isinstance(getattr(event, "data", None), bytes)]
    packets.sort(key=lambda event: isinstance(event, Notified))
    return b"".join(event.data for event in packets)


def without_packet(event):
    is_sent = isinstance(event.detail, Notified)
    return (event.ms, len(event.detail.data)) if is_sent else event


def blanked(run, name, pieces):
    carried = run[name]
    for piece in pieces:
        spelled = piece.hex().encode() if name == "network" else piece
        assert spelled in carried
        carried = carried.replace(spelled, b"?")
    return carried


def hashes_of_the_codes(run, name):
    proofs = [sealing.seat_proof(code, TOKEN.encode()) for code in run["codes"]]
    checked_hands = [envelope[sealing.NONCE_BYTES + 1 :] for envelope in run["envelopes"]]
    return proofs + checked_hands + (list(map(sealing.fingerprint, proofs)) if name == "radio" else [])


async def test_with_other_codes_only_their_hashes_differ(tmp_path):
    one, other = [await one_round(tmp_path / str(seed), code_seed=seed) for seed in (1, 2)]
    assert not set(one["codes"]) & set(other["codes"])
    for name in ("radio", "network"):
        first, second = (blanked(run, name, hashes_of_the_codes(run, name)) for run in (one, other))
        assert first == second, name
    for name in ("history", "export", "console"):
        assert one[name] == other[name], name


async def test_with_other_dice_only_the_sealed_bytes_differ_and_nothing_keeps_a_hand_or_code(
    tmp_path, caplog
):
    caplog.set_level(logging.DEBUG, "companion")
    one, other = [await one_round(tmp_path / str(seed), seed) for seed in (1, 2)]
    assert one["hidden"] != other["hidden"] and one["sealed"] != other["sealed"]
    for name in ("radio", "network"):
        assert blanked(one, name, one["sealed"]) == blanked(other, name, other["sealed"])
    for name in ("trace", "screen", "history", "export", "console"):
        assert one[name] == other[name], name

    kept = [one[name] for name in ("history", "export", "console", "files")] + [caplog.text.encode()]
    for secret in one["codes"] + one["sealed"]:
        assert not any(spelled in each for each in kept for spelled in (secret, secret.hex().encode()))
    for code in one["codes"]:
        assert not any(spelled in one["radio"] + one["network"] for spelled in (code, code.hex().encode()))


async def an_evening(folder, flash=None):
    """Each envelope that a guest gets, with their code and their true hand. The generator is stuck at 0."""
    async with new_table(flash) as table:
        await table.start("liars-dice")
        async with Party.without_app(table.hands, table.link, folder) as party:
            await party.seat(SEATS[:2])
            table.box.random.stuck = True
            dealt = []

            async def note_hands():
                for seat, envelope in (await envelopes_of(table, party)).items():
                    dealt.append((envelope, party.browsers[seat].code, table.inside.hand(seat)))

            async def roll():
                await table.hands.shake()
                await note_hands()

            await roll()
            await table.send(moves.RESTART)
            await table.send(moves.TAKE_BACK)
            await note_hands()
            await table.send(moves.RESTART)
            await roll()
            await table.send(moves.CLAIM, 0, 34)
            await table.send(moves.LIFT, 1)
            await table.send(moves.VOID)
            await roll()
            await table.reboot()
            await table.box.until(lambda: table.link.state is not State.CONNECTED, 30_000)
            await table.connect(table.link)
            await table.box.run(1000)
            await note_hands()
            await table.begin(table.on_phone.game.rematch())
            await roll()
            return dealt


def check_pads(dealt):
    pads = [
        bytes(sealed ^ die for sealed, die in zip(sealed_bytes(envelope), hand, strict=True))
        for envelope, _, hand in dealt
    ]
    assert len(set(pads)) == len(pads) == 12, "a pad was used twice"


def check_hands(dealt):
    opened = [sealing.unseal(code, envelope) for envelope, code, _ in dealt]
    assert opened == [hand for _, _, hand in dealt], "a guest has another's hand"


async def test_no_pad_comes_twice_across_take_backs_restarts_voids_power_cuts_and_rematches(tmp_path):
    dealt = await an_evening(tmp_path)
    check_pads(dealt)
    check_hands(dealt)


async def test_the_same_hands_sealed_again_and_again_are_uniform_bytes(tmp_path):
    async with new_table() as table:
        await table.start("liars-dice")
        async with Party.without_app(table.hands, table.link, tmp_path) as party:
            await party.seat(SEATS)
        await table.roll(*[6] * DICE)
        counts = Counter()
        for _ in range(60):
            parcel = await table.ask(table.link.ask(wire.DEAL, table.on_phone.setup.id + bytes(SEATS)))
            for sealed in map(sealed_bytes, sealing.envelopes(parcel).values()):
                counts.update(half for byte in sealed for half in divmod(byte, 16))
    assert chisquare([counts[half] for half in range(16)]).pvalue > 1e-9


@in_place_of("sealing._xor")
def reuses_a_pad(original, text, pad):
    return original(text, planted_notes.setdefault("pad", pad))


@in_place_of("sealing.seal")
def deals_to_the_wrong_seat(original, game_id, count, salt, hands):
    swapped = [(seat, key, hands[place - 1][2]) for place, (seat, key, _) in enumerate(hands)]
    return original(game_id, count, salt, swapped)


@pytest.mark.parametrize(
    ("fault", "check", "noticed"),
    [(reuses_a_pad, check_pads, "used twice"), (deals_to_the_wrong_seat, check_hands, "another's hand")],
)
async def test_a_planted_fault_is_caught(tmp_path, fault, check, noticed):
    dealt = await an_evening(tmp_path, planted(fault))
    with pytest.raises(AssertionError, match=noticed):
        check(dealt)
