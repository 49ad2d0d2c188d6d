"""Makes drafts: of a state, and of a table that has just been set up."""

from typing import cast

from warcourt.core.events import Json
from warcourt.core.state import State
from warcourt.games.scythe.components.automa import AUTOMA_DECK, PLAYER_SEAT
from warcourt.games.scythe.components.goods import card_values
from warcourt.games.scythe.components.mats import MAT_NAMES, MATS
from warcourt.games.scythe.editor.outline import Table
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World, in_auction
from warcourt.games.scythe.rules.exploration import numbers_of
from warcourt.games.scythe.rules.sampling import known_cards
from warcourt.games.scythe.shapes.drafts import Draft, SeatDraft
from warcourt.games.scythe.state import new_state

_AS_VIEWED = (
    "coins", "power", "popularity", "bid", "section", "character", "mechs", "workers",
    "structures", "flags", "traps", "upgrades", "discounts", "recruits", "recruit_bonuses",
)  # fmt: skip


def draft_of(state: State, seat: int | None) -> Draft:
    """A turn that is under way starts again, from where the pieces now stand."""
    assert isinstance(state, World)
    view = state.open_view() if seat is None else state.view(seat)
    solo = state.rules.solo
    active = PLAYER_SEAT if solo else state.first if in_auction(state) else state.active
    pairs = {f"{part}s": [each[part] for each in view["seats"]] for part in ("faction", "mat")}
    draft: Draft = {
        "options": view["options"] | pairs,
        "viewer": active if seat is None or solo else seat,
        "active": active,
        "round": max(state.round, 1),
        "seats": [_seat(state, me, view["seats"][me.seat], seat) for me in state.seats],
        "resources": view["resources"],
        "structure_tile": view["structure_tile"],
        "triumph_tiles": view.get("triumph_tiles", []),
        "encounter_tokens": view["encounter_tokens"],
        "encounters_seen": view["encounters_seen"],
        "combat_discards": view["combat_discards"],
        "factory_pile": view["factory_pile"] or [],
        "automa": {
            "marker": state.automa.marker,
            "drawn": numbers_of(AUTOMA_DECK & ~state.automa.deck),
        },
    }
    # A star that follows from the pieces must go when they do.
    table = Table(draft)
    for index, entry in enumerate(draft["seats"]):
        unexplained = set(view["seats"][index]["stars"]) - set(table.stars(index))
        entry["earned"] = [star for star in table.claimable(index) if star in unexplained]
    return draft


def _seat(world: World, me: Player, viewed: Json, viewer: int | None) -> SeatDraft:
    known = card_values(me.hand if viewer is None else known_cards(world, viewer, me))
    held = me.faction.cards if in_auction(world) else viewed["hand_size"]
    revealed = viewed["revealed_objectives"]
    objectives = [each["card"] for each in viewed["objectives"] or []]
    kept = [viewed["factory_card"]] if viewed["factory_card"] else []
    entered = {
        "combat_stars": me.combat_stars,
        "earned": [],
        "encounters": me.encounters,
        "hand": known + [None] * (held - len(known)),
        "objectives": [card for card in objectives if card not in revealed],
        "revealed": revealed,
        "factory_cards": [None] if me.is_automa() and world.automa.has_factory_card else kept,
    }
    return cast(SeatDraft, {field: viewed[field] for field in _AS_VIEWED} | entered)


def set_up(options: Json, earlier: Draft | None) -> Draft:
    """Nothing that the real table has dealt is made up: all of that starts unknown."""
    draft = draft_of(new_state(0, options | {"auction": False, "bidding": "open"}), None)
    draft["options"].update({"auction": options["auction"], "bidding": options["bidding"]})
    draft.update({"viewer": 0, "round": None, "structure_tile": None})
    draft.update({"triumph_tiles": [], "factory_pile": []})
    for seat in draft["seats"]:
        seat.update({"hand": [None] * len(seat["hand"]), "objectives": []})
    return draft if earlier is None else _keeping(Table(earlier), draft)


def _keeping(old: Table, fresh: Draft) -> Draft:
    """A faction that stays keeps all that was entered for it."""
    new = Table(fresh)
    seat_of = {
        index: new.factions.index(faction)
        for index, faction in enumerate(old.factions)
        if faction in new.factions
        and old.is_automa(index) == new.is_automa(new.factions.index(faction))
    }
    for before, now in seat_of.items():
        fresh["seats"][now] = _on_mat(old.seats[before], old.mats[before], new.mats[now])
    kept = old.draft.copy() if seat_of else fresh
    kept.update({"options": fresh["options"], "seats": fresh["seats"]})
    if new.rules.solo != old.rules.solo:
        kept["automa"] = fresh["automa"]
    # The viewer is a chair, whichever faction it is given; the turn stays with a faction.
    viewer = old.draft["viewer"]
    kept["viewer"] = viewer if viewer < len(new.seats) and not new.rules.solo else PLAYER_SEAT
    has_begun = any(seat["section"] for seat in fresh["seats"]) and not new.rules.solo
    if not has_begun or old.draft["active"] not in seat_of:
        kept["active"] = fresh["active"]
    else:
        kept["active"] = seat_of[old.draft["active"]]
    return kept


def _on_mat(seat: SeatDraft, before: str | None, now: str | None) -> SeatDraft:
    """Tracks that still stand where the old mat started them go to where the new one does."""
    if before is None or now is None or before == now:
        return seat
    old, new = (MATS[MAT_NAMES.index(name)] for name in (before, now))
    moved = seat.copy()
    if (seat["coins"], seat["popularity"]) == (old.coins, old.popularity):
        moved.update({"coins": new.coins, "popularity": new.popularity})
    return moved
