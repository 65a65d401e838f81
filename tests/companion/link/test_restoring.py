"""When a phone offers the box its copy of the live game. test_recovery.py has it done."""

import pytest

from companion.link import restoring
from shared_rules import moves
from tests.support.scripted_box import CLAIM_54, ROLL, mia

ROUND = (ROLL, CLAIM_54, moves.make(moves.LIFT, 1, b"\3\4"))
RESTART = moves.make(moves.RESTART)
CLAIM_65 = moves.make(moves.CLAIM, 0, 65)


@pytest.mark.parametrize(
    ("own", "on_box", "was_damaged", "needed"),
    [
        (ROUND, ROUND, True, False),
        ((ROLL,), ROUND, True, False),
        ((ROLL,), (ROLL, RESTART), True, False),
        ((ROLL, RESTART), (ROLL, RESTART), True, False),
        (ROUND, (ROLL,), False, True),
        (ROUND, (ROLL, RESTART), False, True),
        (ROUND, (ROLL, CLAIM_65, RESTART), True, True),
        (ROUND, (ROLL, RESTART, ROLL), False, False),
        (ROUND, (ROLL, RESTART, ROLL, CLAIM_65), True, False),
        (ROUND, None, False, True),
        ((), None, False, False),
        ((moves.make(moves.STOP),), None, False, False),
    ],
)
def test_when_a_phone_offers_its_copy_of_the_live_game(own, on_box, was_damaged, needed):
    box_record = None if on_box is None else mia(b"live", *on_box)
    assert restoring.is_needed(mia(b"live", *own), box_record, was_damaged) == needed
    assert not restoring.is_needed(mia(b"live", *own), mia(b"next"), was_damaged)
