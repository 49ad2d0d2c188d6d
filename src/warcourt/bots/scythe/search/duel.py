"""A combat as a game of sealed bids, in which neither side knows the other's cards.

Each side is given several hands that it might hold. Fictitious play then finds a mixed strategy
for every hand, and the bot draws from the one for the hand that it really has.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from warcourt.bots.scythe.odds import MAX_TOTAL
from warcourt.bots.scythe.search.battle import force_result, odds_against_automa
from warcourt.bots.scythe.search.finishing import Finisher
from warcourt.bots.scythe.search.line import Line, planning_world
from warcourt.bots.scythe.value.judge import Judge, Mind
from warcourt.bots.scythe.value.results import COIN
from warcourt.core.rng import Rng
from warcourt.core.state import Seat
from warcourt.games.scythe.components.goods import Tally, includes, strength_of, total_of
from warcourt.games.scythe.model import actions, kinds, tasks
from warcourt.games.scythe.model.actions import action_of
from warcourt.games.scythe.rules.war.combat import card_limit, dial_limit, opponent
from warcourt.games.scythe.state import ScytheState

_HANDS: Final = 10
_ROUNDS: Final = 60
CARD_POINT: Final = 0.3 * COIN
# The share of enemies taken to commit all they have, whatever the theory says.
_RECKLESS: Final = 0.3
_TOTALS: Final = int(MAX_TOTAL) + 1


@final
@mypyc_attr(acyclic=True)
class Hand:
    """One hand that a side might hold: its sets of cards, and how often each bid was best."""

    def __init__(self, cards: Tally, limit: i64, dials: i64) -> None:
        self.sets = vec[i64]()
        self.strengths = vec[i64]()
        for index in range(len(actions.CARD_SETS)):
            played = actions.CARD_SETS[index]
            if total_of(played) > limit:
                break
            if includes(cards, played) and strength_of(played) not in self.strengths:
                self.sets = append(self.sets, index)
                self.strengths = append(self.strengths, strength_of(played))
        self.tallies = vec[float]([0.0] * int(len(self.sets) * dials))


@final
@mypyc_attr(acyclic=True)
class Side:
    def __init__(self, world: ScytheState, seat: Seat, hands: list[Tally], mind: Mind) -> None:
        me = world.seats[seat]
        self.attacks = seat == world.active
        self.dials = dial_limit(me) + 1
        self.hands = [Hand(cards, card_limit(world, me), self.dials) for cards in hands]
        # By dial: the worth of a win and of a defeat.
        self.wins = _worths(world, seat, self.dials, True, mind)
        self.defeats = _worths(world, seat, self.dials, False, mind)
        # By total: how often it has been bid, and how often it is all that a hand allows.
        self.bids = vec[float]([0.0] * _TOTALS)
        self.utmost = vec[float]([0.0] * _TOTALS)
        for hand in self.hands:
            self.utmost[self.dials - 1 + max(list(hand.strengths))] += 1.0 / len(hands)
        self.weight = 0.0

    def odds_against(self, reckless: float) -> vec[float]:
        """By total: the chance that it beats this side."""
        odds = vec[float]([0.0] * _TOTALS)
        share = reckless if self.weight else 1.0
        below = 0.0
        for total in range(i64(_TOTALS)):
            here = share * self.utmost[total]
            if self.weight:
                here += (1.0 - share) * self.bids[total] / self.weight
            odds[total] = below if self.attacks else below + here
            below += here
        return odds

    def payoff(self, dial: i64, cards: i64, odds: vec[float]) -> float:
        chance = odds[dial + cards]
        worth = chance * self.wins[dial] + (1.0 - chance) * self.defeats[dial]
        return worth - CARD_POINT * float(cards)

    def respond(self, odds: vec[float], weight: float) -> None:
        """Have every hand make its best bid against these odds."""
        for hand in self.hands:
            best: i64 = 0
            best_payoff = -1000.0
            for index in range(len(hand.sets)):
                for dial in range(self.dials):
                    payoff = self.payoff(dial, hand.strengths[index], odds)
                    if payoff > best_payoff:
                        best, best_payoff = index * self.dials + dial, payoff
            hand.tallies[best] += weight
            self.bids[best % self.dials + hand.strengths[best // self.dials]] += weight
            self.weight += weight


def _worths(world: ScytheState, seat: Seat, dials: i64, wins: bool, mind: Mind) -> vec[float]:
    judge = Judge(mind, world, seat)
    finisher = Finisher(judge)
    worths = vec[float]()
    for dial in range(dials):
        line = Line(world.clone())
        force_result(line.world, seat, dial, 0, wins)
        if seat == world.active:
            worth = finisher.imagine(line)
        else:
            worth = judge.worth(line.world) + judge.certainty(line.world)
        # The network is not exact, but spending more is never a gain. The first point earns a
        # loser a card.
        if dial > (0 if wins else 1):
            worth = min(worth, worths[dial - 1] - 0.05 * COIN)
        worths = append(worths, worth)
    return worths


def _solved(sample: ScytheState, mind: Mind, rng: Rng) -> tuple[Side, vec[float]]:
    """The seat's own side, and by total its chance to win."""
    seat = sample.player
    enemy = opponent(sample, sample.seats[seat]).seat
    my_hands = [sample.seats[seat].hand]
    enemy_hands: list[Tally] = []
    for _ in range(_HANDS):
        enemy_hands.append(sample.sample(seat, rng.seed()).seats[enemy].hand)
        my_hands.append(sample.sample(None, rng.seed()).seats[seat].hand)
    world = planning_world(sample, seat)
    mine, theirs = Side(world, seat, my_hands, mind), Side(world, enemy, enemy_hands, mind)
    for played in range(_ROUNDS):
        # Later rounds count for more, so the first wild guesses fade.
        weight = float((played + 1) * (played + 1))
        mine.respond(theirs.odds_against(_RECKLESS), weight)
        theirs.respond(mine.odds_against(0.0), weight)
    return mine, theirs.odds_against(_RECKLESS)


