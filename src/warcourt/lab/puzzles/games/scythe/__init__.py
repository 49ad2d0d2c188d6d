"""Scythe's puzzles, in the base game. A turn wins by a sixth star and the highest score."""

from collections.abc import Iterable, Iterator, Sequence

from warcourt.bots.play import steps
from warcourt.bots.scythe.easy.bot import EasyBot
from warcourt.bots.scythe.levels import glancing
from warcourt.core.events import Event
from warcourt.core.rng import Rng
from warcourt.games import registry
from warcourt.games.scythe.model import actions, tasks
from warcourt.games.scythe.state import ScytheState
from warcourt.lab.puzzles.games.scythe import choices, verdicts, worlds
from warcourt.lab.puzzles.puzzler import Line, Puzzler

_PLAYER_COUNTS = (2, 2, 3, 4)
_MOST_STARS_MISSING = 2


class ScythePuzzler(Puzzler[ScytheState]):
    themes = verdicts.THEMES
    failures = verdicts.FAILURES
    winning_shares = (0.12, 0.03, 0.0)
    closing = actions.DONE

    def answers(self, state: ScytheState, rest: Line) -> list[int]:
        return worlds.answers(state)

    def cases(self, state: ScytheState, action: int, *, adapting: bool) -> Iterator[worlds.Case]:
        return worlds.cases(state, action, adapting=adapting)

    def plans(self, state: ScytheState) -> list[Line]:
        return choices.plans(state)

    def candidates(self, rng: Rng) -> list[ScytheState]:
        game = registry.game("scythe")
        players = _PLAYER_COUNTS[rng.below(len(_PLAYER_COUNTS))]
        state = game.start(rng.seed(), game.resolve({"players": players}))
        assert isinstance(state, ScytheState)
        make = glancing if rng.below(2) else EasyBot
        found, active = [], state.active
        for _ in steps(state, [make(rng.seed()) for _ in range(players)], rng.seed()):
            if state.active != active and not state.is_over:
                active = state.active
                if state.rules.ends_at(state.seats[active].stars + _MOST_STARS_MISSING):
                    found.append(state.clone())
        return found

    def openings(self, state: ScytheState) -> Iterable[Line]:
        """A bot's plan if it ends the game, up to the first step that depends on a rival."""
        bot, world = glancing(0), state.sample(state.active, 0)
        opening = bot.think(world.clone())
        if bot.plan is None or not bot.plan.first.world.is_over:
            return []
        for length, action in enumerate(opening):
            if world.task.kind == tasks.DIAL or world.is_over or not world.is_legal(action):
                return [tuple(opening[:length])]
            world.apply(action)
        return [tuple(opening)]

    def plausible(self, state: ScytheState, rng: Rng) -> Line:
        return choices.plausible(state, rng)

    def theme(self, start: ScytheState, events: Sequence[Event], end: ScytheState) -> str:
        return verdicts.theme(start, events, end)

    def failure(self, events: Sequence[Event], end: ScytheState, seat: int) -> str:
        return verdicts.failure(events, end, seat)


PUZZLER = ScythePuzzler()
