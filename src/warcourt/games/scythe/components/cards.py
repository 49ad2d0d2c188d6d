"""The decks and tiles. A card is its index in its list: its printed number less one."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.bits import CAPACITY
from warcourt.core.events import Json
from warcourt.games.scythe.components.board import marked
from warcourt.games.scythe.components.goods import ASSETS, GOODS, MAX_AMOUNT, cards_worth
from warcourt.games.scythe.components.load import CARD_DATA, FACTION_DATA, index_of

NO_CARD: Final = -1


@final
@mypyc_attr(acyclic=True)
class Cost:
    """A price, other than that of a bottom action."""

    def __init__(self, amounts: dict[str, int]) -> None:
        self.amounts = amounts
        self.coins: i64 = amounts.get("coins", 0)
        self.power: i64 = amounts.get("power", 0)
        self.popularity: i64 = amounts.get("popularity", 0)
        self.cards: i64 = amounts.get("combat_cards", 0)
        self.different: bool = "different_resources" in amounts
        self.resources: i64 = amounts.get("resources", amounts.get("different_resources", 0))
        if self.different and self.resources > 2:
            raise ValueError("cards.toml: a card can cost at most two different resources")


@final
@mypyc_attr(acyclic=True)
class Offer:
    """A cost and what it buys: one option of an encounter or a Factory card."""

    def __init__(self, cost: dict[str, int], gain: dict[str, int]) -> None:
        if max(gain.values()) > MAX_AMOUNT:
            raise ValueError(f"a card gives at most {MAX_AMOUNT} of a good, not {gain}")
        self.cost = Cost(cost)
        self.goods = vec[i64]([index_of(name, GOODS) for name in gain])
        self.amounts = vec[i64](list(gain.values()))


@final
@mypyc_attr(acyclic=True)
class StructureTile:
    def __init__(self, data: Json) -> None:
        self.name: str = data["id"]
        self.counts_adjacent: bool = data["count"] == "adjacent"
        self.counts_line: bool = data["count"] == "longest_line"
        self.targets: i64 = marked(*data.get("of", []))
        self.coins = vec[i64](data["coins"])


def _factory_offer(card: Json, gain: dict[str, int]) -> Offer:
    workers = "worker_with_mech" if card.get("worker_placed_with") == "mech" else "workers"
    goods = {workers if good == "workers" else good: gain[good] for good in gain}
    return Offer(card["cost"], goods)


COMBAT_DECK: Final[i64] = cards_worth(
    [entry["value"] for entry in CARD_DATA["combat"] for _ in range(entry["copies"])]
)
ENCOUNTERS: Final = [
    [Offer(option["cost"], option["gain"]) for option in card["options"]]
    for card in CARD_DATA["encounters"]
]
FACTORY_CARDS: Final = [
    [_factory_offer(card, choice) for choice in card["choices"]] for card in CARD_DATA["factory"]
]
STRUCTURE_TILES: Final = [StructureTile(data) for data in CARD_DATA["structure_bonus"]]
TILE_NAMES: Final = [tile.name for tile in STRUCTURE_TILES]

FACTORY_MOVE_UNITS: Final[i64] = CARD_DATA["factory_move"]["units"]
FACTORY_MOVE_STEPS: Final[i64] = CARD_DATA["factory_move"]["steps"]


def _count(deck: str) -> i64:
    numbers = [card["number"] for card in CARD_DATA[deck]]
    if numbers != list(range(1, len(numbers) + 1)) or len(numbers) >= CAPACITY:
        raise ValueError(f"cards.toml: number the {deck} from 1, in order, and below {CAPACITY}")
    return len(numbers)


ENCOUNTER_COUNT: Final = _count("encounters")
FACTORY_CARD_COUNT: Final = _count("factory")
OBJECTIVE_COUNT: Final = _count("objectives")


@final
class Batch:
    """How many cards each deck had after a release, and the option that its new ones need."""

    def __init__(self, factory_cards: int, objectives: int, encounters: int, option: str) -> None:
        self.option = option
        self.factory_cards = factory_cards
        self.objectives = objectives
        self.encounters = encounters
        # The most that any Factory card, and any encounter, gives to choose from.
        self.choices = max([len(card) for card in FACTORY_CARDS[:factory_cards]])
        self.options = max([len(card) for card in ENCOUNTERS[:encounters]])


# The last is today's.
BATCHES: Final = [
    *[
        Batch(last["factory"], last["objectives"], last["encounters"], last.get("option", ""))
        for last in CARD_DATA["batches"]
    ],
    Batch(FACTORY_CARD_COUNT, OBJECTIVE_COUNT, ENCOUNTER_COUNT, ""),
]


def by_asset(entries: list[dict[str, int]]) -> vec[i64]:
    """Turn one `{asset: amount}` for each asset into amounts in the order of ASSETS."""
    amounts = {name: amount for entry in entries for name, amount in entry.items()}
    return vec[i64]([amounts[name] for name in ASSETS])


TRAP_PENALTIES: Final = by_asset(FACTION_DATA["traps"]["penalties"])
