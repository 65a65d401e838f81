import pytest

from tests.support.planting import find

PICKER = "class Picker:\n    def step(self): ...\n"


def test_a_target_is_found_wherever_it_lives():
    sources = {
        "anywhere.at.all": PICKER,
        "rules.wire": "def split(): ...\n",
        "rules.record": "def split(): ...\n",
    }
    assert find("Picker.step", sources) == ("anywhere.at.all", "Picker.step")
    assert find("wire.split", sources) == ("rules.wire", "split")


@pytest.mark.parametrize("sources", [{"one": PICKER.replace("step", "turn")}, {"one": PICKER, "two": PICKER}])
def test_a_target_that_is_gone_or_ambiguous_is_named(sources):
    with pytest.raises(LookupError, match="Picker.step"):
        find("Picker.step", sources)
