"""`warcourt train`."""

from pathlib import Path
from typing import Annotated

import typer

from warcourt.cli import lab_options as shared

_USUAL = "the game's own"


def train(
    game: shared.GameName,
    generations: Annotated[
        int | None, typer.Option(show_default=_USUAL, help="How often to play and learn.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(show_default=_USUAL, help="The games in one generation.")
    ] = None,
    seed: shared.Seed = 0,
    jobs: shared.Jobs = None,
    ray: shared.Ray = None,
    folder: shared.Folder = shared.RUNS_FOLDER,
    fresh: shared.Fresh = False,
    start: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="FILE",
            show_default="no weights",
            help="Weights to go on from: a file, or `shipped`.",
        ),
    ] = None,
) -> None:
    """Learn a game's value network by self-play. The same command resumes a run."""
    from warcourt.lab.jobs import Workers
    from warcourt.lab.training.course import course_for, read_weights
    from warcourt.lab.training.trainer import Settings, Trainer

    course = course_for(game)
    generations = course.generations if generations is None else generations
    settings = Settings(game, generations, course.games if games is None else games, seed)
    weights = None
    if start is not None:
        weights = course.shipped() if start == "shipped" else read_weights(Path(start))
    trainer = Trainer(settings, folder, fresh=fresh, start=weights)
    if trainer.generation:
        typer.echo(f"Resuming after generation {trainer.generation}.")
    try:
        with Workers(jobs, ray) as workers:
            for figures in trainer.run(workers):
                done = f"Generation {figures.pop('generation')} of {generations}"
                shown = ", ".join(f"{name} {value:.4g}" for name, value in figures.items())
                typer.echo(f"{done}: {shown}")
    except KeyboardInterrupt:
        typer.echo(f"Stopped after generation {trainer.generation}. The same command resumes.")
        raise typer.Exit(130) from None
    typer.echo(f"The weights are in {trainer.weights}.")
