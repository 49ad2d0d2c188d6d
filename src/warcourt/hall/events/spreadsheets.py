"""An event's standings and games as CSV, in which a name is never a formula, a number or a date."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from warcourt.hall.wire.events import EventDetail

# Words that spreadsheets read as values in the page's three languages, and those before a day.
_VALUES = "true|false|verdadeiro|falso|vero|nan|inf|infinity"
_MONTHS = "jan|gen|feb|fev|mar|apr|abr|ma[yig]|jun|giu|jul|lug|aug|ago|se[pt]|o[cut]t|nov|d[ei][cz]"
_LOOKS_LIKE_A_VALUE = re.compile(
    rf"({_VALUES})|({_MONTHS})[^\W\d]*[ ./-]*\d[\d ./-]*", re.IGNORECASE
)


def as_text(name: str | None) -> str:
    """An apostrophe in front is how a spreadsheet is told that a cell is text.

    >>> [as_text(name) for name in ("Ana", "007", "=1+1", "March1", "TRUE", None)]
    ['Ana', "'007", "'=1+1", "'March1", "'TRUE", '']
    """
    if not name:
        return ""
    is_plain = name[0].isalpha() and not _LOOKS_LIKE_A_VALUE.fullmatch(name)
    return name if is_plain else f"'{name}"


def standings_sheet(event: EventDetail) -> str:
    kept = ("points", "games", "wins", "byes")
    # The wins have a column in any case.
    tie_breaks = {at: name for at, name in enumerate(event["tie_breaks"]) if name not in kept}
    rows = (
        [
            line["place"],
            as_text(line["name"]),
            *(_number(line["points"]), line["games"], line["wins"], line["byes"]),
            *(_number(line["tie_breaks"][at]) for at in tie_breaks),
            int(line["withdrawn"]),
        ]
        for line in event["standings"]
    )
    return _sheet(["place", "name", *kept, *tie_breaks.values(), "withdrawn"], rows)


def games_sheet(event: EventDetail) -> str:
    """A row for each player of each round."""
    rows = (
        [
            round["number"],
            pairing["number"],
            position + 1,
            as_text(name),
            pairing["places"][position] if pairing["places"] else "",
            pairing["outcome"] or "",
        ]
        for round in event["rounds"]
        for pairing in round["pairings"]
        for position, name in enumerate(pairing["players"])
    )
    return _sheet(["round", "table", "position", "name", "place", "outcome"], rows)


def _number(value: float) -> float:
    return int(value) if value.is_integer() else value


def _sheet(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    # Without the byte order mark, Excel garbles every name that is not ASCII.
    sheet = io.StringIO()
    sheet.write("\N{BYTE ORDER MARK}")
    csv.writer(sheet).writerows([heads, *rows])
    return sheet.getvalue()
