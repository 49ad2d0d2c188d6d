"""The decks and tiles. A card is its index in its list: its printed number less one."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.events import Json
from warcourt.games.scythe.components.board import marked
from warcourt.games.scythe.components.goods import ASSETS, GOODS, cards_worth
from warcourt.games.scythe.components.load import CARD_DATA, FACTION_DATA

NO_CARD: Final = -1


@final
@mypyc_attr(acyclic=True)
class Cost:
    """A price in anything but resources."""

    def __init__(self, amounts: dict[str, int]) -> None:
        self.amounts = amounts
        self.coins: i64 = amounts.get("coins", 0)
        self.power: i64 = amounts.get("power", 0)
        self.popularity: i64 = amounts.get("popularity", 0)
        self.cards: i64 = amounts.get("combat_cards", 0)


@final
@mypyc_attr(acyclic=True)
class Offer:
    """A cost and what it buys: one option of an encounter or a Factory card."""

    def __init__(self, cost: dict[str, int], gain: dict[str, int]) -> None:
        self.cost = Cost(cost)
        self.goods = vec[i64]([GOODS.index(name) for name in gain])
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


COMBAT_DECK: Final[i64] = cards_worth(
    [entry["value"] for entry in CARD_DATA["combat"] for _ in range(entry["copies"])]
)
ENCOUNTERS: Final = [
    [Offer(option["cost"], option["gain"]) for option in card["options"]]
    for card in CARD_DATA["encounters"]
]
FACTORY_CARDS: Final = [
    [Offer(card["cost"], choice) for choice in card["choices"]] for card in CARD_DATA["factory"]
]
STRUCTURE_TILES: Final = [StructureTile(data) for data in CARD_DATA["structure_bonus"]]
TILE_NAMES: Final = [tile.name for tile in STRUCTURE_TILES]

ENCOUNTER_COUNT: Final = 28
FACTORY_CARD_COUNT: Final = 12
OBJECTIVE_COUNT: Final = 23


def by_asset(entries: list[dict[str, int]]) -> vec[i64]:
    """Turn one `{asset: amount}` for each asset into amounts in the order of ASSETS."""
    amounts = {name: amount for entry in entries for name, amount in entry.items()}
    return vec[i64]([amounts[name] for name in ASSETS])


TRAP_PENALTIES: Final = by_asset(FACTION_DATA["traps"]["penalties"])
