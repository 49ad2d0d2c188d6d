"""A game as one JSON document: each step's name, its events and the position that it led to.

A record never reruns a move, so it still opens after a rule has been corrected.
"""

import base64
import codecs
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from warcourt.core.errors import PositionError, RecordError, quoted
from warcourt.core.events import Event, Json
from warcourt.core.reader import Reader
from warcourt.core.result import Result

FORMAT = "warcourt-record"
VERSION = 1
MAX_BYTES = 32 << 20
MAX_STEPS = 20_000
MAX_POSITION_BYTES = 128 << 10
_MAX_SEATS = 16
_MAX_DEPTH = 16
_MAX_NUMBER = 2**53


@dataclass(frozen=True)
class RecordStep:
    """The first step is the deal. One with no `action` is a forfeit or an agreement."""

    seat: int | None
    action: str | None
    events: list[Event]
    position: bytes


@dataclass(frozen=True)
class Player:
    name: str | None
    bot: str | None


@dataclass(frozen=True)
class Record:
    """`seed` is in decimal digits, since JSON readers round large numbers."""

    game: str
    rules_version: int
    options: Json
    seed: str | None
    players: list[Player]
    result: Result
    steps: list[RecordStep]


class BadRecordError(RecordError):
    """`code` names the cause, for a page to word."""

    def __init__(self, message: str, code: str = "record_damaged") -> None:
        super().__init__(message)
        self.code = code


def unpack_position(packed: bytes) -> Json:
    """A position is kept as JSON compressed with zlib."""
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(packed, MAX_POSITION_BYTES)
        position = json.loads(text) if inflater.eof else None
    except (zlib.error, ValueError, RecursionError):
        position = None
    if not isinstance(position, dict):
        raise BadRecordError("the position is damaged")
    return position


def write_record(record: Record) -> bytes:
    return b"".join(record_parts(record))


def record_parts(record: Record) -> Iterator[bytes]:
    """The file, a step at a time."""
    head = {
        "format": FORMAT,
        "version": VERSION,
        "game": record.game,
        "rules_version": record.rules_version,
        "options": record.options,
        "seed": record.seed,
        "players": [{"name": player.name, "bot": player.bot} for player in record.players],
        "result": record.result.to_json(),
    }
    yield _compact(head).removesuffix(b"}") + b',"steps":['
    for index, step in enumerate(record.steps):
        written = {
            "seat": step.seat,
            "action": step.action,
            "events": [event.to_json() for event in step.events],
            "position": base64.b64encode(step.position).decode(),
        }
        yield b"," * bool(index) + _compact(written)
    yield b"]}\n"


def _compact(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def read_record(data: bytes) -> Record:
    """Open a record file, however an editor has saved it, or raise `RecordError`."""
    if len(data) > MAX_BYTES:
        raise BadRecordError(
            f"this file is too large: a record has at most {MAX_BYTES >> 20} MB", "too_large"
        )
    document = _parse(_decode(data))
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadRecordError("this file is not a Warcourt record", "record_foreign")
    try:
        return _read(Reader(document, "record"))
    except PositionError as error:
        raise BadRecordError(f"this record is damaged: {error}") from None


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        # Not final, so that a file cut inside a character is reported as cut short.
        return codecs.getincrementaldecoder(encoding)().decode(data)
    except UnicodeError:
        # An editor may have saved it in the Windows code page. Only names can be affected.
        return data.decode("cp1252", errors="replace")


def _parse(text: str) -> Any:
    text = text.strip("\ufeff\x1a \t\r\n")
    if not text:
        raise BadRecordError("this file is empty", "record_empty")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if f'"{FORMAT}"' not in text and (not text.startswith("{") or len(text) > 40):
            raise BadRecordError(
                "this file is not a Warcourt record: it is not JSON", "record_foreign"
            ) from None
        if not isinstance(error, json.JSONDecodeError):
            raise BadRecordError("this record is damaged: it holds an outsized value") from None
        never_closes = error.msg != "Extra data" and "}" not in text[error.pos :]
        if never_closes or error.msg.startswith("Unterminated"):
            raise BadRecordError(
                "this record is cut short: the file is truncated", "record_truncated"
            ) from None
        place = f"line {error.lineno}, column {error.colno}"
        raise BadRecordError(f"this record is damaged: {error.msg} at {place}") from None


def _read(record: Reader) -> Record:
    version = record["version"].number(1, _MAX_NUMBER)
    if version > VERSION:
        raise BadRecordError(
            f"this record has format {version}, which is newer than this program reads "
            f"({VERSION}): upgrade Warcourt",
            "record_newer",
        )
    players = [
        Player(_optional_text(player["name"], 100), _optional_text(player["bot"], 100))
        for player in record["players"].items(1, _MAX_SEATS)
    ]
    return Record(
        game=_text(record["game"], 100),
        rules_version=record["rules_version"].number(1, _MAX_NUMBER),
        options=_plain_object(record["options"]),
        seed=_optional_text(record["seed"], 100),
        players=players,
        result=_result(record["result"], len(players)),
        steps=[_step(step, len(players)) for step in record["steps"].items(1, MAX_STEPS)],
    )


def _result(result: Reader, seats: int) -> Result:
    return Result(
        [seat.number(0, seats - 1) for seat in result["winners"].items(0, seats)],
        [score.number(-_MAX_NUMBER, _MAX_NUMBER) for score in result["scores"].items(seats, seats)],
        [rank.number(1, seats) for rank in result["ranks"].items(seats, seats)],
        _text(result["reason"], 100),
    )


def _step(step: Reader, seats: int) -> RecordStep:
    try:
        position = base64.b64decode(step["position"].text(MAX_POSITION_BYTES), validate=True)
    except PositionError:
        raise
    except ValueError:
        raise step["position"].fail("it is not base64") from None
    return RecordStep(
        None if step["seat"].is_null() else step["seat"].number(0, seats - 1),
        _optional_text(step["action"], 100),
        [_event(event, seats) for event in step["events"].items()],
        position,
    )


def _event(event: Reader, seats: int) -> Event:
    kind, fields = _text(event["kind"], 100), _plain_object(event["fields"])
    if "secret" not in event.fields():
        return Event(kind, fields)
    witnesses = tuple(seat.number(0, seats - 1) for seat in event["witnesses"].items(0, seats))
    return Event(kind, fields, _plain_object(event["secret"]), witnesses)


def _text(value: Reader, longest: int) -> str:
    text = value.text(longest)
    if any(character < " " or "\x7f" <= character <= "\x9f" for character in text):
        raise value.fail("it holds a control character")
    return text


def _optional_text(value: Reader, longest: int) -> str | None:
    return None if value.is_null() else _text(value, longest)


def _plain_object(value: Reader) -> Json:
    _check_plain(value.fields(), value, 0)
    return value.fields()


def _check_plain(value: object, place: Reader, depth: int) -> None:
    """Refuse what Python's JSON reader lets in but a database or a browser would not."""
    if depth > _MAX_DEPTH:
        raise place.fail("it is nested too deeply")
    if isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_plain(part, place, depth + 1)
    elif isinstance(value, str):
        if not value.isascii() and any("\ud800" <= character <= "\udfff" for character in value):
            raise place.fail("it holds broken Unicode")
    elif isinstance(value, int | float) and not abs(value) <= _MAX_NUMBER:
        raise place.fail(f"{quoted(value)} is out of range")
