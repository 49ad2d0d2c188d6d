"""`warcourt arena`."""

from typing import Annotated

import typer

from warcourt.cli import lab_options as shared
from warcourt.cli import lab_output as output
from warcourt.core.events import Json

_FORFEITS_SHOWN = 5
_BOTS_HELP = (
    "One a seat: random, easy, medium, hard, mcts, openspiel-ismcts or package.module:factory. "
    "NAME@0.1 gives one bot an effort of its own."
)


def arena(
    game: shared.GameName,
    bots: Annotated[list[str], typer.Argument(metavar="BOTS...", help=_BOTS_HELP)],
    games: shared.Games = 100,
    seed: shared.Seed = 0,
    option: shared.GameOptions = None,
    effort: shared.Effort = 1.0,
    jobs: shared.Jobs = None,
    ray: shared.Ray = None,
    as_json: shared.AsJson = False,
    folder: shared.Folder = shared.RUNS_FOLDER,
    records: Annotated[
        bool, typer.Option("--records", help="Save every game's record, not only forfeits.")
    ] = False,
    fresh: shared.Fresh = False,
) -> None:
    """Play bots against each other, rotating seats over the same deals."""
    from warcourt.lab.arena import Match

    output.find_bots_in_working_folder()
    match = Match(game, bots, games, seed, effort, shared.game_options(game, option), records)
    with output.resumed(match, folder, fresh=fresh, jobs=jobs, ray=ray) as outcomes:
        report = match.report(outcomes, folder)
        if as_json:
            output.print_json(report)
        elif outcomes:
            _print(report)


def _print(report: Json) -> None:
    typer.echo(f"{report['game']}: {report['games']:,} games, seed {report['seed']}")
    output.print_table(
        ["Bot", "Seats", "Wins", "Win rate", "95% interval", "Score", "CPU s a turn", "Forfeits"],
        [
            [
                bot["name"],
                str(bot["seats"]),
                f"{bot['wins']:g}",
                f"{bot['win_rate']:.1%}",
                f"{bot['low']:.1%} to {bot['high']:.1%}",
                f"{bot['mean_score']:.1f}",
                f"{bot['seconds_a_turn'] or 0:.4f}",
                str(bot["forfeits"]),
            ]
            for bot in report["bots"]
        ],
    )
    output.print_lengths(report)
    for foul in report["forfeits"][:_FORFEITS_SHOWN]:
        cause = foul["detail"].strip().splitlines()[-1]
        typer.echo(f"{foul['bot']} forfeited game {foul['index']}: {cause} ({foul['record']})")
    if (more := len(report["forfeits"]) - _FORFEITS_SHOWN) > 0:
        typer.echo(f"And {more} more forfeits.")
    if report["forfeits"]:
        typer.echo("--json gives every forfeit, with its traceback.")
