"""Rates whole turns in chances to win: the best few, or one that was played beside the best."""

from collections.abc import Sequence
from typing import Final, cast, final

from warcourt.bots.kit import Comparison, RatedTurn
from warcourt.bots.scythe.advice import advise, reason_for
from warcourt.bots.scythe.book.follow import lines_in_play, trusted_turn
from warcourt.bots.scythe.forecast import chances
from warcourt.bots.scythe.reflexes import likeliest_foe
from warcourt.bots.scythe.search.beam import Budget, Plan, best_plans, plan_after
from warcourt.bots.scythe.search.bot import foreseen_length
from warcourt.bots.scythe.search.commitments import compare_commitment
from warcourt.bots.scythe.search.finishing import Finisher
from warcourt.bots.scythe.search.line import SURE, Line, planning_world, position_key
from warcourt.bots.scythe.search.replies import Replies
from warcourt.bots.scythe.search.turns import TurnMaker
from warcourt.bots.scythe.value.judge import Judge, Mind, is_decided, shipped_weights
from warcourt.bots.scythe.value.results import win_share
from warcourt.bots.scythe.value.scale import Scale, log_odds
from warcourt.core.state import State
from warcourt.games.scythe.model import kinds, tasks
from warcourt.games.scythe.model.actions import END_TURN, kind_of
from warcourt.games.scythe.model.player import CHARACTER
from warcourt.games.scythe.model.world import Peek
from warcourt.games.scythe.state import ScytheState

# These are no part of a planned turn.
_UNSEARCHED: Final = (
    tasks.BID, tasks.VALUING, tasks.DIAL, tasks.COMMIT, tasks.ABILITY, tasks.RETREAT
)  # fmt: skip
# Bounds on the log-odds of winning that one unit of worth buys.
_LEAST_SLOPE: Final = 1.5
_MOST_SLOPE: Final = 4.0
_KEPT_A_SECTION: Final = 8
# More than `expert` has, since several searches share them.
_NODES: Final = 200_000
# Shares of the nodes that rate one turn.
_BEAMS: Final = (0.5, 0.28, 0.13, 0.06, 0.03)


def best_turns(
    state: State, seed: int, effort: float, all_cards_up: bool, count: int
) -> list[RatedTurn]:
    known = _known(state, seed, all_cards_up)
    if not _is_searched(known):
        actions, reason = advise(known, seed, effort)
        return [RatedTurn(actions, chances(known)[known.player], reason)]
    rater = _Rater(known, all_cards_up)
    nodes = _NODES * effort
    lines = rater.ideas(Budget(int(nodes / 3)), count + 1)
    rated = rater.rate(lines, int(nodes * 2 / 3 / (count + 1)))
    return sorted(rated, key=_best_first)[:count]


def compare(state: State, played: Sequence[int], seed: int, effort: float) -> Comparison | None:
    """One search picks the best turn and another rates both, so the pick's own luck is left out."""
    known = _known(state, seed, False)
    if known.task.kind == tasks.DIAL:
        return compare_commitment(known, played, seed)
    if not _is_searched(known):
        return None
    rater = _Rater(known, False)
    length = foreseen_length(rater.world, list(played))
    if length == 0:
        return None
    nodes = _NODES * effort
    mine = rater.completed(list(played[:length]), Budget(int(nodes / 2)))
    is_book = rater.is_in_book(mine)
    best = mine if is_book else rater.ideas(Budget(int(nodes / 2)), 1)[0]
    is_same = best.key == mine.key and best.chance == mine.chance
    rated = rater.rate([best], 0) if is_same else rater.rate([best, mine], int(nodes / 3))
    return Comparison(length, rated[-1].chance, rated[0], 0.0)


def _known(state: State, seed: int, all_cards_up: bool) -> ScytheState:
    state.check_unfinished()
    whole = cast(ScytheState, state)
    sample = whole.sample(whole.player, seed)
    if not all_cards_up:
        return sample
    world = whole.clone()
    world.rng = sample.rng
    return world


def _is_searched(state: ScytheState) -> bool:
    return state.task.kind not in _UNSEARCHED and state.player == state.active


def _best_first(turn: RatedTurn) -> float:
    return -turn.chance


def _worthiest_first(line: Line) -> float:
    return -line.worth


def _open_world(known: ScytheState) -> ScytheState:
    """Every secret as it is, but for what the decks will bring."""
    usual, world = planning_world(known, known.player), known.clone()
    world.deck, world.discards, world.rng = usual.deck, usual.discards, usual.rng
    if not world.rules.solo:
        # The odds of a combat read one hand only.
        foe = world.seats[likeliest_foe(world, world.seats[world.player])]
        world.peek = Peek(world.player, foe.seat, foe.hand)
    return world


