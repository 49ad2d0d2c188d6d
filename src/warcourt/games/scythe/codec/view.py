"""A seat's view: what it knows, and what follows from that, so that a page needs no rules."""

from mypy_extensions import i64

from warcourt.core.bits import has, listed, size
from warcourt.core.events import Json
from warcourt.core.state import Seat
from warcourt.games.scythe.codec.cargo import cargo_hold
from warcourt.games.scythe.codec.track import track_line
from warcourt.games.scythe.codec.write import write_world
from warcourt.games.scythe.components.automa import AUTOMA_SEAT
from warcourt.games.scythe.components.board import names_of
from warcourt.games.scythe.components.factions import ability_names
from warcourt.games.scythe.components.goods import RESOURCES, count_of, total_of
from warcourt.games.scythe.components.mats import BOTTOMS, PRODUCE_COSTS
from warcourt.games.scythe.model.options import MODULES
from warcourt.games.scythe.model.player import Player
from warcourt.games.scythe.model.world import World, controlled, resources_on
from warcourt.games.scythe.rules.automa.tracker import is_confined, scheme_number
from warcourt.games.scythe.rules.objectives import OBJECTIVES, is_met, open_objectives, progress
from warcourt.games.scythe.rules.scoring import Score, ranks, tie_break
from warcourt.games.scythe.rules.stars import open_triumphs, triumph_counts
from warcourt.games.scythe.rules.war.combat import card_limit


def write_view(world: World, viewer: Seat) -> Json:
    view = write_world(world, viewer)
    view["options"] = {**MODULES, **view["options"]}
    view["viewer"] = None if viewer < 0 else int(viewer)
    view["player"] = None if world.is_over else int(world.player)
    view["order"] = turn_order(world)
    view["combat_deck_size"] = total_of(world.deck)
    view["factory_pile_size"] = size(world.factory_pile)
    view["triumph_track"] = track_line(world.rules.track)
    view["turn"]["hold"] = cargo_hold(world)
    for me in world.seats:
        _enrich_seat(world, me, view["seats"][me.seat])
    if view["combat"] is not None:
        sides = [world.seats[world.active], world.seats[world.defender]]
        view["combat"]["card_limits"] = [card_limit(world, side) for side in sides]
    if world.rules.solo:
        tracker = {"scheme": scheme_number(world), "confined": is_confined(world)}
        view["automa"].update({"seat": AUTOMA_SEAT, **tracker})
    if world.is_over:
        view["ending"].update({"ranks": ranks(world), "tie_break": tie_break(world)})
    return view


def turn_order(world: World) -> list[int]:
    order: list[int] = [world.first]
    while len(order) < len(world.seats):
        order.append(world.seats[order[-1]].left)
    return order


def _enrich_seat(world: World, me: Player, seat: Json) -> None:
    held = controlled(world, me)
    resources = resources_on(world, held)
    seat["hand_size"] = total_of(me.hand)
    seat["abilities"] = ability_names(me.abilities)
    seat["open_objectives"] = size(open_objectives(world, me))
    seat["controlled"] = names_of(held)
    seat["resources"] = {name: count_of(resources, kind) for kind, name in enumerate(RESOURCES)}
    seat["produce_cost"] = dict(PRODUCE_COSTS[me.worker_count].amounts)
    seat["bottom_costs"] = {name: me.bottom_cost(action) for action, name in enumerate(BOTTOMS)}
    seat["triumph_counts"] = triumph_counts(world, me)
    seat["open_triumphs"] = open_triumphs(world, me)
    seat["score"] = _score_line(me, Score(world, me))
    if seat["objectives"] is not None:
        seat["objectives"] = [_objective(world, me, card) for card in listed(me.objectives)]


def _score_line(me: Player, score: Score) -> Json:
    return {
        "tier": score.tier,
        "coins": me.coins,
        "stars": me.stars,
        "star_coins": score.star_coins,
        "territories": score.territories,
        "territory_coins": score.territory_coins,
        "resources": score.resources,
        "resource_coins": score.resource_coins,
        "structure_count": score.structure_count,
        "structure_coins": score.structure_coins,
        "meander_coins": score.meander_coins,
        "bid": me.bid,
        "total": score.total,
    }


def _objective(world: World, me: Player, card: i64) -> Json:
    values = progress(world, me, card)
    lines = [
        {
            "count": condition.data["count"],
            "terrain": condition.data.get("terrain"),
            "value": values[index],
            "min": condition.data.get("min"),
            "max": condition.data.get("max"),
            "met": condition.allows(values[index]),
        }
        for index, condition in enumerate(list(OBJECTIVES[card].conditions))
    ]
    return {
        "card": card + 1,
        "open": has(open_objectives(world, me), card),
        "met": is_met(world, me, card),
        "progress": lines,
    }
