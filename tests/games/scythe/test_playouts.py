"""What the rules guarantee of every position that play reaches."""

from collections import Counter

from tests.games.scythe.playouts import played
from tests.games.scythe.printed import TERRAIN

LAKES = {at for at, terrain in TERRAIN.items() if terrain == "lake"}


def between_actions():
    states, _ = played()
    return [state.to_position() for state in states["turn"][::3] + states["over"]]


def test_no_hex_is_shared_between_actions():
    for position in between_actions():
        held = [
            {me["character"], *me["mechs"], *me["workers"]} - {None} for me in position["seats"]
        ]
        assert max(Counter(at for hexes in held for at in hexes).values()) == 1


def test_nothing_is_stranded_on_a_lake():
    afloat = 0
    for position in between_actions():
        seats = position["seats"]
        fighters = {at for me in seats for at in [me["character"], *me["mechs"]]}
        assert set(position["resources"]) & LAKES <= fighters
        # The Automa, which has no mat, may put its workers anywhere (AU10).
        for me in (me for me in seats if me["mat"]):
            assert set(me["workers"]) & LAKES <= set(me["mechs"])
            afloat += len(set(me["workers"]) & LAKES)
    assert afloat


def test_a_sixth_star_and_nothing_else_ends_a_game_early():
    for position in between_actions():
        most = max(len(me["stars"]) for me in position["seats"])
        assert (most == 6) == (position["ending"] == {"reason": "sixth_star"})
