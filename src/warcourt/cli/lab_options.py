"""Options that the lab's commands share."""

import json
from pathlib import Path
from typing import Annotated

import typer

from warcourt.core.errors import OptionError, quoted
from warcourt.games import registry

RUNS_FOLDER = Path("warcourt-runs")

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="A game, such as scythe or voltrine.")
]
Games = Annotated[int, typer.Option(help="How many games to play.")]
Seed = Annotated[int, typer.Option(help="The same seed plays the same games.")]
Effort = Annotated[float, typer.Option(help="Scales the node budget of the bots that search.")]
GameOptions = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="NAME=VALUE", help="A game option, as in players=4."),
]
Jobs = Annotated[
    int | None, typer.Option(show_default="all cores", help="How many games to play at once.")
]
Ray = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Ray cluster at this address.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON in place of a table.")]
Folder = Annotated[
    Path,
    typer.Option("--out", metavar="FOLDER", help="Where files and an unfinished run are kept."),
]
Fresh = Annotated[bool, typer.Option("--fresh", help="Start again, even if a run can be resumed.")]


def game_options(game: str, pairs: list[str] | None) -> dict[str, object]:
    """Read each value as JSON or else as text. A list may be written with commas alone.

    >>> game_options("scythe", ["gifts=True", "mats=null,industrial", "factions=saxony"])
    {'gifts': True, 'mats': [None, 'industrial'], 'factions': ['saxony']}
    """
    schema = registry.game(game).options["properties"]
    options = {}
    for pair in pairs or ():
        name, equals, text = (part.strip() for part in pair.partition("="))
        if not equals:
            raise OptionError(f"an option is written NAME=VALUE, not {quoted(pair)}")
        options[name] = _value(text)
        if schema.get(name, {}).get("type") == "array" and not isinstance(options[name], list):
            options[name] = [_value(entry.strip() or "null") for entry in text.split(",")]
    return options


def _value(text: str) -> object:
    try:
        return json.loads(text.lower() if text.lower() in ("true", "false") else text)
    except (ValueError, RecursionError):
        return text
