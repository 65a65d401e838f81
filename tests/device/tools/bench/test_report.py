import pytest

from device.tools import cli
from device.tools.bench import battery, long_game
from device.tools.bench.figures import Figure, at_most
from device.tools.bench.watch import told_in
from device.tools.commands import bench
from shared_rules import moves, record, wire


def test_one_section_runs_alone_and_gives_its_verdicts(monkeypatch, capsys):
    async def section(progress, parts):
        progress("working")
        return [at_most("Step", 420, 420, "B"), at_most("Frame", 1101, 1100, "B"), Figure("Aside", "7")]

    monkeypatch.setitem(bench.SECTIONS, "oled", section)
    assert cli.main(["bench", "oled"]) == 0
    assert capsys.readouterr().out.splitlines()[-5:] == [
        "| Step  | 420 B   | 420 B   | met    | count |",
        "| Frame | 1,100 B | 1,101 B | MISSED | count |",
        "| Aside |         | 7       |        | count |",
        "",
        "Budgets: 1 met, 1 missed.",
    ]


def test_a_move_is_charged_with_every_packet_of_its_step_and_those_it_began_in():
    look = wire.frame(wire.LOG, record.entry(moves.make(moves.LOOK)))
    lift = wire.frame(wire.LOG, record.entry(moves.make(moves.LIFT, 1, bytes([1] * 18))))
    steps = {
        10: [wire.frame(wire.KNOCK)],
        20: [look, wire.frame(wire.KNOCK)],
        30: [look, wire.frame(wire.DONE)],
        40: [lift[: wire.PACKET]],
        50: [lift[wire.PACKET :]],
    }
    assert [(told.ms, told.packets) for told in told_in(steps)] == [(20, 1), (30, 2), (50, 2)]


@pytest.mark.parametrize(("power", "met"), [(1, True), (2, False)])
def test_a_square_law_is_not_hidden_by_what_every_catch_up_costs(power, met):
    costs = [long_game.Cost(n, 400, 10**8 + n**power, 0) for n in (1, 200, 2000)]
    assert (
        all(line.met for line in long_game.compare("Catch-up", costs, [("flash reads", "reads", "")])) is met
    )


def test_the_battery_model_on_a_case_worked_by_hand():
    before = {"cpu": {240: 500.0}}
    after = {
        "cpu": {240: 1500.0, 80: 1000.0, "asleep": 9000.0},
        "idle": {True: 1500.0, False: 500.0},
        "advertising": {100: 2000.0, 0: 9000.0},
        "connections": {0: 9500.0, 2: 150.0},
        "display": {(2048, 160): 1000.0, None: 1000.0},
        "buzz": {True: 100.0, False: 1900.0},
    }
    duty = battery.duty(before, after)
    assert duty.radio_events == pytest.approx(20)
    rest = 10 + 4 + 0.2  # OLED, motor, sensors
    expected = (0.06 * 130 + 0.94 * (0.75 * (20 + 30) + 0.25 * (31 + 68)) / 2 + rest, 100 + rest)
    assert battery.milliamps(duty, battery.DRAWS["firebeetle"]) == pytest.approx(expected)
