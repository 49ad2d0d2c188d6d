"""Who sits where in each game of a match, and with which deal."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from warcourt.core.errors import OptionError, quoted
from warcourt.core.events import Json
from warcourt.core.game import Game
from warcourt.games import registry
from warcourt.lab.arena.deals import margin_fields, whole_deals
from warcourt.lab.arena.entrants import EXEC, code_behind, factory_for
from warcourt.lab.arena.program import DEFAULT_TIME_LIMIT, MAX_TIME_LIMIT
from warcourt.lab.arena.records import save_record
from warcourt.lab.arena.referee import Referee
from warcourt.lab.arena.sprt import Sprt, Trial
from warcourt.lab.arena.standings import standings
from warcourt.lab.runs import MAX_GAMES, play_all
from warcourt.lab.seeds import derive


def _check_room(game: Game, bots: Sequence[str]) -> None:
    most = game.options["properties"].get("players", {}).get("maximum", len(bots))
    if len(bots) > most:
        is_split = any(bot.startswith(EXEC) and " " not in bot for bot in bots)
        hint = ": put a command of several words in quotes" if is_split else ""
        raise OptionError(f"{len(bots)} bots do not fit the {most} seats of {game.name}{hint}")


@dataclass
class Match:
    """One bot a seat; if `options` ask for more players, the last bot fills the other seats.

    Against an opponent that the rules play, the bots take turns in the seats that are left.

    The record of a game is saved if a bot forfeits it, or with `records` always.
    `time_limit` is the seconds that an `exec:` program has for a decision.
    With `sprt` the match stops at the test's verdict, and `games` is the most that it may take.
    """

    game: str
    bots: Sequence[str]
    games: int = 100
    seed: int = 0
    effort: float = 1.0
    options: Mapping[str, object] = field(default_factory=dict)
    records: bool = False
    time_limit: float = DEFAULT_TIME_LIMIT
    sprt: Sprt | None = None

    def __post_init__(self) -> None:
        if isinstance(self.bots, str) or not self.bots:
            raise OptionError("a match takes a list of at least one bot")
        if not 1 <= self.games <= MAX_GAMES:
            raise OptionError(f"games is a number from 1 to {MAX_GAMES}, not {quoted(self.games)}")
        if not 0 < self.time_limit <= MAX_TIME_LIMIT:
            span = f"above 0 and at most {MAX_TIME_LIMIT} seconds"
            raise OptionError(f"a time limit is {span}, not {quoted(self.time_limit)}")
        if not isinstance(self.sprt, Sprt | None):
            raise OptionError(f"sprt is a test, such as Sprt(), or None: not {quoted(self.sprt)}")
        game = registry.game(self.game)
        automatic = game.automatic_seats(self.options)
        seats = {"players": len(self.bots)} if len(self.bots) > 1 and not automatic else {}
        if seats and "players" not in self.options:
            _check_room(game, self.bots)
        resolved = game.resolve({**seats, **self.options})
        spare = resolved["players"] - len(automatic) - len(self.bots)
        if spare < 0 and not automatic:
            raise OptionError(f"{len(self.bots)} bots do not fit {resolved['players']} seats")
        self.options = resolved
        self.bots = [*self.bots, *[self.bots[-1]] * spare]
        for bot in self.bots:
            factory_for(bot, self.game, self.effort)
        if self.sprt and automatic:
            cause = "with these options each meets the game's own opponent"
            raise OptionError(f"a sequential test takes two bots that play each other, but {cause}")
        if self.sprt and len(set(self.bots)) != 2:
            raise OptionError("a sequential test takes two different bots that play each other")
        self.trial()

    def trial(self) -> Trial | None:
        """The match's sequential test, before any game."""
        if self.sprt is None:
            return None
        fair_share = self.bots.count(self.bots[0]) / len(self.bots)
        return Trial(self.sprt, self.bots[0], fair_share, len(self._rotations()))

    def seating(self, index: int) -> tuple[int, list[str]]:
        """The seed of a game's deal, and its bots by seat. A deal sees every distinct rotation."""
        rotations = self._rotations()
        deal, rotation = divmod(index, len(rotations))
        return derive(self.seed, "deal", deal), self._seated(rotations[rotation])

    def _rotations(self) -> list[tuple[str, ...]]:
        bots = list(self.bots)
        return list(dict.fromkeys((*bots[n:], *bots[:n]) for n in range(len(bots))))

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
            factory_for(
                "random" if seat in automatic else bot, self.game, self.effort, self.time_limit
            )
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
        if trial := self.trial():
            for outcome in ordered:
                trial.add(outcome)
            if trial.is_over:
                del ordered[trial.games :]
        summary = standings([*self.bots, *self._automatic().values()], ordered)
        deals = whole_deals(ordered, len(self._rotations()))
        for bot in summary["bots"]:
            bot |= margin_fields(bot["name"], deals)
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
            **summary,
            "sprt": trial.to_json() if trial else None,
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
    return match.report(play_all(match, jobs, ray, match.trial()), Path(folder))
