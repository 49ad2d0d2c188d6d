"""What follows from a draft, so that nobody has to enter it. It holds for impossible ones too."""

from typing import Literal, cast

from warcourt.core.bits import has, size
from warcourt.core.errors import PositionError
from warcourt.games.scythe.codec.track import track_line
from warcourt.games.scythe.components.automa import AUTOMA_DECK, AUTOMA_SEAT, NO_MAT
from warcourt.games.scythe.components.board import TERRITORY_NAMES
from warcourt.games.scythe.components.factions import (
    DOMINATE,
    EXALT,
    FACTION_NAMES,
    FACTIONS,
    MAIFUKU,
    MECH_COUNT,
    STAR_COUNT,
)
from warcourt.games.scythe.components.goods import ASSETS, CARD_VALUES
from warcourt.games.scythe.components.mats import BOTTOMS, CUBES, MAT_NAMES, MATS, Mat
from warcourt.games.scythe.components.triumphs import (
    CARDS_STAR,
    COMBAT_STAR,
    OBJECTIVE_STAR,
    TILE_TRIUMPHS,
    TRIUMPHS,
)
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.model.player import bare_player
from warcourt.games.scythe.model.ruleset import Ruleset
from warcourt.games.scythe.rules.exploration import numbers_of
from warcourt.games.scythe.rules.objectives import objective_count
from warcourt.games.scythe.shapes.drafts import Draft, Outline, SeatOutline
from warcourt.games.scythe.shapes.views import Asset, Bottom, Triumph, TriumphSpace

# A star stays when one of these counts falls again.
_FLEETING = ("popularity", "power", "resources", "combat_cards")
# Rounds for each thing that a player has taken off the mats: fitted to `medium`'s games.
_ROUNDS_A_PIECE = 1.3


