"""`warcourt study`."""

from typing import Annotated

import typer

from warcourt.cli import lab_options as shared
from warcourt.cli import lab_output as output
from warcourt.core.events import Json


def study(
    game: shared.GameName,
    bot: Annotated[str, typer.Option(help="The bot in every seat.")] = "medium",
    games: shared.Games = 1000,
    seed: shared.Seed = 0,
    option: shared.GameOptions = None,
    effort: shared.Effort = 1.0,
    jobs: shared.Jobs = None,
    ray: shared.Ray = None,
    as_json: shared.AsJson = False,
    folder: shared.Folder = shared.RUNS_FOLDER,
    fresh: shared.Fresh = False,
) -> None:
    """Measure a game's balance, and write its win rates as CSV and a heat map."""
    from warcourt.lab.extras import require
    from warcourt.lab.study import Study
    from warcourt.lab.study.files import write_csv, write_heat_map

    output.find_bots_in_working_folder()
    planned = Study(game, bot, games, seed, effort, shared.game_options(game, option))
    require("matplotlib", extra="plots")
    with output.resumed(planned, folder, fresh=fresh, jobs=jobs, ray=ray) as outcomes:
        report = planned.report(outcomes)
        if as_json:
            output.print_json(report)
        elif outcomes:
            _print(report)
        if outcomes:
            table, picture = (folder / f"{game}-study.{kind}" for kind in ("csv", "png"))
            write_csv(report, table)
            write_heat_map(report, picture)
            typer.echo(f"Wrote {table} and {picture}.", err=as_json)


def _print(report: Json) -> None:
    typer.echo(f"{report['game']}: win rates and 95% intervals in {report['games']:,} games")
    shown = {
        (cell["row"], cell["column"]): (
            f"{cell['win_rate']:.0%} ({100 * cell['low']:.0f}-{100 * cell['high']:.0f})"
        )
        for cell in report["cells"]
        if cell["games"]
    }
    output.print_table(
        [report["row_title"], *report["columns"]],
        [
            [row, *[shown.get((row, column), "") for column in report["columns"]]]
            for row in report["rows"]
        ],
    )
    output.print_lengths(report)
