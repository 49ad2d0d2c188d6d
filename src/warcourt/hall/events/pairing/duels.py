"""Rounds at tables of two. Each function returns its tables, and a bye as a table of one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from warcourt.hall.events.pairing.matching import Edge, cheapest_matching
from warcourt.hall.events.pairing.past import Past

Tables = list[tuple[str, ...]]

# Each outweighs any sum of those below it.
_REPEAT, _SECOND_BYE, _LOPSIDED, _POINTS, _SAME_SIDE = (10**power for power in (28, 23, 19, 10, 7))
# Nobody should be first this many times more than second, or the reverse, and then be so again.
MOST_LEAD = 2
# A field of over 40 is first matched over only the likeliest opponents of each player.
_FEW_EDGES = 40 * 39 // 2
_LIKELY = 6


def swiss(ranked: Sequence[str], half_points: Mapping[str, int], past: Past) -> Tables:
    """Players on like points meet, the upper half of each such group against the lower half."""
    count = len(ranked)
    points = [half_points[player] for player in ranked]
    reach = [max(1, points.count(own) // 2) for own in points]
    fewest_byes = min(past.byes[player] for player in ranked)

    def cost(upper: int, lower: int) -> int:
        one, other = ranked[upper], ranked[lower]
        gap = points[upper] - points[lower]
        leads = past.lead[one], past.lead[other]
        shared_lead = min(map(abs, leads)) if leads[0] * leads[1] > 0 else 0
        return (
            _REPEAT * past.met[one][other]
            + _LOPSIDED * (shared_lead >= MOST_LEAD)
            + _POINTS * gap**2
            + _SAME_SIDE * shared_lead
            + abs(lower - upper - (1 if gap else reach[upper]))
        )

    costs = {edge: cost(*edge) for edge in combinations(range(count), 2)}
    byes = {
        (index, count): _SECOND_BYE * (past.byes[player] - fewest_byes)
        + _POINTS * (points[index] - min(points) + 1) ** 2
        + 2 * (count - index)
        for index, player in enumerate(ranked)
        if count % 2
    }
    return _tables(ranked, _matched(costs | byes, (count + 1) // 2), past)


def league(roster: Sequence[str], active: set[str], round: int, legs: int, past: Past) -> Tables:
    """The round's fixtures. Once someone has come or gone, as many owed games as can be played."""
    players = [player for player in roster if player in active]
    fixtures = [pair for pair in _fixtures(roster, round) if active.issuperset(pair)]
    leg = (round - 1) // (len(roster) - 1 + len(roster) % 2)
    games = [sum(past.met[one][other] for other in players) + past.byes[one] for one in players]
    if (
        len(fixtures) == len(players) // 2
        and set(games) == {round - 1}
        and all(past.met[one][other] == leg < legs for one, other in fixtures)
    ):
        seated = {player for pair in fixtures for player in pair}
        return [*fixtures, *((player,) for player in players if player not in seated)]
    owed = [games_owed(player, players, legs, past) for player in players]
    costs = {
        (one, other): _POINTS * (2 * max(owed) - owed[one] - owed[other])
        + _SAME_SIDE * past.met[players[one]][players[other]]
        + (other - one + round) % len(players)
        for one, other in combinations(range(len(players)), 2)
        if past.met[players[one]][players[other]] < legs
    }
    return _tables(players, _matched(costs, len(players) // 2), past)


def games_owed(player: str, active: Sequence[str], legs: int, past: Past) -> int:
    return sum(max(0, legs - past.met[player][other]) for other in active if other != player)


def knockout(seeded: Sequence[str], past: Past) -> Tables:
    """The best meets the worst. Byes go to the best, until a power of two is left."""
    byes = (1 << (len(seeded) - 1).bit_length()) - len(seeded)
    games = (len(seeded) - byes) // 2
    return _tables(seeded, [(byes + game, len(seeded) - 1 - game) for game in range(games)], past)


def _fixtures(roster: Sequence[str], round: int) -> Tables:
    """Berger's tables, in which everyone is first as often as second, give or take one."""
    ring = len(roster) - 1 + len(roster) % 2
    leg, turn = divmod(round - 1, ring)
    pivot = turn * (ring + 1) // 2 % ring
    pairs = [((pivot + step) % ring, (pivot - step) % ring) for step in range(1, ring // 2 + 1)]
    if ring < len(roster):
        pairs.insert(0, (ring, pivot) if turn % 2 else (pivot, ring))
    return [(roster[one], roster[other])[:: -1 if leg % 2 else 1] for one, other in pairs]


def _matched(costs: Mapping[Edge, int], wanted: int) -> list[Edge]:
    if len(costs) > _FEW_EDGES and len(found := cheapest_matching(_likeliest(costs))) == wanted:
        return found
    return cheapest_matching(costs)


def _likeliest(costs: Mapping[Edge, int]) -> dict[Edge, int]:
    """Each player's cheapest few edges, and a few to their neighbours, which hold it all together.

    Over every edge of 200 players, the blossom algorithm takes seconds.
    """
    harmless = [edge for edge, cost in costs.items() if cost < _LOPSIDED]
    kept = {}
    for key in (costs.__getitem__, lambda edge: edge[1] - edge[0]):
        taken: Counter[int] = Counter()
        for edge in sorted(harmless, key=key):
            if taken[edge[0]] < _LIKELY or taken[edge[1]] < _LIKELY:
                kept[edge] = costs[edge]
                taken.update(edge)
    return kept


def _tables(players: Sequence[str], edges: Sequence[Edge], past: Past) -> Tables:
    pairs = [(players[one], players[other]) for one, other in edges if other < len(players)]
    seated = {player for pair in pairs for player in pair}
    ordered = [_in_order(pair, past, flip=bool(number % 2)) for number, pair in enumerate(pairs)]
    return [*ordered, *((player,) for player in players if player not in seated)]


def _in_order(pair: tuple[str, str], past: Past, flip: bool) -> tuple[str, ...]:
    """Whoever has been first less goes first, or else whoever was second last time."""
    by_turns = pair[::-1] if flip else pair
    return tuple(sorted(by_turns, key=lambda one: (past.lead[one], past.was_first.get(one, False))))
