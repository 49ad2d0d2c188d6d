"""The arena from Python: `easy` against `random` at Voltrine, on every core."""

from warcourt.lab.arena import Match, run_match

# Workers import this file, so the match starts only under this guard.
if __name__ == "__main__":
    report = run_match(Match("voltrine", ["easy", "random"], games=20, options={"heroes": True}))
    for bot in report["bots"]:
        print(f"{bot['name']} won {bot['win_rate']:.0%} ({bot['low']:.0%} to {bot['high']:.0%})")
