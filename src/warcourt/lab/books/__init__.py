"""Makes opening books. A game that has one has a package here, whose `BOOK` is a `BookMaker`."""

from collections.abc import Callable, Iterable
from importlib import import_module
from pkgutil import iter_modules
from typing import Protocol

from warcourt.core.errors import OptionError, quoted
from warcourt.core.events import Json
from warcourt.lab.runs import Run


class BookRun(Run, Protocol):
    """Each of its numbered tasks searches one opening, and tries its lines in games."""

    def text(self, outcomes: Iterable[Json]) -> str:
        """The book's file."""


# Takes the nodes of one opening's search, the games that try each line, and a seed.
BookMaker = Callable[[int, int, int], BookRun]


def book_maker(game: str) -> BookMaker:
    names = [module.name for module in iter_modules(__path__)]
    if game not in names:
        raise OptionError(f"{quoted(game)} has no opening book: {', '.join(names)} has")
    maker: BookMaker = import_module(f"{__name__}.{game}").BOOK
    return maker
