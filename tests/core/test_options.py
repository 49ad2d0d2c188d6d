from itertools import combinations, product

import jsonschema
import pytest
from jsonschema import Draft202012Validator

import warcourt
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


def _settings(rules):
    """Values to try for an option, by its schema."""
    if rules["type"] == "array":
        names = rules["items"]["enum"]
        return [[], *[[name] for name in names], *[[None, name] for name in names]]
    if rules["type"] == "integer":
        return range(rules["minimum"], min(rules["maximum"], rules["minimum"] + 7) + 1)
    return rules.get("enum", [False, True])


@pytest.mark.parametrize("name", warcourt.game_names())
def test_the_schema_refuses_exactly_the_pairs_of_options_that_the_game_does(name):
    game = warcourt.game(name)
    validator, properties = Draft202012Validator(game.options), game.options["properties"]
    for one, other in combinations(properties, 2):
        for values in product(_settings(properties[one]), _settings(properties[other])):
            given = dict(zip((one, other), values, strict=True))
            try:
                game.resolve(given)
            except warcourt.OptionError as error:
                named = [option for option in properties if f"option {option!r}" in str(error)]
                assert (len(named), validator.is_valid(given)) == (2, False), given
            else:
                assert validator.is_valid(given), given
