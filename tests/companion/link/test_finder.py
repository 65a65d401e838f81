import pytest

from companion.link.finder import Finder

A, B, C = b"\xaa\xaa....", b"\xbb\xbb....", b"\xcc\xcc...."


def seeing(letters, paired):
    finder = Finder()
    for letter in letters:
        finder.see(letter, "Bluffbox " + letter * 4, paired)
    return finder


@pytest.mark.parametrize(
    ("in_range", "paired", "at_once", "after_settling"),
    [
        ("A", [], None, "A"),
        ("AB", [], None, None),
        ("B", [A], None, None),
        ("BA", [A], "A", "A"),
        ("BA", [A, B], "A", "A"),
        ("CB", [A, B, C], None, "B"),
    ],
)
def test_which_box_is_tried_without_a_tap(in_range, paired, at_once, after_settling):
    finder = seeing(in_range, paired)
    picks = [finder.pick(paired, settled) for settled in (False, True)]
    assert [box and box.address for box in picks] == [at_once, after_settling]


def test_a_phone_waits_for_its_sleeping_box_rather_than_join_the_next_table():
    finder = seeing("AB", [A, B])
    finder.stay_with(finder.seen.pop("A"))
    assert finder.pick([A, B], True) is None
    finder.choose(finder.seen["B"])
    assert finder.pick([A, B], False).address == "B"


@pytest.mark.parametrize("name", [None, "", "Bluffbox", "Bluffbox [b]", "Bluffbox AAAA\n", "Kettle"])
def test_only_a_boxs_name_is_ever_shown(name):
    finder = Finder()
    assert not finder.see("A", name, [])
    assert not finder.seen
