"""`warcourt arena`."""

from typing import Annotated

import typer

from warcourt.cli import lab_options as shared
from warcourt.cli import lab_output as output
from warcourt.core.errors import OptionError
from warcourt.core.events import Json

_FORFEITS_SHOWN = 5
_MOST_GAMES_OF_A_TEST = 20_000
_BOTS_HELP = (
    "One a seat: random, easy, medium, hard, expert, mcts, openspiel-ismcts, "
    "expert=FILE for trained weights, package.module:factory or 'exec:COMMAND'. "
    "NAME@0.1 gives one bot an effort of its own."
)
_SPRT_HELP = (
    "Stop as soon as it is clear whether the first bot is the stronger. "
    f"--games is then the most to play, by default {_MOST_GAMES_OF_A_TEST}."
)
_Bounds = tuple[float, float] | None


def _bounds_option(of: str) -> object:
    return typer.Option(metavar="LOW HIGH", help=f"--sprt between these two {of}.")


def arena(
    context: typer.Context,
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
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", help="What an exec: program has for a decision.")
    ] = 30.0,
    sprt: Annotated[bool, typer.Option("--sprt", help=_SPRT_HELP)] = False,
    sprt_wins: Annotated[_Bounds, _bounds_option("win rates, such as 0.5 0.55")] = None,
    sprt_margin: Annotated[_Bounds, _bounds_option("score margins, such as 0 2")] = None,
) -> None:
    """Play bots against each other, rotating seats over the same deals."""
    from warcourt.lab.arena import Match, Sprt

    output.find_bots_in_working_folder()
    if sprt_wins and sprt_margin:
        raise OptionError("a match has one test: give --sprt-wins or --sprt-margin")
    test = None
    if sprt or sprt_wins or sprt_margin:
        test = Sprt("margin", *sprt_margin) if sprt_margin else Sprt("wins", *sprt_wins or ())
        if (source := context.get_parameter_source("games")) and source.name == "DEFAULT":
            games = _MOST_GAMES_OF_A_TEST
    options = shared.game_options(game, option)
    match = Match(game, bots, games, seed, effort, options, records, time_limit, test)
    with output.resumed(
        match, folder, fresh=fresh, jobs=jobs, ray=ray, watcher=match.trial()
    ) as outcomes:
        report = match.report(outcomes, folder)
        if as_json:
            output.print_json(report)
        elif outcomes:
            _print(report)


def _print(report: Json) -> None:
    typer.echo(f"{report['game']}: {report['games']:,} games, seed {report['seed']}")
    output.print_table(
        [
            *("Bot", "Seats", "Wins", "Win rate", "95% interval", "Score"),
            *("Margin", "95% interval", "CPU s", "a turn", "Forfeits"),
        ],
        [
            [
                bot["name"],
                str(bot["seats"]),
                f"{bot['wins']:g}",
                f"{bot['win_rate']:.1%}",
                f"{bot['low']:.1%} to {bot['high']:.1%}",
                f"{bot['mean_score']:.1f}",
                *_margin(bot),
                f"{bot['cpu_seconds']:.1f}",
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
        typer.echo("--json gives every forfeit in full.")
    if report["sprt"]:
        typer.echo(_verdict(report["sprt"]))
        if report["forfeits"] and not report["sprt"]["failed_by_forfeit"]:
            typer.echo("It counted games that were forfeited, so it may say nothing of strength.")


def _margin(bot: Json) -> list[str]:
    mean, low, high = bot["margin"], bot["margin_low"], bot["margin_high"]
    return [
        "" if mean is None else f"{mean:+.2f}",
        "" if low is None else f"{low:+.2f} to {high:+.2f}",
    ]


def _verdict(test: Json) -> str:
    if test["failed_by_forfeit"]:
        cause = "forfeited a game, whose scores say nothing of its margin"
        return f"The sequential test failed: {test['bot']} {cause}."
    figure, form = ("win rate", ".1%") if test["on"] == "wins" else ("margin", "+g")
    low, high = format(test["low"], form), format(test["high"], form)
    finding = {
        "pass": f"passed: {test['bot']} has a {figure} that is nearer {high} than {low}, or above",
        "fail": f"failed: {test['bot']} has a {figure} that is nearer {low} than {high}, or below",
        None: f"is undecided between a {figure} of {low} and {high}",
    }[test["verdict"]]
    evidence = f"log-likelihood ratio {test['llr']:+.2f} of +/-{test['decisive_llr']:.2f}"
    return f"The sequential test {finding} ({test['deals']:,} deals, {evidence})."
