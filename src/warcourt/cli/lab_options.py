"""Options that the lab's commands share."""

import json
from pathlib import Path
from typing import Annotated

import typer

from warcourt.core.errors import OptionError, quoted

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


def game_options(pairs: list[str] | None) -> dict[str, object]:
    """Read values as JSON where they are JSON, as a list where they have a comma, else as text.

    >>> game_options(["players=3", "heroes=True", "edition=classic", "mats=null,industrial"])
    {'players': 3, 'heroes': True, 'edition': 'classic', 'mats': [None, 'industrial']}
    """
    options = {}
    for pair in pairs or ():
        name, equals, text = pair.partition("=")
        if not equals:
            raise OptionError(f"an option is written NAME=VALUE, not {quoted(pair)}")
        options[name.strip()] = _value(text.strip())
    return options


def _value(text: str) -> object:
    try:
        return json.loads(text.lower() if text.lower() in ("true", "false") else text)
    except (ValueError, RecursionError):
        return [_value(part.strip()) for part in text.split(",") if part] if "," in text else text
