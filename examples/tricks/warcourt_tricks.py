"""Tricks: a whole game in one file, added to Warcourt through an entry point.

Each player is dealt four of the cards 1 to 14. Everyone plays one in turn; the highest takes the
trick, scores the values in it and leads the next. The highest score wins.
"""

from collections import Counter
from typing import Any

from warcourt import Event, Game, Result, State
from warcourt.core.actions import ActionTable
from warcourt.core.options import Count
from warcourt.core.reader import Reader
from warcourt.core.result import rank_seats
from warcourt.core.rng import seeded
from warcourt.core.state import NOBODY

Json = dict[str, Any]
CARDS = range(1, 15)
HAND = 4
MOST_PLAYERS = 3
ACTIONS = ActionTable()
ACTIONS.add([f"play:{card}" for card in CARDS])


class TricksState(State):
    def __init__(self, players: int) -> None:
        super().__init__(players)
        self.hands: list[list[int]] = [[] for _ in range(players)]
        self.taken: list[list[int]] = [[] for _ in range(players)]
        self.trick: list[int] = []
        self.undealt: list[int] = []

    def __reduce__(self) -> tuple[object, ...]:
        return restore, (self.to_position(),)

    @property
    def game_name(self) -> str:
        return "tricks"

    def action_table(self) -> ActionTable:
        return ACTIONS

    def legal_actions(self) -> list[int]:
        return [] if self.is_over else [card - 1 for card in self.hands[self.player]]

    def play_unchecked(self, action: int, log: list[Event] | None) -> bool:
        card = action + 1
        if log is not None:
            log.append(Event("play", {"seat": self.player, "card": card}))
        self.hands[self.player].remove(card)
        self.trick.append(card)
        self.player = (self.player + 1) % self.players
        if len(self.trick) == self.players:
            # The turn has come back to the leader, from whom the trick's cards count.
            self.player = (self.player + self.trick.index(max(self.trick))) % self.players
            self.taken[self.player] += self.trick
            self.trick = []
            if self.round == HAND:
                self.is_over, self.player = True, NOBODY
            else:
                self.round += 1
        return True  # It showed a secret card, so it cannot be undone.

    def end_by_forfeit(self, log: list[Event] | None) -> None:
        self.is_over, self.player = True, NOBODY

    def outcome(self) -> Result:
        scores = [sum(cards) for cards in self.taken]
        ranks = rank_seats([[score] for score in scores], self.forfeited_seats())
        winners = [ranks.index(1)] if ranks.count(1) == 1 else []
        return Result(winners, scores, ranks, "forfeit" if any(self.hands) else "last_trick")

    def view(self, seat: int | None) -> Json:
        self.check_seat(seat)
        own = [] if seat is None else list(self.hands[seat])
        sizes = [len(hand) for hand in self.hands]
        return {**self._public(), "seat": seat, "hand": own, "hand_sizes": sizes}

    def open_view(self) -> Json:
        return self.to_position()

    def sample(self, seat: int | None, seed: int) -> State:
        return GAME.from_view(self.view(seat), seed)

    def observe(self, seat: int) -> list[float]:
        taken = [self.taken[(seat + later) % self.players] for later in range(self.players)]
        places = [self.hands[seat], self.trick, *taken, *[[]] * (MOST_PLAYERS - self.players)]
        return [float(card in place) for place in places for card in CARDS]

    def clone(self) -> State:
        copy = type(self)(self.players)
        copy.player, copy.round, copy.is_over = self.player, self.round, self.is_over
        copy.forfeits = self.forfeits
        copy.hands = [list(hand) for hand in self.hands]
        copy.taken = [list(cards) for cards in self.taken]
        copy.trick, copy.undealt = list(self.trick), list(self.undealt)
        return copy

    def to_position(self) -> Json:
        hands = [list(hand) for hand in self.hands]
        return {**self._public(), "hands": hands, "undealt": list(self.undealt)}

    def _public(self) -> Json:
        return {
            "game": "tricks",
            "format": 1,
            "options": {"players": self.players},
            "player": self.player,
            "round": self.round,
            "forfeits": [{"seat": seat, "reason": reason} for seat, reason in self.forfeits],
            "trick": list(self.trick),
            "taken": [list(cards) for cards in self.taken],
        }

    def deal(self, sizes: list[int], seed: int) -> None:
        """Fill the hands to these sizes from the cards that are nowhere yet."""
        unseen = [card for card in CARDS if card not in self.cards()]
        deck = [unseen[index] for index in seeded(seed).shuffled(len(unseen))]
        for hand, size in zip(self.hands, sizes, strict=True):
            hand[:] = sorted(hand + [deck.pop() for _ in range(size - len(hand))])
        self.undealt = sorted(deck)

    def cards(self) -> list[int]:
        places = (*self.hands, *self.taken, self.trick, self.undealt)
        return [card for place in places for card in place]


class Tricks(Game):
    name = "tricks"
    title = "Tricks"
    declared_options = (Count("players", "How many play.", 2, MOST_PLAYERS, default=2),)
    variants = ({"players": 2}, {"players": 3})
    actions = ACTIONS
    max_decisions = HAND * MOST_PLAYERS
    observation_size = len(CARDS) * (2 + MOST_PLAYERS)
    state_class = TricksState

    def start(self, seed: int, options: Json) -> State:
        state = self.state_class(options["players"])
        state.round = 1
        state.deal([HAND] * state.players, seed)
        return state

    def from_position(self, position: Json) -> State:
        read = Reader(position, "position")
        state = self._read_public(read)
        hands = read["hands"].items(state.players, state.players)
        state.hands = [sorted(_cards(hand)) for hand in hands]
        state.undealt = _cards(read["undealt"])
        if sorted(state.cards()) != list(CARDS):
            raise read.fail("each card must be there exactly once")
        return state

    def from_view(self, view: Json, seed: int) -> State:
        read = Reader(view, "view")
        state = self._read_public(read)
        if not read["seat"].is_null():
            state.hands[read["seat"].number(0, state.players - 1)] = _cards(read["hand"])
        sizes = read["hand_sizes"].items(state.players, state.players)
        state.deal([size.number(0, HAND) for size in sizes], seed)
        return state

    def census(self, state: State) -> dict[str, int]:
        assert isinstance(state, TricksState)
        return Counter(f"card {card}" for card in state.cards())

    def _read_public(self, read: Reader) -> TricksState:
        read.check_format("tricks", newest=1)
        state = self.state_class(self.resolve(read["options"].fields())["players"])
        state.player = read["player"].number(NOBODY, state.players - 1)
        state.is_over = state.player == NOBODY
        state.round = read["round"].number(1, HAND)
        state.forfeits = read["forfeits"].forfeits(state.players)
        state.trick = _cards(read["trick"])
        state.taken = [_cards(cards) for cards in read["taken"].items(state.players, state.players)]
        return state


def _cards(read: Reader) -> list[int]:
    return [card.number(CARDS[0], CARDS[-1]) for card in read.items()]


def restore(position: Json) -> State:
    return GAME.from_position(position)


GAME = Tricks()
