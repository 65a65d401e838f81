"""Random touches, while the box plays on, the link comes and goes and the phone is turned."""

import random

import pytest

from tests.companion.screens.rig import SIZES

# isort: split
from companion.link import State
from companion.screens.kit import Hold, motion
from shared_rules.refusal import Refused
from tests.companion.screens.faults import faults
from tests.shared_rules import random_games
from tests.shared_rules.kit import Chance

STEPS = 80
BAR = {"connection", "rules", "middle", "menu"}


@pytest.mark.seeds(1, long=4)
async def test_no_crash_no_illegal_offer_and_no_broken_page(rig, seed):
    pick, chance, link = random.Random(seed), Chance(seed), rig.link
    rig.phone.settings.change(language=("de", "da")[seed % 2], odds=True)
    refused: list[Refused] = []
    rig.phone.stage.refuse = refused.append
    for step in range(STEPS):
        luck = pick.random()
        if step % 40 == 0:
            setup = random_games.any_setup(chance)
            link.begin(setup.game, setup.names, setup.rules, bots=setup.bots)
        elif luck < 0.4 and link.record:
            if move := random_games.any_move(chance, link.record.game):
                link.arrive(move)
        elif luck < 0.85 and rig.offers():
            rig.phone.settle()
            # Or it would spend its time in the menus.
            at_the_table = rig.offers() - BAR if pick.random() < 0.7 else None
            name = pick.choice(sorted(at_the_table or rig.offers()))
            await (rig.hold if isinstance(rig.find(name), Hold) else rig.tap)(name)
        elif luck < 0.89:
            rig.phone.back()
        elif luck < 0.92:
            link.become(State.SEARCHING, "asleep")
        elif luck < 0.97:
            link.connect(free_cup=0)
        else:
            rig.resize(pick.choice(list(SIZES)))
        motion.advance(pick.random())
        if step % 3 == 0:
            rig.phone.settle()
            assert not faults(rig, contrast=False), (step, rig.page)
    # A name half typed outlasts other moves, and these tables may have one name twice.
    assert {each.why for each in refused} <= {"same-name", "table-full", "game-over"}
    assert any(each[0] == "move" for each in link.sent)
