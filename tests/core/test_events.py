import json
import pickle

from warcourt import Event
from warcourt.core.events import event_from_json

DRAW = Event("draw", {"seat": 1}, {"card": 7}, (1,))


def test_only_witnesses_hear_the_secret():
    assert DRAW.heard_by(1) == DRAW.in_full() == {"kind": "draw", "seat": 1, "card": 7}
    assert DRAW.heard_by(0) == DRAW.heard_by(None) == {"kind": "draw", "seat": 1}


def test_an_event_survives_json_and_pickle():
    assert event_from_json(json.loads(json.dumps(DRAW.to_json()))) == DRAW
    assert pickle.loads(pickle.dumps(DRAW)) == DRAW
    assert Event("draw", {"seat": 1}, {"card": 7}, (0,)) != DRAW
