import re

import pytest

from warcourt import PositionError
from warcourt.core.reader import Reader

TWICE = [{"seat": 0, "reason": "time"}] * 2


def test_an_error_names_the_path_to_the_bad_value():
    read = Reader({"seats": [{"coins": 3}, {"coins": -1}]}, "position")
    first, second = read["seats"].items()
    assert first["coins"].number(0, 9) == 3
    with pytest.raises(PositionError, match=r"^position.seats\[1\].coins: expected .* found -1$"):
        second["coins"].number(0, 9)


@pytest.mark.parametrize(
    ("value", "reading", "complaint"),
    [
        ([], lambda read: read["game"], "expected an object"),
        ({}, lambda read: read["game"], "'game' is missing"),
        ("ab", lambda read: read.items(), "expected a list"),
        ([0] * 1001, lambda read: read.items(), "expected 0 to 1000 entries, found 1001"),
        (True, lambda read: read.number(0, 1), "found True"),
        (2**200, lambda read: read.number(0, 1), "a huge number"),
        (1, lambda read: read.flag(), "true or false"),
        ("long", lambda read: read.text(3), "at most 3 characters"),
        ([], lambda read: read.one_of(["a", "b"]), "one of a, b"),
        ({"game": "a", "format": 3}, lambda read: read.check_format("a", 2), "format 3 is newer"),
        ([0, 0, 0, 0], lambda read: read.rng(), "all zeros"),
        (TWICE, lambda read: read.forfeits(3), "only once"),
    ],
)
def test_the_wrong_shape_is_refused(value, reading, complaint):
    with pytest.raises(PositionError, match=re.escape(complaint)):
        reading(Reader(value, "it"))


def test_text_must_be_valid_unicode():
    assert Reader("João 🎲", "name").text(10) == "João 🎲"
    with pytest.raises(PositionError, match="valid Unicode"):
        Reader("a\ud800", "name").text(10)