@final
class _Rater:
    def __init__(self, known: ScytheState, all_cards_up: bool) -> None:
        self._known = known
        self._seat = known.player
        self.world = _open_world(known) if all_cards_up else planning_world(known, known.player)
        # A slower way to a sure win is no mistake.
        self._judge = Judge(Mind(shipped_weights(), hurries=False), self.world, self._seat)
        self._glanced = TurnMaker(self._judge).turns(self._start(), 2, _KEPT_A_SECTION)
        self._glanced.sort(key=_worthiest_first)

    def _start(self) -> Line:
        self._judge.ply = 0
        return Line(self.world.clone())

    def ideas(self, budget: Budget, count: int) -> list[Line]:
        """The search's choice, and then the best turns that differ from it and from each other."""
        searched = [plan.first for plan in best_plans(self._start(), self._judge, budget)]
        found: dict[tuple[int, ...], Line] = {}
        for line in searched + self._glanced:
            found.setdefault(self._idea(line), line)
        chosen: list[Line] = []
        for line in list(found.values()) + self._glanced:
            is_wanted = len(chosen) < count and line.key not in [other.key for other in chosen]
            # The same moves in another order are the same turn to a reader.
            if is_wanted and sorted(self._actions(line)) not in [
                sorted(self._actions(other)) for other in chosen
            ]:
                chosen.append(line)
        return chosen

    def _idea(self, line: Line) -> tuple[int, ...]:
        """Turns share an idea if they differ only in where things go, or in what is gained."""
        world, me = line.world, line.world.seats[self._seat]
        tops = [int(kind_of(action)) for action in line.actions()]
        tops = [kind for kind in tops if kinds.TOPS >> kind & 1]
        deeds = (world.is_over, line.chance < SURE, me.stars, me.pieces[CHARACTER])
        return (int(me.section), *tops[:1], *[int(deed) for deed in deeds])

    def completed(self, played: list[int], budget: Budget) -> Line:
        """The played actions, and the best way to finish the turn if they stop short of its end."""
        line = self._start()
        for action in played:
            if kind_of(action) == kinds.OBJECTIVE:
                line.reveal(action)
            elif action != END_TURN:
                line.play(action)
        if played[-1] != END_TURN and not line.world.is_over:
            return best_plans(line, self._judge, budget)[0].first
        self._judge.features.forget_rivals()
        Finisher(self._judge).appraise(line)
        line.key = position_key(line.world, self._seat)
        return line

    def is_in_book(self, line: Line) -> bool:
        """The book looks further ahead than any search here, so trusted turns lose nothing."""
        played = line.actions()
        for index in lines_in_play(self._known):
            turn = trusted_turn(self._known, index) or []
            foreseen = turn[: foreseen_length(self.world, turn)]
            if foreseen and played[: len(foreseen)] == foreseen:
                return True
            if foreseen and self.completed(foreseen, Budget(0)).key == line.key:
                return True
        return False

    def rate(self, lines: list[Line], nodes: int) -> list[RatedTurn]:
        """Worth says how turns differ. The forecast after one quiet turn says where they stand."""
        plans = [self._plan(line, nodes) for line in lines]
        quiet = [plan for plan in plans if _is_quiet(plan.first)]
        spare = [line for line in self._glanced if _is_quiet(line)]
        if not quiet and spare:
            quiet = [self._plan(spare[0], nodes)]
        anchor = (quiet or plans)[0]
        for plan in quiet:
            if plan.worth > anchor.worth:
                anchor = plan
        scale = Scale(anchor.worth, self._forecast(anchor.first), self._slope())
        usual_gain = anchor.worth - anchor.first.worth
        rated: list[RatedTurn] = []
        for plan in plans:
            actions = self._actions(plan.first)
            reason = reason_for(self.world, plan, actions)
            if is_decided(plan.first.world) and not plan.first.world.is_over:
                # In the last round of a limited game, the rivals' last turns are played out.
                chance = self._forecast(plan.first)
            else:
                chance = _chance_of(plan, self._seat, scale, usual_gain)
            rated.append(RatedTurn(actions, chance, reason))
        return rated

    def _plan(self, line: Line, nodes: int) -> Plan:
        """One beam can miss a follow-up by ten coins, so several of different depths are asked."""
        replies = Replies(self._judge, self.world)
        plans = [
            plan_after(line, replies, self._judge, Budget(int(nodes * share))) for share in _BEAMS
        ]
        plans[0].worth = sum([plan.worth for plan in plans]) / len(plans)
        return plans[0]

    def _actions(self, line: Line) -> list[int]:
        planned = [*line.actions(), int(END_TURN)]
        return planned[: foreseen_length(self.world, planned)]

    def _forecast(self, line: Line) -> float:
        after = self._known.clone()
        for action in self._actions(line):
            if after.player != self._seat or action not in after.menu:
                break
            after.play_unchecked(action, None)
        return chances(after)[self._seat]

    def _slope(self) -> float:
        """Fitted to the network's two opinions, worth and chance, of this position's turns."""
        judge = self._judge
        judge.ply = 0
        worths: list[float] = []
        odds: list[float] = []
        for line in self._glanced:
            if _is_quiet(line):
                judge.features.forget_rivals()
                worths.append(judge.worth(line.world))
                odds.append(log_odds(judge.mind.chance()))
        mean = sum(worths) / max(len(worths), 1)
        spread = sum([(worth - mean) ** 2 for worth in worths])
        shared = sum([(worths[index] - mean) * odds[index] for index in range(len(odds))])
        return min(max(shared / max(spread, 1e-9), _LEAST_SLOPE), _MOST_SLOPE)


def _is_quiet(line: Line) -> bool:
    return line.chance > SURE and not is_decided(line.world)


def _chance_of(plan: Plan, seat: int, scale: Scale, usual_gain: float) -> float:
    first = plan.first
    if first.world.is_over and not first.is_guessed():
        won = win_share(first.world, seat)
    else:
        won = scale.chance(first.outlook + plan.worth - first.worth)
    if first.chance > SURE:
        return won
    lost = scale.chance(first.banked / (1.0 - first.chance) + usual_gain)
    return first.chance * won + (1.0 - first.chance) * lost
