"""The laws at the decisions that the options bring, which whole games seldom stop at."""

from random import Random

import pytest

import warcourt
from tests.games.scythe.playouts import played
from tests.games.scythe.twins import twin
from tests.laws.test_edited_positions import (
    changing_parts,
    check_stays_readable,
    parts,
    stretched,
)
from tests.laws.test_twins import SECRECY
from warcourt.lab.laws import check_twins
from warcourt.lab.laws.samples import check_samples

GAME = warcourt.game("scythe")
# A kind of decision, and the field that the position must have filled.
SITUATIONS = [
    ("value", "sealed_bids"), ("turn", "sealed_bids"), ("turn", "triumph_tiles"),
    ("peek", "options"), ("turn", "peek"), ("step", "peek"), ("spend", "options"),
    ("worker", "options"), ("transfer", "options"), ("turn", "automa"), ("dial", "automa"),
    ("cards", "automa"),
]  # fmt: skip
every_situation = pytest.mark.parametrize(("kind", "field"), SITUATIONS)


def some(kind, field, count):
    states = played()[0][kind]
    found = []
    for state in Random(kind).sample(states, len(states)):
        if state.to_position().get(field):
            found.append(state.clone())
        if len(found) == count:
            break
    assert found
    return found


@every_situation
def test_twins_and_samples_show_a_seat_only_what_it_knows(kind, field):
    random = Random(1)
    for state in some(kind, field, 2):
        for seat in [None, *range(state.players)]:
            check_samples(GAME, state, seat, random)
            other = warcourt.from_position(twin(state.to_position(), seat, random))
            check_twins(state.clone(), other, seat, random, decisions=4, **SECRECY["scythe"])


@every_situation
def test_a_position_at_the_readers_limits_stays_readable(kind, field):
    random = Random(2)
    position = some(kind, field, 1)[0].to_position()
    values = dict(parts(position))
    new = {"sealed_bids", "triumph_tiles", "peek", "automa", "encounters"}
    paths = [path for path in values if new.intersection(path[:1] + path[2:3])]
    for path in paths + changing_parts(position, random):
        if type(values[path]) in (int, list) and values[path] != []:
            check_stays_readable(stretched(position, path, values[path], upward=True), random, 3)
