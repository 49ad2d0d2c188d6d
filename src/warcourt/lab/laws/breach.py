"""How a broken law is reported."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from warcourt.core.errors import quoted

Path = tuple[str | int, ...]


class LawError(AssertionError):
    """A game broke the law numbered `law`. The message says how, and where to see it again."""

    def __init__(self, law: int, problem: str) -> None:
        super().__init__(law, problem)
        self.law = law
        self.problem = problem

    def __str__(self) -> str:
        return f"law {self.law}: {self.problem}"


def demand(law: int, holds: bool, problem: str) -> None:
    if not holds:
        raise LawError(law, problem)


def demand_equal(law: int, found: object, expected: object, problem: str) -> None:
    """Demand equal JSON values, and name the first place at which they are not."""
    if found != expected:
        path, ours, theirs = next(differences(found, expected))
        place = ".".join(map(str, path)) or "it"
        raise LawError(law, f"{problem}: {place} is {quoted(ours)}, not {quoted(theirs)}")


def differences(
    one: object, other: object, path: Path = ()
) -> Iterator[tuple[Path, object, object]]:
    """Each place at which two JSON values differ, with what both hold there.

    >>> list(differences({"hand": [1, 2], "deck": 3}, {"hand": [1, 5], "deck": 3}))
    [(('hand', 1), 2, 5)]
    """
    if one == other:
        return
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        for key in one:
            yield from differences(one[key], other[key], (*path, key))
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for index, pair in enumerate(zip(one, other, strict=True)):
            yield from differences(*pair, (*path, index))
    else:
        yield path, one, other


def through_json(value: object) -> Any:
    """What a file or the wire would make of a value."""
    return json.loads(json.dumps(value, allow_nan=False))


@contextmanager
def upholding(law: int, doing: str) -> Iterator[None]:
    """Count a crash of the game's code as a breach of the law being checked."""
    try:
        yield
    except LawError:
        raise
    except Exception as error:
        raise LawError(law, f"{doing} raised {type(error).__name__}: {error}") from error
