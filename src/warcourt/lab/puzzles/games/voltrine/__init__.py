"""Voltrine's puzzles. A turn wins by its one conspiracy, and by what it prepares for that."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from warcourt.bots.catalogue import make_bot
from warcourt.bots.play import steps
from warcourt.core.bits import has
from warcourt.core.events import Event
from warcourt.core.rng import Rng
from warcourt.games import registry
from warcourt.games.voltrine.components.cards import FACE
from warcourt.games.voltrine.components.places import (
    COURT,
    GARDENS,
    HAND,
    HERO,
    PLACES,
    SLOTS,
    ZONES,
    spot_of,
)
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model.actions import ACTIONS
from warcourt.games.voltrine.model.decisions import IN_TURN, SPENDING
from warcourt.games.voltrine.model.duel import NO_CONSPIRACY, Duel
from warcourt.games.voltrine.rules.decrees import PEACE, can_decree
from warcourt.games.voltrine.rules.payment import CONSPIRE_TYPE
from warcourt.games.voltrine.state import VoltrineState
from warcourt.lab.puzzles.games.voltrine import attacks, preparations, verdicts, worlds
from warcourt.lab.puzzles.puzzler import Line, Puzzler

_CONSPIRE = ACTIONS.action_of(act.CONSPIRE)
_LEVELS = ("easy", "medium", "medium")


def _may_be_won(duel: Duel) -> bool:
    """A defender who can pay for a reaction, or make peace, all but always stops a fixed line."""
    enemy = 1 - duel.active
    if duel.side(enemy).bonus or can_decree(duel, enemy, PEACE):
        return False
    # With fewer cards a Draw would reshuffle, and an attempt that drew could not be judged.
    if duel.deck_size < duel.rules.cards_per_action:
        return False
    targets, shields = attacks.targets_of(duel), not preparations.could_wage_war(duel)
    needed = attacks.fewest_attacks(duel, targets, shields=shields, sight=attacks.blind)
    return needed <= SLOTS + duel.rules.heroes


class VoltrinePuzzler(Puzzler[VoltrineState]):
    themes = verdicts.THEMES
    failures = verdicts.FAILURES
    winning_shares = (0.25, 0.1, 0.03)
    closing = ACTIONS.action_of(act.DONE)

    def answers(self, state: VoltrineState, rest: Line) -> list[int]:
        return worlds.answers(state, rest)

    def cases(self, state: VoltrineState, action: int, *, adapting: bool) -> Iterator[worlds.Case]:
        return worlds.cases(state, action, adapting=adapting)

    def plans(self, state: VoltrineState) -> Iterable[Line]:
        if state.duel.decision == SPENDING:
            return attacks.spends(state)
        if state.duel.decision == IN_TURN:
            return [(_CONSPIRE,)]
        return [(action,) for action in state.legal_actions()]

    def preparations(self, state: VoltrineState) -> Iterable[Line]:
        return preparations.whole(state) if state.duel.decision == IN_TURN else ()

    def key(self, state: VoltrineState) -> Hashable:
        duel, seat = state.duel, state.duel.active
        me, enemy = duel.side(seat), duel.side(1 - seat)
        own, theirs = spot_of(seat, HAND), spot_of(1 - seat, HAND)
        is_spending = duel.decision == SPENDING
        zones = [
            tuple(sorted([card & FACE for card in duel.cards[own + first : own + first + size]]))
            for _, first, size in (ZONES[-1:] if is_spending else ZONES)
        ]
        field = worlds.sight(duel, range(theirs + COURT, theirs + PLACES))
        key = (*zones, duel.at(seat, HERO), me.reserve, field, duel.decision, duel.plot)
        if is_spending:
            return key, me.tokens if not enemy.tokens else 0
        means = (duel.used, duel.main_action, me.bonus, me.tokens, me.decrees_used, enemy.bonus)
        return key, means, tuple(sorted(duel.cards[GARDENS:]))

    def is_finished(self, state: VoltrineState, seat: int) -> bool:
        duel = state.duel
        has_conspired = duel.stage == NO_CONSPIRACY and has(duel.used, CONSPIRE_TYPE)
        return has_conspired or state.is_over or duel.active != seat

    def candidates(self, rng: Rng) -> list[VoltrineState]:
        game = registry.game("voltrine")
        state = game.start(rng.seed(), game.resolve({"heroes": rng.below(3) == 0}))
        assert isinstance(state, VoltrineState)
        bots = [make_bot(_LEVELS[rng.below(len(_LEVELS))], rng.seed()) for _ in range(2)]
        found, turn = [], 0
        for _ in steps(state, bots, rng.seed()):
            duel = state.duel
            if duel.turn != turn and not state.is_over:
                turn = duel.turn
                if _may_be_won(duel):
                    found.append(state.clone())
        return found

    def plausible(self, state: VoltrineState, rng: Rng) -> Line:
        """Any kind of preparation or the conspiracy, and then any attack that could defeat."""
        legal = state.legal_actions()
        if state.duel.decision == SPENDING:
            choices = attacks.spends(state, spare=True)
        elif state.duel.decision == IN_TURN:
            kinds = [*preparations.by_kind(state), [(_CONSPIRE,)] * (_CONSPIRE in legal)]
            listed = (list(kinds[index]) for index in rng.shuffled(len(kinds)))
            choices = next(filter(None, listed), [])
        else:
            choices = [(self.closing,)] if self.closing in legal else [(each,) for each in legal]
        return choices[rng.below(len(choices))] if choices else ()

    def theme(
        self, start: VoltrineState, events: Sequence[Event], end: VoltrineState
    ) -> str | None:
        return verdicts.theme(start, events)

    def failure(self, events: Sequence[Event], end: VoltrineState, seat: int) -> str:
        return verdicts.failure(events, end, seat)


PUZZLER = VoltrinePuzzler()
