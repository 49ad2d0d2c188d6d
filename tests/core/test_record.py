import json
import zlib

import pytest

from warcourt import Event, RecordError, Result
from warcourt.core.record import (
    MAX_BYTES,
    Player,
    Record,
    RecordStep,
    read_record,
    unpack_position,
    write_record,
)

POSITION = zlib.compress(b'{"game": "duel"}')
DRAW = Event("draw", {"seat": 0, "sure": True}, {"card": 7}, (0,))
RECORD = Record(
    "duel",
    1,
    {"players": 2},
    str(2**100),
    [Player("João", None), Player(None, "easy")],
    Result([0], [3, 1], [1, 2], "points"),
    [RecordStep(None, None, [], POSITION), RecordStep(0, "draw", [DRAW], POSITION)],
)
FILE = write_record(RECORD)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_resaved_by_an_editor_opens_the_same(encoding):
    text = json.dumps(json.loads(FILE), indent="\t", sort_keys=True, ensure_ascii=False)
    assert read_record(text.replace("\n", "\r\n").encode(encoding)) == RECORD


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_said_to_be_cut_short(encoding):
    data = FILE.decode().strip().encode(encoding)
    for length in range(4, len(data)):
        with pytest.raises(RecordError, match="cut short"):
            read_record(data[:length])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a Warcourt record"),
        (b'[Event "Chess"]', "not a Warcourt record"),
        (b'{"name": "package"}', "not a Warcourt record"),
        (b"[" * 100_000, "not a Warcourt record"),
        (b" " * (MAX_BYTES + 1), "too large"),
        (FILE.replace(b'"version":1', b'"version":2'), "newer"),
        (FILE.replace(b'"seed":', b'"seed"'), "line 1, column"),
        (FILE.replace(b"}]}\n", b"}],}"), "damaged.*line 1, column"),
        (b"// my best game\n" + FILE, "damaged.*line 1, column 1"),
        (FILE.replace(b'"ranks":[1,2]', b'"ranks":[1]'), r"record\.result\.ranks"),
        (FILE.replace(b'"card":7', b'"card":NaN'), "out of range"),
        (FILE.replace(b'"card":7', b'"card":' + b"[" * 50 + b"]" * 50), "too deeply"),
        (FILE.replace(b'"card"', b'"\\ud800"'), "broken Unicode"),
        (FILE.replace(b"easy", b"\\u001b[2J"), "control character"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(data)


def test_a_position_cannot_unpack_without_bound():
    assert unpack_position(POSITION) == {"game": "duel"}
    with pytest.raises(RecordError):
        unpack_position(zlib.compress(b"{}" + b" " * 1_000_000))
