"""The two exact solvers that pairing rests on: both are NetworkX's blossom algorithm.

Costs are integers, with which it is exact however large they are.
"""

from collections.abc import Mapping, Sequence

Edge = tuple[int, int]


def cheapest_matching(costs: Mapping[Edge, int]) -> list[Edge]:
    """As many disjoint edges as can be had, and of all such sets the cheapest."""
    # Here, since it takes longer to import than a player should wait at each start.
    import networkx

    graph = networkx.Graph()
    dearest = max(costs.values(), default=0)
    graph.add_weighted_edges_from((*edge, dearest + 1 - cost) for edge, cost in costs.items())
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(edge), max(edge)) for edge in found)


def cheapest_assignment(costs: Sequence[Sequence[int]]) -> list[int]:
    """A different column for each row of a square matrix, at the least total cost.

    >>> cheapest_assignment([[1, 2], [1, 9]])
    [1, 0]
    """
    size = len(costs)
    edges = {
        (row, size + column): cost for row in range(size) for column, cost in enumerate(costs[row])
    }
    return [column - size for _, column in cheapest_matching(edges)]
