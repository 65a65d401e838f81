import pytest

from companion import words
from shared_rules import narration, saved
from shared_rules.refusal import Malformed

TEXT = '{"format": 1,\n "players": ["Anna", "Ben"],\n "moves": [\n  {"do": "stop"}\n ]\n}\n'


def refusal(text):
    with pytest.raises(Malformed) as error:
        saved.loads(text.encode())
    refused = error.value
    assert narration.refusal(refused, words.speaker("da"))
    return refused.why, refused.detail


@pytest.mark.parametrize(
    ("right", "slip", "why", "line"),
    [
        ('"stop"}', '"stop"},', "json-last-comma", 4),
        ("\n ]", "\n ],", "json-last-comma", 5),
        ('"Ben"],', '"Ben"]', "json-comma", 3),
        ('"Anna"', "'Anna'", "json-quotes", 2),
        ('"Anna"', "“Anna”", "json-quotes", 2),
        ('"moves"', "moves", "json-quotes", 3),
        ("1,", "1, // the first", "json-comment", 1),
        (' "moves"', '\N{NO-BREAK SPACE}"moves"', "json-space", 3),
        ("\n}\n", "\n}\n" + TEXT, "json-more", 7),
        ('{"format"', '```json\n{"format"', "json-before", ""),
    ],
)
def test_a_slip_is_named_with_its_line(right, slip, why, line):
    assert refusal(TEXT.replace(right, slip)) == (why, line)


def test_a_file_that_is_cut_anywhere_is_said_to_be():
    assert {refusal(TEXT[:length])[0] for length in range(1, len(TEXT) - 1)} == {"json-cut"}
