"""Bots and advice for Tricks, added to Warcourt through an entry point."""

from typing import Any

from warcourt import State, make_bot
from warcourt.bots.kit import Adviser, BotKit


class HighestCard:
    def choose(self, world: State) -> int:
        return world.legal_actions()[-1]


def advise(world: State, seed: int, effort: float) -> tuple[list[int], dict[str, Any]]:
    return [make_bot("mcts", seed, effort=effort).choose(world)], {"code": "search"}


def chances(state: State) -> list[float]:
    """Who would win if everyone played their highest card from here."""
    world, bot = state.clone(), HighestCard()
    while not world.is_over:
        world.apply(bot.choose(world))
    winners = world.result().winners
    return [(seat in winners) / len(winners) for seat in range(world.players)]


KIT = BotKit(
    {
        "greedy": lambda _seed, _effort: HighestCard(),
        "medium": lambda seed, effort: make_bot("mcts", seed, effort=effort / 10),
        "hard": lambda seed, effort: make_bot("mcts", seed, effort=effort),
    },
    Adviser(advise, chances),
)
