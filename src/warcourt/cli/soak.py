"""`warcourt soak`."""

from typing import Annotated

import typer

from warcourt.cli import lab_options as shared
from warcourt.cli import lab_output as output
from warcourt.core.events import Json

_BREACHES_SHOWN = 10


def soak(
    game: shared.GameName,
    games: shared.Games = 100,
    bot: Annotated[str, typer.Option(help="The built-in bot in every seat.")] = "random",
    seed: Annotated[int, typer.Option(help="The first game's seed; the others count up.")] = 0,
    option: shared.GameOptions = None,
    effort: shared.Effort = 1.0,
    examine: Annotated[
        int, typer.Option(min=0, help="At how many decisions of a game the costly laws run.")
    ] = 3,
    jobs: shared.Jobs = None,
    ray: shared.Ray = None,
    as_json: shared.AsJson = False,
) -> None:
    """Play games of every variant under the laws, and list what never occurred."""
    from warcourt.lab.soak import Soak, Tally, run_soak

    planned = Soak(game, games, seed, bot, effort, examine, shared.game_options(game, option))
    tally = Tally()
    with output.playing(game, games, 0, jobs=jobs, ray=ray) as (workers, advance):
        for batch in run_soak(planned, workers):
            tally.add(batch)
            advance(batch.games)
    (output.print_json if as_json else _print)(tally.report(planned))
    if tally.breaches or tally.games < games:
        raise typer.Exit(1 if tally.breaches else output.INTERRUPTED)


def _print(report: Json) -> None:
    never, breaches = report["never"], report["breaches"]
    typer.echo(
        f"{report['game']}: {report['games']:,} games by {report['bot']}, "
        f"{report['decisions']:,} decisions."
    )
    typer.echo(f"Endings: {output.counts(report['endings']) or 'none'}.")
    typer.echo(f"Kinds of action that never occurred: {', '.join(never['kinds']) or 'none'}.")
    typer.echo(f"Cards, abilities and endings likewise: {', '.join(never['checklist']) or 'none'}.")
    typer.echo(f"Single actions likewise: {len(never['actions']):,} (--json lists them).")
    for breach in breaches[:_BREACHES_SHOWN]:
        typer.echo(f"BROKEN {breach['problem']}")
    if breaches:
        again = f"--seed {breaches[0]['seed']} --games 1"
        typer.echo(f"{len(breaches):,} games broke a law. To see the first again, add {again}.")
    else:
        typer.echo("No law was broken.")
