"""Plays many games under the laws, and finds what never occurred in them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from warcourt.bots.catalogue import make_bot
from warcourt.core.errors import OptionError, quoted
from warcourt.core.events import Json
from warcourt.games import registry
from warcourt.lab.jobs import Workers
from warcourt.lab.laws import LawError, check_playthrough
from warcourt.lab.laws.playthrough import action_kinds

_MOST_GAMES_A_BATCH = 25


@dataclass(frozen=True)
class Soak:
    """Game number n has the seed `seed` + n, which also picks its variant, unless `options` do."""

    game: str
    games: int = 100
    seed: int = 0
    bot: str = "random"
    effort: float = 1.0
    examine: int = 3
    options: Mapping[str, object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        registry.game(self.game).resolve(self.options)
        if self.bot not in ("first", "last"):
            make_bot(self.bot, effort=self.effort)
        if self.games < 1:
            raise OptionError(f"a soak has at least one game, not {quoted(self.games)}")


@dataclass
class Tally:
    games: int = 0
    decisions: int = 0
    actions: set[int] = field(default_factory=set)
    ticks: set[str] = field(default_factory=set)
    endings: Counter[str] = field(default_factory=Counter)
    breaches: dict[int, str] = field(default_factory=dict)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.actions |= other.actions
        self.ticks |= other.ticks
        self.endings += other.endings
        self.breaches |= other.breaches

    def report(self, soak: Soak) -> Json:
        game = registry.game(soak.game)
        kinds = action_kinds(game)
        seen_kinds = {kinds[action] for action in self.actions}
        return {
            "game": soak.game,
            "bot": soak.bot,
            "games": self.games,
            "decisions": self.decisions,
            "endings": dict(sorted(self.endings.items())),
            "breaches": [
                {"seed": seed, "problem": problem}
                for seed, problem in sorted(self.breaches.items())
            ],
            "never": {
                "kinds": [kind for kind in dict.fromkeys(kinds) if kind not in seen_kinds],
                "checklist": [entry for entry in game.checklist() if entry not in self.ticks],
                "actions": [
                    name
                    for action, name in enumerate(game.actions.names)
                    if action not in self.actions
                ],
            },
        }


def run_soak(soak: Soak, workers: Workers) -> Iterator[Tally]:
    """Yield the tally of each batch of games as it finishes."""
    seeds = range(soak.seed, soak.seed + soak.games)
    size = max(1, min(_MOST_GAMES_A_BATCH, soak.games // 40))
    batches = ((soak, seeds[start : start + size]) for start in range(0, soak.games, size))
    return (tally for _, tally in workers.run(_play_batch, batches))


def _play_batch(batch: tuple[Soak, range]) -> Tally:
    soak, seeds = batch
    game = registry.game(soak.game)
    tally = Tally(games=len(seeds))
    for seed in seeds:
        options = soak.options or game.variants[seed % len(game.variants)]
        try:
            played = check_playthrough(
                game, options, seed, bot=soak.bot, effort=soak.effort, examine=soak.examine
            )
        except LawError as error:
            tally.breaches[seed] = str(error)
            continue
        tally.decisions += len(played.steps)
        tally.endings[played.result.reason] += 1
        for step in played.steps:
            tally.actions.add(step.action)
            for event in step.events:
                tally.ticks.update(game.ticks(event))
    return tally
