"""Reads a record as docs/records.md tells its users to."""

import base64
import json
import zlib

from scripts.freezing.storage import settled


def position_of(step):
    return json.loads(zlib.decompress(base64.b64decode(step["position"])))


def unpacked(record):
    """All that a record tells, apart from the versions that it was written in."""
    steps = [step | {"position": position_of(step)} for step in record["steps"]]
    return settled({key: record[key] for key in record.keys() - {"version"}} | {"steps": steps})