def _solved_alone(sample: ScytheState, mind: Mind) -> tuple[Side, vec[float]]:
    """The Automa's deck fixes its strategy, so one best answer is all that there is to find."""
    me = sample.seats[sample.player]
    power = opponent(sample, me).power
    odds = vec[float]([odds_against_automa(sample, me, total, power) for total in range(_TOTALS)])
    mine = Side(planning_world(sample, me.seat), me.seat, [me.hand], mind)
    mine.respond(odds, 1.0)
    return mine, odds


def solve(sample: ScytheState, mind: Mind, rng: Rng) -> tuple[Side, vec[float]]:
    return _solved_alone(sample, mind) if sample.rules.solo else _solved(sample, mind, rng)


def combat_answers(sample: ScytheState, mind: Mind, rng: Rng) -> tuple[list[int], float]:
    """The dial, unless it is set, and the cards; and the chance that they win."""
    mine, odds = solve(sample, mind, rng)
    hand = mine.hands[0]
    answers: list[int] = []
    if sample.task.kind == tasks.DIAL:
        bid = _draw(list(hand.tallies), rng)
        dial, chosen = bid % mine.dials, bid // mine.dials
        answers.append(action_of(kinds.DIAL, dial))
    else:
        dial = sample.seats[sample.player].dial
        weights = [hand.tallies[index * mine.dials + dial] for index in range(len(hand.sets))]
        payoffs = [mine.payoff(dial, cards, odds) for cards in hand.strengths]
        chosen = _draw(weights, rng) if max(weights) > 0.0 else payoffs.index(max(payoffs))
    answers.append(action_of(kinds.COMMIT, hand.sets[chosen]))
    return answers, odds[dial + hand.strengths[chosen]]


def _draw(weights: list[float], rng: Rng) -> i64:
    left = 0.0
    for weight in weights:
        left += weight
    left *= rng.fraction()
    for index, weight in enumerate(weights):
        left -= weight
        if left < 0.0:
            return index
    return weights.index(max(weights))
