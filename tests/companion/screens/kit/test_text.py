import pytest

from tests.companion.screens.rig import frame

# isort: split
from companion.screens.kit import Text


@pytest.mark.parametrize(
    ("name", "height", "drawn"),
    [("Karl-Theodor", 16, "Karl-Theod…"), ("Herr Doktor Karl-Theodor", 30, "Herr Doktor\nKarl-Theod…")],
)
def test_a_shortened_name_gains_no_space_where_it_would_have_wrapped(name, height, drawn):
    text = Text(name, 11, shorten=True, size=(62, height))
    frame()
    assert text._label.text == drawn
