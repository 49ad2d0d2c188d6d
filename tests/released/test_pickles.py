"""What a release pickled still loads, pickles again, and does what it did."""

import base64
import pickle

import pytest

from scripts.freezing.files import read_json
from scripts.freezing.pickles import USES
from tests.released.promises import RELEASES, assert_kept

ENTRIES = [
    pytest.param(
        entry,
        id="-".join(filter(None, [release.name, entry["game"], entry["kind"], entry["label"]])),
    )
    for release in RELEASES
    for entry in read_json(release / "pickles.json.xz")
]


@pytest.mark.parametrize("entry", ENTRIES)
def test_a_released_pickle_loads_and_works(entry):
    loaded = pickle.loads(base64.b64decode(entry["pickle"]))
    for thing in (loaded, pickle.loads(pickle.dumps(loaded))):
        assert_kept(entry["does"], USES[entry["kind"]](thing, entry["game"]), entry["kind"])
