"""Voltrine: the planner against itself, with no rollouts, Heroes on in half the games."""

from typing import Final

from warcourt.bots.base import Bot
from warcourt.bots.network import Field, Row, Weights
from warcourt.bots.voltrine.easy import easy_action
from warcourt.bots.voltrine.features import describe
from warcourt.bots.voltrine.habits import is_small
from warcourt.bots.voltrine.judge import Judge, layout, result_for
from warcourt.bots.voltrine.planner import Planner
from warcourt.bots.voltrine.players import WEIGHTS_FILE, SearchBot, expert_with
from warcourt.core.rng import Rng, seeded
from warcourt.games.voltrine.model.decisions import OVER, REACTING
from warcourt.games.voltrine.model.duel import NO_SEAT, Duel
from warcourt.games.voltrine.model.ruleset import Ruleset
from warcourt.games.voltrine.rules.flow import step
from warcourt.games.voltrine.rules.legal import legal_answers
from warcourt.games.voltrine.rules.turns import new_duel
from warcourt.lab.training.course import Episode, Harvest, Lesson

_MAX_TURNS: Final = 70
# Neighbouring decisions are much alike, so only some are learnt from. The first of a turn always
# is, since searches end there.
_KEPT_SHARE: Final = 0.35
# Games in which every move is tried, so that the network also meets those that it overrates.
_BROAD_SHARE: Final = 0.25
_WHIM, _WILD_WHIM, _WILD_SHARE = 0.025, 0.3, 0.04
# Before there are weights, `easy` plays, with this share of its answers random.
_BLUNDER_SHARE: Final = 0.25


def _advance(duel: Duel, planner: Planner | None, rng: Rng) -> None:
    if planner is not None:
        whim = _WILD_WHIM if rng.fraction() < _WILD_SHARE else _WHIM
        for action in planner.best_line(duel, whim).actions:
            step(duel, action)
    elif rng.fraction() < _BLUNDER_SHARE:
        legal = legal_answers(duel)
        step(duel, legal[rng.below(len(legal))])
    else:
        step(duel, easy_action(duel, rng))


class VoltrineCourse:
    # The win; then, only to teach it more, the lead in protagonists eliminated.
    logistic = (True, False)
    widths = (96, 32)
    generations = 50
    games = 400

    def layout(self) -> list[Field]:
        return layout()

    def shipped(self) -> bytes:
        return WEIGHTS_FILE.read_bytes()

    def expert(self, weights: bytes, seed: int, effort: float) -> Bot:
        return SearchBot(expert_with(seed, effort, weights=Weights(weights, layout())).best_line)

    def play(self, lesson: Lesson) -> Harvest:
        harvest, row = Harvest([], []), Row()
        judge = None if lesson.weights is None else Judge(Weights(lesson.weights, layout()))
        for seed in lesson.seeds:
            rng = seeded(seed)
            duel = new_duel(seeded(rng.seed()), Ruleset(rng.below(2) == 0, _MAX_TURNS))
            breadth = int(rng.fraction() < _BROAD_SHARE)
            planner = None if judge is None else Planner(judge, rng, breadth, True)
            # A defender that misses its best answer would teach the network to overrate attacks.
            defender = None if judge is None else Planner(judge, rng, 1, True)
            kept_share = _KEPT_SHARE / (8 if judge is None else 1)
            rows, turn = [b"", b""], 0
            while duel.decision != OVER:
                opens_turn, turn = judge is not None and duel.turn > turn, duel.turn
                if not is_small(duel.decision) and (opens_turn or rng.fraction() < kept_share):
                    for seat in range(2):
                        describe(duel, seat, row)
                        rows[seat] += row.packed()
                _advance(duel, defender if duel.decision == REACTING else planner, rng)
            for seat in range(2):
                ahead = duel.side(1 - seat).losses - duel.side(seat).losses
                lead = float(ahead) / float(2 * duel.rules.fatal_losses)
                harvest.episodes.append(Episode(rows[seat], [result_for(duel, seat), lead]))
            harvest.figures.append({"turns": int(duel.turn), "draws": duel.winner == NO_SEAT})
        return harvest


COURSE = VoltrineCourse()
