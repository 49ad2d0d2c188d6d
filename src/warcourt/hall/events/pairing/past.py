"""What the rounds so far mean for the next: who has met, sat where, and sat out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations

from warcourt.store.events.pairings import Pairing


class Past:
    def __init__(self, pairings: Iterable[Pairing]) -> None:
        self.met: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.byes: Counter[str] = Counter()
        # How often each has had each position at a table, where 0 is the first.
        self.positions: defaultdict[str, Counter[int]] = defaultdict(Counter)
        # Opponents who came after the player, less those who came before.
        self.lead: Counter[str] = Counter()
        self.was_first: dict[str, bool] = {}
        for pairing in pairings:
            self._add(pairing.players)

    def _add(self, players: Sequence[str]) -> None:
        if len(players) == 1:
            self.byes[players[0]] += 1
            return
        for one, other in permutations(players, 2):
            self.met[one][other] += 1
        for position, player in enumerate(players):
            self.positions[player][position] += 1
            self.lead[player] += len(players) - 1 - 2 * position
            self.was_first[player] = position == 0
