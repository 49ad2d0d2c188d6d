import jsonschema
import pytest

from warcourt import OptionError
from warcourt.core.options import Choice, Count, Flag, SeatChoices, options_schema, resolve_options

OPTIONS = [
    Count("players", "", 2, 5, default=3),
    Flag("heroes", ""),
    Choice("edition", "", ["classic", "tournament"]),
    SeatChoices("colours", "", ["red", "blue"]),
]


def test_missing_options_get_their_defaults_and_fit_the_schema():
    resolved = resolve_options(OPTIONS, {"colours": (None, "red")})
    assert resolved == {
        "players": 3,
        "heroes": False,
        "edition": "classic",
        "colours": [None, "red"],
    }
    jsonschema.validate(resolved, options_schema(OPTIONS))


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        ({"player": 2}, "no option is named 'player': there are players, heroes, edition, colours"),
        ({"players": 6}, "'players' cannot be 6: it takes a whole number from 2 to 5"),
        ({"players": 2.0}, "cannot be 2.0"),
        ({"players": True}, "cannot be True"),
        ({"players": 10**5000}, "cannot be a huge number"),
        ({"heroes": 1}, "true or false"),
        ({"edition": "x" * 10_000}, r"'x+\.\.\.: it takes one of classic, tournament$"),
        ({"colours": "red"}, "a list"),
        ({"colours": ["green"]}, "has no 'green'.*red, blue"),
        ({"colours": [["red"]]}, r"has no \['red'\]"),
        ({"colours": ["red", "red"]}, "names 'red' twice"),
    ],
)
def test_a_bad_option_is_named_with_what_is_allowed(given, complaint):
    with pytest.raises(OptionError, match=complaint):
        resolve_options(OPTIONS, given)
