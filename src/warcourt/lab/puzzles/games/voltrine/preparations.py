"""What is worth doing before a conspiracy: each a whole action, such as a Deploy."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations, product

from warcourt.core.bits import has
from warcourt.games.voltrine.components.cards import EMPTY, EQUIPMENT, VALUE, value_of, wrap
from warcourt.games.voltrine.components.places import (
    BACKSTAGE,
    COURT,
    GARDENS,
    HAND,
    HERO,
    SLOTS,
    WALLS,
)
from warcourt.games.voltrine.model import actions as act
from warcourt.games.voltrine.model.actions import ACTIONS, TO_GARDENS
from warcourt.games.voltrine.model.decisions import DEPLOYING, REDEPLOYING, WAR_VICTIM
from warcourt.games.voltrine.model.duel import Duel
from warcourt.games.voltrine.rules.decrees import WAR
from warcourt.games.voltrine.rules.dominance import dominant
from warcourt.games.voltrine.rules.payment import DEPLOY_TYPE, REDEPLOY_TYPE, affordable_types
from warcourt.games.voltrine.state import VoltrineState
from warcourt.lab.puzzles.games.voltrine.attacks import (
    Targets,
    fewest_attacks,
    looking,
    recipes,
    targets_of,
    workshop,
)
from warcourt.lab.puzzles.puzzler import Line, played

_DONE = ACTIONS.action_of(act.DONE)


def could_wage_war(duel: Duel) -> bool:
    seat = duel.active
    cards = duel.count(seat, COURT) + duel.hand_size(seat)
    is_unused = not has(duel.side(seat).decrees_used, WAR)
    return is_unused and cards >= duel.rules.court_for_war and duel.count(1 - seat, WALLS) > 0


def spare_attackers(duel: Duel, targets: Targets) -> int:
    """How many conspirators could craft, if all went as well as it can. Below 0 nothing wins."""
    needed = fewest_attacks(duel, targets, shields=not could_wage_war(duel), sight=looking)
    return SLOTS + duel.rules.heroes - needed


def by_kind(state: VoltrineState) -> Iterator[Iterable[Line]]:
    """The preparations of each kind, made only when they are asked for. Some lack their `done`."""
    duel, legal = state.duel, state.legal_actions()
    targets = targets_of(duel)
    if spare_attackers(duel, targets) < 0:
        return
    affordable = affordable_types(duel)
    if has(affordable, DEPLOY_TYPE):
        yield _deploys(duel)
    if has(affordable, REDEPLOY_TYPE):
        yield _redeploys(duel, targets)
    for kinds in ((act.CREATE_HERO, act.REPLACE_HERO), (act.TOTAL_WAR,), (act.INFILTRATE,)):
        actions = [action for action in legal if ACTIONS.kind_of(action) in kinds]
        yield (line for action in actions for line in _with_victims(state, action, targets))
    yield ((action,) for action in legal if _is_useful_token(state, action, targets))


def whole(state: VoltrineState) -> Iterator[Line]:
    for line in chain.from_iterable(by_kind(state)):
        after = state.clone()
        for action in line:
            if not after.is_legal(action):
                break
            after.apply(action)
        else:
            yield (*line, _DONE) if after.duel.decision in (DEPLOYING, REDEPLOYING) else line


def _vacancies(duel: Duel, zone: int) -> list[int]:
    return [place for place in range(zone, zone + SLOTS) if duel.at(duel.active, place) == EMPTY]


def _deploys(duel: Duel) -> Iterator[Line]:
    """To the Backstage; to the Court for a Hero or Total War, and to the Walls for the latter."""
    zones = [HAND, BACKSTAGE]
    if could_wage_war(duel):
        zones += [COURT, WALLS]
    elif duel.rules.heroes:
        zones.append(COURT)
    for sent in product(zones, repeat=duel.hand_size(duel.active)):
        vacant = {zone: _vacancies(duel, zone) for zone in zones[1:]}
        moving = [(source, zone) for source, zone in enumerate(sent) if zone != HAND]
        fits = all(sent.count(zone) <= len(places) for zone, places in vacant.items())
        if fits and 0 < len(moving) <= duel.rules.cards_per_action:
            # A hand closes up, so its last card goes first.
            yield tuple(
                ACTIONS.action_of(act.DEPLOY, source, vacant[zone].pop(0))
                for source, zone in reversed(moving)
            )


def _redeploys(duel: Duel, targets: Targets) -> Iterator[Line]:
    """Cards from the Gardens and the Walls, to the Backstage or, for Total War, to the Walls."""
    seat, most = duel.active, duel.rules.cards_per_action
    supply = _supply(duel, targets)
    vacant = _vacancies(duel, BACKSTAGE)
    filled = [place for place in range(BACKSTAGE, HERO) if place not in vacant]
    walls = _vacancies(duel, WALLS) if could_wage_war(duel) else []
    for count in range(1, most + 1):
        for sources in dict.fromkeys(combinations(supply, count)):
            for swapped in combinations(filled, max(count - len(vacant), 0)):
                if count + len(swapped) <= most:
                    yield tuple(map(_move, sources, [*vacant, *swapped]))
            for shields in range(1, min(count, len(walls)) + 1):
                if count - shields <= len(vacant) and sources[shields - 1] > TO_GARDENS:
                    yield tuple(map(_move, sources, [*walls[:shields], *vacant]))
    for place in range(WALLS, HERO):
        # To earn a bonus action, or to make room for a card from the hand.
        if duel.at(seat, place) != EMPTY:
            yield (ACTIONS.action_of(act.REDEPLOY, place, TO_GARDENS),)


def _move(source: int, place: int) -> int:
    if source > TO_GARDENS:
        return ACTIONS.action_of(act.RECALL, source - TO_GARDENS, place)
    return ACTIONS.action_of(act.REDEPLOY, source, place)


def _supply(duel: Duel, targets: Targets) -> list[int]:
    """The cards that need the fewest crafts to defeat a target, and two more to craft with."""
    seat = duel.active
    cards = [(TO_GARDENS + value_of(card), card) for card in duel.cards[GARDENS:] if card]
    cards += [(at, duel.at(seat, at)) for at in range(WALLS, BACKSTAGE) if duel.at(seat, at)]
    wanted = {wrap(value + 1) for values in targets.values() for value in values}
    reserve, craftable = duel.side(seat).reserve, workshop(duel)

    def crafts_needed(card: int) -> int:
        for crafts in range(SLOTS):
            if not wanted.isdisjoint(
                recipes(card & (VALUE | EQUIPMENT), reserve, craftable, crafts)
            ):
                return crafts
        return SLOTS

    ranked = sorted((crafts_needed(card), source) for source, card in cards)
    affordable = min(spare_attackers(duel, targets), 1)
    useful = sum(crafts <= affordable for crafts, _ in ranked)
    return sorted((source for _, source in ranked[: useful + 2]), reverse=True)


def _with_victims(state: VoltrineState, action: int, targets: Targets) -> Iterator[Line]:
    kind = ACTIONS.kind_of(action)
    if kind == act.TOTAL_WAR and not any(WALLS <= place < BACKSTAGE for place in targets):
        return
    hidden = any(place < WALLS and len(values) > 1 for place, values in targets.items())
    if kind == act.INFILTRATE and not hidden:
        return
    after = played(state, action)
    if after.duel.decision != WAR_VICTIM:
        yield (action,)
        return
    for victim in after.legal_actions():
        yield from ((action, *rest) for rest in _with_victims(after, victim, targets))


def _is_useful_token(state: VoltrineState, action: int, targets: Targets) -> bool:
    """One that shows a target, or shifts the balance of power."""
    kind = ACTIONS.kind_of(action)
    if kind == act.REVEAL_ENEMY:
        return len(targets.get(ACTIONS.first_of(action), ())) > 1
    return kind == act.REVEAL and dominant(played(state, action).duel) != dominant(state.duel)
