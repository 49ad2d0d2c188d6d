"""Reads positions and views, naming the place of whatever has the wrong shape."""

from typing import Final, final

from warcourt.core.errors import PositionError, quoted
from warcourt.core.rng import WORD, Rng
from warcourt.core.state import MAX_REASON_LENGTH

_MAX_ITEMS: Final = 1000


@final
class Reader:
    """A JSON value and the path that led to it."""

    def __init__(self, value: object, path: str) -> None:
        self.value = value
        self.path = path

    def fail(self, problem: str) -> PositionError:
        return PositionError(f"{self.path}: {problem}")

    def expected(self, what: str) -> PositionError:
        return self.fail(f"expected {what}, found {quoted(self.value)}")

    def __getitem__(self, key: str) -> "Reader":
        fields = self.fields()
        if key not in fields:
            raise self.fail(f"{key!r} is missing")
        return Reader(fields[key], f"{self.path}.{key}")

    def fields(self) -> dict[str, object]:
        if not isinstance(self.value, dict):
            raise self.expected("an object")
        return self.value

    def is_null(self) -> bool:
        return self.value is None

    def items(self, fewest: int = 0, most: int = _MAX_ITEMS) -> list["Reader"]:
        if not isinstance(self.value, list):
            raise self.expected("a list")
        if not fewest <= len(self.value) <= most:
            span = str(most) if fewest == most else f"{fewest} to {most}"
            raise self.fail(f"expected {span} entries, found {len(self.value)}")
        return [Reader(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def number(self, low: int, high: int) -> int:
        value = self.value
        if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
            raise self.expected(f"a whole number from {low} to {high}")
        return value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.expected("true or false")
        return self.value

    def text(self, longest: int) -> str:
        value = self.value
        if not isinstance(value, str) or len(value) > longest:
            raise self.expected(f"text of at most {longest} characters")
        # JSON can spell half of a surrogate pair, which could never be written out again.
        if not value.isascii() and value.encode(errors="replace").decode() != value:
            raise self.expected("text in valid Unicode")
        return value

    def one_of(self, names: list[str]) -> int:
        """The index of this value among `names`."""
        if not isinstance(self.value, str) or self.value not in names:
            raise self.expected("one of " + ", ".join(names))
        return names.index(self.value)

    def check_format(self, game: str, newest: int) -> int:
        """Check the `game` and `format` fields that open every position and view."""
        self["game"].one_of([game])
        version = self["format"].number(1, 1 << 30)
        if version > newest:
            raise self.fail(f"format {version} is newer than this program, which reads {newest}")
        return version

    def rng(self) -> Rng:
        a, b, c, d = [word.number(0, WORD) for word in self.items(4, 4)]
        if a | b | c | d == 0:
            raise self.fail("a generator cannot be all zeros")
        return Rng(a, b, c, d)

    def forfeits(self, players: int) -> tuple[tuple[int, str], ...]:
        """Read `[{"seat", "reason"}]`."""
        found = [
            (entry["seat"].number(0, players - 1), entry["reason"].text(MAX_REASON_LENGTH))
            for entry in self.items(0, players - 1)
        ]
        if len({seat for seat, _ in found}) < len(found):
            raise self.fail("a seat can forfeit only once")
        return tuple(found)
