"""Who sits where in each game of a match, and with which deal."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from warcourt.core.errors import OptionError, quoted
from warcourt.core.events import Json
from warcourt.games import registry
from warcourt.lab.arena.entrants import code_behind, factory_for
from warcourt.lab.arena.records import save_record
from warcourt.lab.arena.referee import Referee
from warcourt.lab.arena.standings import standings
from warcourt.lab.runs import MAX_GAMES, play_all
from warcourt.lab.seeds import derive


@dataclass
class Match:
    """One bot a seat; if `options` ask for more players, the last bot fills the other seats.

    Against an opponent that the rules play, the bots take turns in the seats that are left.

    The record of a game is saved if a bot forfeits it, or with `records` always.
    """

    game: str
    bots: Sequence[str]
    games: int = 100
    seed: int = 0
    effort: float = 1.0
    options: Mapping[str, object] = field(default_factory=dict)
    records: bool = False

    def __post_init__(self) -> None:
        if isinstance(self.bots, str) or not self.bots:
            raise OptionError("a match takes a list of at least one bot")
        if not 1 <= self.games <= MAX_GAMES:
            raise OptionError(f"games is a number from 1 to {MAX_GAMES}, not {quoted(self.games)}")
        game = registry.game(self.game)
        automatic = game.automatic_seats(self.options)
        seats = {"players": len(self.bots)} if len(self.bots) > 1 and not automatic else {}
        resolved = game.resolve({**seats, **self.options})
        spare = resolved["players"] - len(automatic) - len(self.bots)
        if spare < 0 and not automatic:
            raise OptionError(f"{len(self.bots)} bots do not fit {resolved['players']} seats")
        self.options = resolved
        self.bots = [*self.bots, *[self.bots[-1]] * spare]
        for bot in self.bots:
            factory_for(bot, self.game, self.effort)

    def seating(self, index: int) -> tuple[int, list[str]]:
        """The seed of a game's deal, and its bots by seat. A deal sees every distinct rotation."""
        bots = list(self.bots)
        rotations = list(dict.fromkeys((*bots[n:], *bots[:n]) for n in range(len(bots))))
        deal, rotation = divmod(index, len(rotations))
        return derive(self.seed, "deal", deal), self._seated(rotations[rotation])

    def _automatic(self) -> dict[int, str]:
        return registry.game(self.game).automatic_seats(self.options)

    def _seated(self, bots: Sequence[str]) -> list[str]:
        automatic, waiting = self._automatic(), iter(bots)
        seats = range(registry.game(self.game).resolve(self.options)["players"])
        return [automatic[seat] if seat in automatic else next(waiting) for seat in seats]

    def code(self) -> Iterable[Path]:
        return code_behind(self.game, self.bots)

    def play(self, index: int) -> Json:
        deal, bots = self.seating(index)
        state = registry.game(self.game).start(deal, dict(self.options))
        automatic = self._automatic()
        factories = [
            factory_for("random" if seat in automatic else bot, self.game, self.effort)
            for seat, bot in enumerate(bots)
        ]
        referee = Referee(state, factories, derive(self.seed, "bots", index))
        outcome = {"index": index, "deal": deal, "bots": bots, **referee.play()}
        if outcome["forfeits"] or self.records:
            outcome["moves"] = referee.moves
        return outcome

    def report(self, outcomes: Iterable[Json], folder: Path) -> Json:
        """Sum up the games so far, saving their records in `folder`."""
        ordered = sorted(outcomes, key=lambda outcome: outcome["index"])
        forfeits = []
        for outcome in ordered:
            if "moves" in outcome:
                path = save_record(self.game, self.options, outcome, folder)
                forfeits += [
                    {"index": outcome["index"], "bot": outcome["bots"][foul["seat"]], **foul}
                    | {"record": str(path)}
                    for foul in outcome["forfeits"]
                ]
        return {
            "game": self.game,
            "options": dict(self.options),
            "seed": self.seed,
            "effort": self.effort,
            "planned_games": self.games,
            **standings([*self.bots, *self._automatic().values()], ordered),
            "forfeits": forfeits,
        }


def run_match(
    match: Match,
    *,
    jobs: int | None = None,
    ray: str | None = None,
    folder: Path | str = "warcourt-runs",
) -> Json:
    """Play a whole match. Returns what `warcourt arena --json` prints."""
    return match.report(play_all(match, jobs, ray), Path(folder))
