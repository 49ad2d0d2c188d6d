"""Puts news into a player's language. The sentences are in `texts/`."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from warcourt.post.settings import LANGUAGES

_MOST_LINES = 20


@cache
def texts_of(language: str) -> dict[str, str]:
    source = (files("warcourt.post") / "texts" / f"{language}.toml").read_text(encoding="utf-8")
    chapters = tomllib.loads(source).items()
    return {f"{name}.{key}": text for name, chapter in chapters for key, text in chapter.items()}


class Words:
    def __init__(self, language: str) -> None:
        self.language = language if language in LANGUAGES else "en"

    def __call__(self, key: str, /, **values: object) -> str:
        return texts_of(self.language)[key].format(**values)

    def listed(self, names: Sequence[str]) -> str:
        if len(names) < 2:
            return "".join(names)
        return self("part.and", first=", ".join(names[:-1]), last=names[-1])

    def span(self, seconds: float) -> str:
        """Rounded down, but for a minute's grace, so that nobody counts on time they lack."""
        # A warning leaves a few seconds after it is due, and should still say "6 h".
        minutes = max(1, int(seconds + 60) // 60 if seconds > 3600 else int(seconds) // 60)
        if (hours := minutes // 60) >= 48:
            return self("part.days", count=hours // 24)
        return f"{hours} h" if hours else f"{minutes} min"


class Item(NamedTuple):
    """One thing to tell. It holds only what a spectator could know.

    `says` names its sentence; `names` and `seconds` fill that in. `players` says which game it is.
    """

    topic: str
    says: str
    path: str
    game: str | None = None
    players: Sequence[str] = ()
    names: Sequence[str] = ()
    occasion: str | None = None
    seconds: float = 0.0
    # Of the event that is the `occasion`.
    round: int | None = None
    table: int | None = None

    def sentence(self, words: Words) -> str:
        values = {"names": words.listed(self.names), "time": words.span(self.seconds)}
        return words(f"says.{self.says}", **values)

    def place(self, words: Words) -> str:
        game = self.game
        if game and self.players:
            game = words("part.game_with", game=game, names=words.listed(self.players))
        round = self.round and words("part.round", number=self.round)
        table = self.table and words("part.table", number=self.table)
        return " · ".join(map(str, filter(None, [game, self.occasion, round, table])))

    def line(self, words: Words) -> str:
        return " — ".join(filter(None, [self.place(words), self.sentence(words)]))


class Message(NamedTuple):
    """A burst as one notice. Its title holds nothing that a user wrote."""

    language: str
    title: str
    lines: list[str]
    paths: list[str]

    @property
    def path(self) -> str:
        return self.paths[0] if len(set(self.paths)) == 1 else "/games"


def message_of(items: Sequence[Item], words: Words) -> Message:
    """The first item is the most urgent, and gives the title."""
    first, shown = items[0], items[:_MOST_LINES]
    title = " · ".join(filter(None, [words(f"title.{first.topic}"), first.game]))
    if (others := len({item.path for item in items}) - 1) > 0:
        title = words("title.several", title=title, count=others)
    lines = [item.line(words) for item in shown]
    return Message(words.language, title, lines, [item.path for item in shown])
