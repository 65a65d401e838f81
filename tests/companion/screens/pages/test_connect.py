"""Changing to another box by touch, over the virtual radio."""

from tests.companion.screens.rig import Rig

# isort: split
from companion.link import Keys, State
from companion.link.finder import name_of
from tests.support.room import Room, id_of, table
from tests.support.scripted_box import KEY


async def test_the_app_changes_to_a_new_box_and_back_without_pairing_again(tmp_path):
    room = Room(tmp_path)
    home, new = room.box(), room.box(paired=False)
    rig = Rig(tmp_path, link=lambda history: room.app(home, history=history))
    app = rig.link

    async def change_to(box):
        await rig.tap("connection", "other-box")
        await room.air.run(5000)
        assert (app.state, rig.page, len(app.boxes)) == (State.SEARCHING, "ConnectPage", 2)
        await rig.tap(f"box-{name_of(id_of(box))}")

    try:
        await app.connected()
        await app.do(app.start(table()))
        at_home = app.record.setup.id
        await change_to(new)
        await room.tables[1].connect(app)
        assert (rig.page, app.record) == ("SetupPage", None)
        await change_to(home)
        await app.connected()
        assert (rig.page, app.record.setup.id, app.states.count(State.PAIRING)) == ("TablePage", at_home, 1)
        saved = Keys(app.keys.path)
        assert (saved.boxes(), saved.get(id_of(home))) == ([id_of(home), id_of(new)], KEY)
    finally:
        await room.close()
        rig.close()
