"""How Voltrine plays out between two equal bots, and whether `chances` is calibrated there.

python -m benchmarks.voltrine_balance BOT GAMES [heroes]
"""

import sys
from statistics import fmean, quantiles

import warcourt
from warcourt.bots.play import steps
from warcourt.bots.voltrine import chances

FIRST_SEED = 7_000_000  # used for neither training nor tuning
BANDS = 5


def play(name: str, seed: int, heroes: bool) -> tuple[float, list[float]]:
    """The first player's result, and its chance as each turn began."""
    state = warcourt.new_game("voltrine", seed=seed, heroes=heroes)
    bots = [warcourt.make_bot(name, 2 * seed + seat) for seat in range(2)]
    first, forecasts = 0, []
    for _, _, log in steps(state, bots, seed, events=True):
        for event in log:
            if event.kind == "started":
                first = event.fields["seat"]
            elif event.kind == "turn":
                forecasts.append(chances(state)[first])
    return chances(state)[first], forecasts


def main(name: str, count: int, heroes: bool) -> None:
    games = [play(name, FIRST_SEED + game, heroes) for game in range(count)]
    results = [result for result, _ in games]
    turns = quantiles([len(forecasts) for _, forecasts in games], n=10)
    print(f"turns: median {turns[4]:.0f}, four in five from {turns[0]:.0f} to {turns[8]:.0f}")
    print(f"draws: {results.count(0.5)} of {count}; first player scores {fmean(results):.1%}")
    # Each forecast is taken from the side of the seat that it favours.
    pairs = [
        (chance, result) if chance >= 0.5 else (1 - chance, 1 - result)
        for result, forecasts in games
        for chance in forecasts
    ]
    for band in range(BANDS):
        within = [pair for pair in pairs if min(int((pair[0] - 0.5) * 10), BANDS - 1) == band]
        if within:
            said, scored = (fmean(column) for column in zip(*within, strict=True))
            print(f"forecast {said:.1%}: scored {scored:.1%} in {len(within)} positions")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), "heroes" in sys.argv[3:])