class Table:
    """A draft with its rules. Raises if its seats do not even match its options."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.seats = draft["seats"]
        self.options = resolve(draft["options"])
        self.rules = Ruleset(self.options, _tiles(draft) if self.has_tiles else 0)
        self.factions: list[str] = self.options["factions"]
        self.mats: list[str | None] = self.options["mats"]
        self._check_seats()

    @property
    def has_tiles(self) -> bool:
        return bool(self.options["triumphs"] == "tiles")

    def _check_seats(self) -> None:
        seats = range(self.rules.players)
        if not len(self.seats) == len(self.factions) == len(self.mats) == len(seats):
            raise PositionError("draft: each of the players needs a seat, a faction and a mat")
        for seat in seats:
            if not self.factions[seat] or not (self.mats[seat] or self.is_automa(seat)):
                raise PositionError(f"draft.options: seat {seat} needs a faction and a mat")
            if len(self.seats[seat]["mechs"]) != MECH_COUNT:
                raise PositionError(f"draft.seats[{seat}].mechs: expected {MECH_COUNT} entries")
        if self.draft["viewer"] not in seats or self.draft["active"] not in seats:
            raise PositionError(f"draft: viewer and active are seats, from 0 to {seats[-1]}")

    def is_automa(self, seat: int) -> bool:
        return self.rules.solo and seat == AUTOMA_SEAT

    def mat(self, seat: int) -> Mat:
        name = self.mats[seat]
        return NO_MAT if name is None else MATS[MAT_NAMES.index(name)]

    def can(self, seat: int, abilities: int) -> bool:
        faction = FACTIONS[FACTION_NAMES.index(self.factions[seat])]
        player = bare_player(seat, faction, self.mat(seat))
        for slot, at in enumerate(self.seats[seat]["mechs"]):
            if at is not None:
                player.add_mech(slot, faction.home)
        return player.can(abilities)

    def fighters(self, seat: int) -> list[str]:
        entry = self.seats[seat]
        return [at for at in (entry["character"], *entry["mechs"]) if at is not None]

    def units(self, seat: int) -> list[str]:
        return self.fighters(seat) + self.seats[seat]["workers"]

    def objective_count(self, seat: int) -> int:
        faction = FACTIONS[FACTION_NAMES.index(self.factions[seat])]
        player = bare_player(seat, faction, self.mat(seat))
        player.revealed = int(bool(self.seats[seat]["revealed"]))
        return objective_count(self.rules, player)

    def slots(self, seat: int, triumph: int) -> int:
        """How many stars a seat can have for combat, or for objectives."""
        if self.is_automa(seat) and triumph == OBJECTIVE_STAR:
            return 0
        if not (self.can(seat, DOMINATE) and has(self.rules.dominated, triumph)):
            return self.rules.track.slots[triumph]
        track = self.rules.track
        dealt = track.saxony_objectives + track.objective_refill
        return dealt if triumph == OBJECTIVE_STAR else STAR_COUNT

    def discounts(self, seat: int) -> dict[Bottom, int]:
        entry, slots = self.seats[seat], self.mat(seat).slots
        complete = len(set(entry["upgrades"])) == len(CUBES) and not self.is_automa(seat)
        return {
            name: slots[index] if complete else entry["discounts"].get(name, 0)
            for index, name in enumerate(cast(list[Bottom], BOTTOMS))
        }

    def recruit_bonuses(self, seat: int) -> list[Asset]:
        entry = self.seats[seat]
        complete = len(set(entry["recruits"])) == len(BOTTOMS)
        assets = cast(list[Asset], ASSETS)
        return [asset for asset in assets if complete or asset in entry["recruit_bonuses"]]

    def encounter_tokens(self) -> list[str]:
        """Only a transfer (PR5) or the Automa leaves a character standing on one."""
        players = [seat for seat in range(len(self.seats)) if not self.is_automa(seat)]
        taken = [] if self.rules.promos else [self.seats[seat]["character"] for seat in players]
        return [at for at in dict.fromkeys(self.draft["encounter_tokens"]) if at not in taken]

    def factory_pile_size(self) -> int:
        return len(self.seats) + 1 - sum(bool(seat["factory_cards"]) for seat in self.seats)

    def round(self) -> int:
        if self.draft["round"] is not None:
            return self.draft["round"]
        players = [seat for seat in range(len(self.seats)) if not self.is_automa(seat)]
        pieces = sum(self.development(seat) for seat in players) / len(players)
        return max(1, min(1 + round(_ROUNDS_A_PIECE * pieces), self.rules.max_rounds))

    def development(self, seat: int) -> int:
        counts = self._counts(seat)
        built = counts["upgrades"] + counts["mechs"] + counts["structures"] + counts["recruits"]
        return built + counts["workers"] - 2

    def _counts(self, seat: int) -> dict[Triumph, int]:
        entry = self.seats[seat]
        others = [other for other in range(len(self.seats)) if other != seat]
        enemies = {at for other in others for at in self.units(other)}
        held = {*self.units(seat), *entry["structures"].values()} - enemies
        piles = [self.draft["resources"].get(at, {}) for at in TERRITORY_NAMES if at in held]
        # Cards may have come since this seat's last turn, which is the only time that they pay.
        cards_pay = seat == self.draft["active"] and has(self.rules.track.in_own_turn, CARDS_STAR)
        return {
            "upgrades": len(set(entry["upgrades"])),
            "mechs": sum(at is not None for at in entry["mechs"]),
            "structures": len(entry["structures"]),
            "recruits": len(set(entry["recruits"])),
            "workers": len(entry["workers"]),
            "popularity": entry["popularity"],
            "power": entry["power"],
            "encounters": entry["encounters"],
            "factory_card": len(entry["factory_cards"]),
            "resources": sum(sum(pile.values()) for pile in piles),
            "combat_cards": len(entry["hand"]) if cards_pay else 0,
        }

    def _reached(self, seat: int) -> dict[Triumph, bool]:
        """For each triumph that gives this seat one star: whether its count is there now."""
        track, counts = self.rules.track, self._counts(seat)
        return {
            name: count >= track.needs[TRIUMPHS.index(name)]
            for name, count in counts.items()
            if track.pays(TRIUMPHS.index(name)) and (name == "power" or not self.is_automa(seat))
        }

    def _rivals(self, name: Triumph) -> list[Triumph]:
        """Those that share its slot, and itself."""
        rivals = self.rules.track.rivals[TRIUMPHS.index(name)]
        return [cast(Triumph, each) for index, each in enumerate(TRIUMPHS) if has(rivals, index)]

    def claimable(self, seat: int) -> list[Triumph]:
        reached = self._reached(seat)
        return [
            name
            for name, is_there in reached.items()
            if (name in _FLEETING and not is_there)
            or (is_there and sum(reached[rival] for rival in self._rivals(name)) > 1)
        ]

    def stars(self, seat: int) -> list[Triumph]:
        entry = self.seats[seat]
        claimed = [name for name in self.claimable(seat) if name in entry["earned"]]
        stars: list[Triumph] = []
        for name in [*claimed, *[name for name, there in self._reached(seat).items() if there]]:
            if not any(rival in stars for rival in self._rivals(name)):
                stars.append(name)
        stars.sort(key=TRIUMPHS.index)
        repeated: dict[Triumph, int] = {
            "objective": len(entry["revealed"]),
            "combat": entry["combat_stars"],
            "tracker": self._tracker_stars() if self.is_automa(seat) else 0,
        }
        return stars + [
            name for name, count in repeated.items() for _ in range(min(count, STAR_COUNT))
        ]

    def _tracker_stars(self) -> int:
        level = self.rules.level
        reached = min(max(self.draft["automa"]["marker"], 0), level.last_space)
        return size(level.stars & ((2 << reached) - 1))

    def decks(
        self,
    ) -> dict[Literal["objectives", "factory_cards", "encounters", "automa"], list[int]]:
        return {
            "objectives": numbers_of(self.rules.objectives),
            "factory_cards": numbers_of(self.rules.factory_cards),
            "encounters": numbers_of(self.rules.encounters),
            "automa": numbers_of(AUTOMA_DECK),
        }

    def outline(self) -> Outline:
        return {
            "round": self.round(),
            "seats": [self._seat_outline(seat) for seat in range(len(self.seats))],
            "triumph_track": cast(list[TriumphSpace], track_line(self.rules.track)),
            "encounter_tokens": self.encounter_tokens(),
            "factory_pile_size": self.factory_pile_size(),
            "decks": self.decks(),
            "combat_values": CARD_VALUES[:],
            "last_tracker_space": self.rules.level.last_space,
        }

    def _seat_outline(self, seat: int) -> SeatOutline:
        return {
            "stars": self.stars(seat),
            "claimable": self.claimable(seat),
            "combat_slots": self.slots(seat, COMBAT_STAR),
            "objective_slots": self.slots(seat, OBJECTIVE_STAR),
            "objective_count": self.objective_count(seat),
            "discounts": self.discounts(seat),
            "recruit_bonuses": self.recruit_bonuses(seat),
            "token": "flag"
            if self.can(seat, EXALT)
            else "trap"
            if self.can(seat, MAIFUKU)
            else None,
        }


def _tiles(draft: Draft) -> int:
    """The set of the tiles that a draft names, less any that the box lacks."""
    return sum(
        1 << tile
        for tile, name in enumerate(TILE_TRIUMPHS)
        if TILE_TRIUMPHS[:tile].count(name) < draft["triumph_tiles"].count(cast(Triumph, name))
    )
