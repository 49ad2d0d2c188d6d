"""What the laws and the soak ask of Scythe: a count of its components, and what can occur."""

from warcourt.core.bits import has, size
from warcourt.core.events import Event
from warcourt.games.scythe.components.automa import AUTOMA_DECK, MOVES
from warcourt.games.scythe.components.board import NOWHERE, only
from warcourt.games.scythe.components.cards import (
    ENCOUNTER_COUNT,
    ENCOUNTERS,
    FACTORY_CARD_COUNT,
    OBJECTIVE_COUNT,
)
from warcourt.games.scythe.components.factions import (
    ABILITY_NAMES,
    MAX_WORKERS,
    MECH_COUNT,
    STAR_COUNT,
)
from warcourt.games.scythe.components.goods import (
    ASSETS,
    LOWEST_CARD,
    TALLY_KINDS,
    count_of,
    total_of,
)
from warcourt.games.scythe.components.mats import BOTTOM_COUNT, BOTTOMS, CUBE_COUNT, STRUCTURES
from warcourt.games.scythe.components.triumphs import TRIUMPHS
from warcourt.games.scythe.model.player import (
    CHARACTER,
    FIRST_MECH,
    FIRST_STRUCTURE,
    FIRST_WORKER,
    PIECE_COUNT,
    Player,
)
from warcourt.games.scythe.model.world import World, in_auction
from warcourt.games.scythe.rules.exploration import numbers_of
from warcourt.games.scythe.rules.objectives import objective_count
from warcourt.games.scythe.rules.stars import star_names


def census(world: World) -> dict[str, int]:
    """Each count adds what is in play to what another field says is still in the supply."""
    cards = world.deck + world.discards
    objectives = 0
    factory_cards = world.factory_pile
    for me in world.seats:
        cards += me.hand
        objectives |= me.objectives
        factory_cards |= only(me.factory_card)
    counts: dict[str, int] = {
        f"combat cards of {LOWEST_CARD + kind}": count_of(cards, kind)
        for kind in range(TALLY_KINDS)
    }
    owed = sum([int(objective_count(world.rules, me)) for me in world.seats])
    undealt = size(world.rules.objectives) - (0 if in_auction(world) else owed)
    counts["objectives"] = size(objectives) + undealt
    counts["Factory cards"] = size(factory_cards) + int(world.automa.has_factory_card)
    counts["encounters"] = (
        size(world.encounter_tokens) + size(world.encounters_seen) + world.automa.encounters
    )
    counts["Traps"] = size(world.traps) + list(world.trap_sites).count(NOWHERE)
    for me in world.seats:
        for name, count in _pieces(me).items():
            counts[f"{me.faction.name} {name}"] = count
    return counts


def _pieces(me: Player) -> dict[str, int]:
    on_map = [at != NOWHERE and has(me.unit_hexes(), at) for at in me.pieces]
    built = [me.pieces[piece] != NOWHERE for piece in range(FIRST_STRUCTURE, PIECE_COUNT)]
    return {
        "character": int(on_map[CHARACTER] or (me.is_automa() and me.pieces[CHARACTER] == NOWHERE)),
        "mechs": on_map[FIRST_MECH:FIRST_WORKER].count(True) + MECH_COUNT - size(me.mechs),
        "workers": on_map[FIRST_WORKER:FIRST_STRUCTURE].count(True) + MAX_WORKERS - me.worker_count,
        "structures": size(me.structure_hexes) + built.count(False),
        "cubes": total_of(me.discounts) + CUBE_COUNT - size(me.upgrades),
        "recruits": size(me.recruit_bonuses) + BOTTOM_COUNT - size(me.recruits),
        "stars": len(star_names(me)) + max(int(STAR_COUNT - me.stars), 0),
    }


def checklist() -> list[str]:
    # Speed, Exalt and Maifuku have no event of their own: Flags and Traps show the last two.
    abilities = [name for name in ABILITY_NAMES if name not in ("speed", "exalt", "maifuku")]
    return [
        *[f"ability {name}" for name in [*abilities, *STRUCTURES, "tunnel"]],
        *[f"mech with {name}" for name in ABILITY_NAMES[7:]],
        *[f"recruit of {name}" for name in BOTTOMS],
        *[f"star for {name}" for name in TRIUMPHS],
        *[f"objective {card + 1}" for card in range(OBJECTIVE_COUNT)],
        *[f"Factory card {card + 1} used" for card in range(FACTORY_CARD_COUNT)],
        *[
            f"encounter {card + 1} option {option + 1}"
            for card in range(ENCOUNTER_COUNT)
            for option in range(len(ENCOUNTERS[card]))
        ],
        *[f"Trap sprung for {name}" for name in ASSETS],
        *[f"retreat by {cause}" for cause in ("driven_off", "defeat", "game_over")],
        "ending by sixth_star",
        "ending by round_limit",
        "reshuffle",
        "objective drawn",
        "hand seen",
        *[f"Automa card {card} scheme {half}" for card in numbers_of(AUTOMA_DECK) for half in "12"],
        *[f"Automa card {card} in combat" for card in numbers_of(AUTOMA_DECK)],
        *[f"Automa move {name}" for name in MOVES],
        *[f"Automa {name}" for name in _AUTOMA_EVENTS],
        "transfer",
    ]


def ticks(event: Event) -> list[str]:
    if event.kind == "top" and event.fields["card"] is not None:
        return [f"Factory card {event.fields['card']} used"]
    template = _TICKS.get(event.kind)
    return [] if template is None else [template.format(**event.fields)]


_AUTOMA_EVENTS = ["encounter", "factory", "plunder", "spoils", "fighter", "beaten", "shuffle"]
_TICKS = {
    "ability": "ability {ability}",
    "step": "ability {via}",
    "scout": "ability scout",
    "deploy": "mech with {ability}",
    "recruit": "recruit of {action}",
    "star": "star for {triumph}",
    "objective": "objective {card}",
    "option": "encounter {card} option {option}",
    "trap_sprung": "Trap sprung for {penalty}",
    "retreat": "retreat by {cause}",
    "game_over": "ending by {reason}",
    "reshuffle": "reshuffle",
    "peek": "hand seen",
    "automa_card": "Automa card {card} scheme {scheme}",
    "automa_combat": "Automa card {card} in combat",
    "automa_move": "Automa move {move}",
    **{f"automa_{name}": f"Automa {name}" for name in _AUTOMA_EVENTS},
    "transfer": "transfer",
    "objective_drawn": "objective drawn",
}
