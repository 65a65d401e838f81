"""`bluffbox shakes`, on recordings as they are written, and as they come back from a spreadsheet."""

import pytest

from device.problem import Problem
from device.simulator import motion
from device.tools.cli import main
from device.tools.commands import shakes


def recording(gesture, step_ms=20, start=0):
    rows = ["ms,x,y,z"]
    for ms in range(0, int(gesture.ms), step_ms):
        x, y, z = gesture.at(ms / 1000)
        rows.append(f"{start + ms},{x:.0f},{y:.0f},{z + 1000:.0f}")
    return "\n".join(rows) + "\n"


SHAKE = recording(motion.shake(1000))


@pytest.fixture
def saved(tmp_path):
    def save(content, name="motion.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


def test_it_prints_each_file_and_its_count(saved, capsys):
    shake, passed = saved(SHAKE, "a.csv"), saved(recording(motion.pass_on()), "b.csv")
    twice = saved(SHAKE + recording(motion.shake(1000), start=3000).partition("\n")[2], "c.csv")
    assert main(["shakes", str(shake), str(passed), str(twice)]) == 0
    assert capsys.readouterr().out == f"{shake} 1\n{passed} 0\n{twice} 2\n"


@pytest.mark.parametrize("step_ms", [1, 7, 10, 33])
def test_any_rate_and_any_start(saved, step_ms):
    for gesture, count in (motion.shake(1000), 1), (motion.slam(), 0):
        assert shakes.count(shakes.read(saved(recording(gesture, step_ms, 1_700_000_000_000)))) == count


def test_sensitivity(saved, capsys):
    path = saved(recording(motion.shake(1500, 0.45, 4)))
    main(["shakes", str(path)])
    main(["shakes", "--sensitivity", "gentle", str(path)])
    assert capsys.readouterr().out == f"{path} 0\n{path} 1\n"


@pytest.mark.parametrize(
    "content",
    [
        SHAKE.encode("utf-8-sig"),
        SHAKE.replace("\n", ",\n"),
        SHAKE.replace("\n", "\r\n"),
        SHAKE.replace("\n", "\r"),
        SHAKE.replace(",", ";"),
        SHAKE.replace(",", "\t"),
        SHAKE.replace(",", ", ").upper(),
        SHAKE.replace("\n", ",note\n"),
        SHAKE.replace("-", "\N{MINUS SIGN}"),
        SHAKE.replace("\n", "\n[ms],mg,mg,mg\n", 1),
        '"' + SHAKE.strip().replace(",", '","').replace("\n", '"\n"') + '"',
        ("Jürgen's box\n\n" + SHAKE + ",,,\n\n").encode("cp1252"),
        "\n".join(",".join(reversed(line.split(","))) for line in SHAKE.split()),
    ],
    ids=range(13),
)
def test_a_file_saved_another_way_reads_the_same(saved, content):
    assert shakes.read(saved(content)) == shakes.read(saved(SHAKE))


def test_rows_may_share_a_time(saved):
    header, *rows = SHAKE.split()
    assert shakes.count(shakes.read(saved("\n".join([header, *(row for row in rows for _ in "12")])))) == 1


BAD = {
    "no header": b"\x89PNG\r\n\0\0\xff",
    "first line ms,x,y,z": "",
    "fewer than two": "ms,x,y,z\n0,0,0,1000\n",
    "line 3: y is 'oops'": "ms,x,y,z\n0,0,0,1000\n10,0,oops,1000\n",
    "line 3: z is ''": "ms,x,y,z\n0,0,0,1000\n10,0,0",
    "line 2: x is 'nan'": "ms,x,y,z\n0,nan,0,1000\n",
    "line 2: z is '1,000'": "ms;x;y;z\n0;0;0;1,000\n",
    "as UTF-8": SHAKE.encode("utf-16"),
    "line 3 has more values": "ms,x,y,z,\n0,0,0,990,\n10,0,0,1,010\n",
    "too far to show a shake": recording(motion.shake(3000), 200),
    "line 2 has more values": "ms,x,y,z\n0,0,0,1,000\n",
    "line 3: the time goes backwards": "ms,x,y,z\n10,0,0,1000\n0,0,0,1000\n",
    "line 3: the point in 1.000 marks thousands": "ms,x,y,z\n990,0,0,999\n1.000,0,0,999\n",
    "line 3: the time goes backwards, to 1.000": "ms,x,y,z\n2.125,0,0,999\n1.000,0,0,999\n",
    "more than an hour": SHAKE + "1e12,0,0,1000\n",
    "line 2 is not CSV": 'ms,x,y,z\n"' + "0" * 200_000,
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_named_with_its_cause_and_the_rest_are_counted(saved, capsys, cause):
    bad, good = saved(BAD[cause], "bad.csv"), saved(SHAKE)
    assert main(["shakes", str(bad), str(good)]) == 1
    out, err = capsys.readouterr()
    assert out == f"{good} 1\n"
    assert err.startswith(f"bluffbox: {bad}: ") and cause in err and err.count("\n") == 1


def rewritten(time=str, value=str, separator=","):
    rows = [[int(cell) for cell in line.split(",")] for line in recording(motion.shake(1500)).split()[1:]]
    lines = [shakes.COLUMNS, *([time(ms), *map(value, rest)] for ms, *rest in rows)]
    return "\n".join(separator.join(map(str, line)) for line in lines)


def refusal(path):
    with pytest.raises(Problem) as refused:
        shakes.read(path)
    return str(refused.value)


@pytest.mark.parametrize("start_ms", [0, 1_700_000_000_000])
@pytest.mark.parametrize(("unit", "per_ms"), [("seconds", 1e-3), ("microseconds", 1e3), ("nanoseconds", 1e6)])
def test_another_unit_of_time_is_named(saved, unit, per_ms, start_ms):
    assert f"in {unit}." in refusal(saved(rewritten(time=lambda ms: (start_ms + ms) * per_ms)))


@pytest.mark.parametrize(
    ("unit", "per_g"), [("g,", 1), ("m/s2", 9.81), ("a sensor's counts", 64), ("a sensor's counts", 16384)]
)
def test_another_unit_of_acceleration_is_named(saved, unit, per_g):
    assert f": in {unit}" in refusal(saved(rewritten(value=lambda mg: f"{mg * per_g / 1000:.3f}")))


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("mark", [",", ".", " ", "'", "\N{NARROW NO-BREAK SPACE}"])
@pytest.mark.parametrize("column", ["time", "value"])
def test_thousands_marks_are_named(saved, column, mark, separator):
    marked = {column: lambda number: f"{number:,}".replace(",", mark)}
    assert "thousands" in refusal(saved(rewritten(**marked, separator=separator)))


@pytest.mark.parametrize("separator", [",", ";"])
def test_three_decimals_are_not_taken_for_thousands(saved, separator):
    content = rewritten(lambda ms: f"{ms / 0.9:.3f}", lambda mg: f"{mg + 0.125:.3f}", separator)
    assert shakes.count(shakes.read(saved(content))) == 1


def test_a_missing_file_a_folder_and_a_huge_file(saved, tmp_path, capsys):
    huge = saved(bytes(shakes.MOST_BYTES + 1))
    assert main(["shakes", str(tmp_path / "none.csv"), str(tmp_path), str(huge)]) == 1
    missing, folder, large = capsys.readouterr().err.splitlines()
    assert "No such file" in missing and "can't read it" in folder and "over 20 MB" in large
