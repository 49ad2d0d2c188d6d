"""How a decision is answered without a search: as it was when it was last searched."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from warcourt.bots.scythe.reflexes import payment, promo_answer, safest
from warcourt.bots.scythe.search.choices import is_proper
from warcourt.core.actions import NO_ACTION, Action, unknown_kind
from warcourt.core.bits import has
from warcourt.games.scythe.components.mats import BOTTOM_RESOURCES, FACTORY_SECTION
from warcourt.games.scythe.model import actions, kinds, tasks
from warcourt.games.scythe.model.actions import action_of, argument_of, which_of
from warcourt.games.scythe.model.world import World

# These are answered as they last were, or else with their first answer.
_REPEATED: Final = (
    1 << tasks.PRODUCTION | 1 << tasks.STEP | 1 << tasks.TOKEN | 1 << tasks.ENCOUNTER
    | 1 << tasks.FACTORY_VISIT | 1 << tasks.AMOUNT | 1 << tasks.RETREAT
)  # fmt: skip


def habitual_answer(world: World, habits: vec[i64]) -> Action:
    kind = world.task.kind
    me = world.seats[world.player]
    if has(tasks.DEVELOPMENTS, kind):
        return most_like(world, habits[kind])
    if kind == tasks.MOVE:
        return actions.DONE
    if kind == tasks.COERCE:
        return payment(world, me)
    if kind == tasks.NEW_RESOURCES:
        resource = BOTTOM_RESOURCES[me.mat.bottom_under[me.section % FACTORY_SECTION]]
        return action_of(kinds.GAIN, safest(me, world.task.hexes), which=resource)
    if has(_REPEATED, kind):
        return habits[kind] if habits[kind] in world.menu else world.menu[0]
    if has(tasks.PROMOTIONAL, kind):
        return promo_answer(world)
    raise unknown_kind("a task", kind)


def most_like(world: World, habit: Action) -> Action:
    """The answer to a decision of what and where that shares the most with an earlier one."""
    best = world.menu[0]
    likeness: i64 = 0
    for action in world.menu:
        if action == habit:
            return action
        if is_proper(action) and likeness < 2 and habit != NO_ACTION:
            if which_of(action) == which_of(habit):
                best, likeness = action, 2
            elif likeness == 0 and argument_of(action) == argument_of(habit):
                best, likeness = action, 1
    return best
