"""Plays a study's games and sorts their seats into its table."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from warcourt.core.errors import WarcourtError
from warcourt.core.events import Json
from warcourt.core.rng import seeded
from warcourt.games import registry
from warcourt.lab.arena.entrants import code_behind, factory_for
from warcourt.lab.arena.match import Match
from warcourt.lab.arena.referee import Referee
from warcourt.lab.arena.standings import mean, standings
from warcourt.lab.intervals import win_rate
from warcourt.lab.runs import play_all
from warcourt.lab.seeds import derive
from warcourt.lab.study.design import design_for

ALL = "all"


@dataclass
class Study:
    game: str
    bot: str = "medium"
    games: int = 1000
    seed: int = 0
    effort: float = 1.0
    options: Mapping[str, object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        players = design_for(registry.game(self.game).name).default_players
        is_free = players and not registry.game(self.game).automatic_seats(self.options)
        options = {**({"players": players} if is_free else {}), **self.options}
        checked = Match(self.game, [self.bot], self.games, self.seed, self.effort, options)
        self.options = checked.options

    def code(self) -> Iterable[Path]:
        return code_behind(self.game, [self.bot])

    def play(self, index: int) -> Json:
        state = registry.game(self.game).start(derive(self.seed, "deal", index), dict(self.options))
        cells = design_for(self.game).open(state, seeded(derive(self.seed, "opening", index)))
        factories = [factory_for(self.bot, self.game, self.effort)] * state.players
        outcome = Referee(state, factories, derive(self.seed, "bots", index)).play()
        for foul in outcome["forfeits"]:
            raise WarcourtError(f"{self.bot} forfeited game {index}: {foul['detail']}")
        return {"index": index, "bots": [self.bot] * state.players, "cells": cells, **outcome}

    def report(self, outcomes: Iterable[Json]) -> Json:
        """Every cell with its win rate; the row and the column named `all` hold the totals."""
        ordered = sorted(outcomes, key=lambda outcome: outcome["index"])
        design, options = design_for(self.game), dict(self.options)
        rows, columns = [*design.rows(options), ALL], [*design.columns(options), ALL]
        seats: dict[tuple[str, str], list[tuple[float, int]]] = {
            (row, column): [] for row in rows for column in columns
        }
        automatic = registry.game(self.game).automatic_seats(options)
        for outcome in ordered:
            for seat, (row, column) in enumerate(outcome["cells"]):
                if seat in automatic:
                    continue
                for cell in ((row, column), (row, ALL), (ALL, column)):
                    seats[cell].append((outcome["shares"][seat], outcome["scores"][seat]))
        del seats[ALL, ALL]
        summary = standings([self.bot], ordered)
        del summary["bots"]
        return {
            "game": self.game,
            "options": options,
            "bot": self.bot,
            "seed": self.seed,
            "effort": self.effort,
            "planned_games": self.games,
            **summary,
            "row_title": design.row_title,
            "column_title": design.column_title,
            "rows": rows,
            "columns": columns,
            "cells": [_cell(*cell, sat) for cell, sat in seats.items()],
        }


def _cell(row: str, column: str, seats: Sequence[tuple[float, int]]) -> Json:
    rate = win_rate(sum(share for share, _ in seats), len(seats))
    return {"row": row, "column": column, **rate, "mean_score": mean(score for _, score in seats)}


def run_study(study: Study, *, jobs: int | None = None, ray: str | None = None) -> Json:
    """Play a whole study. Returns what `warcourt study --json` prints."""
    return study.report(play_all(study, jobs, ray))
