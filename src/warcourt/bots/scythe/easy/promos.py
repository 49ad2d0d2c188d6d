"""How `easy` answers the decisions that only promotional cards bring."""

from warcourt.bots.scythe.easy.needs import Needs, yield_at
from warcourt.bots.scythe.easy.trips import Scout
from warcourt.bots.scythe.reflexes import promo_answer
from warcourt.core.actions import Action
from warcourt.games.scythe.components.goods import count_of
from warcourt.games.scythe.model import kinds
from warcourt.games.scythe.model.actions import argument_of, kind_of, which_of
from warcourt.games.scythe.model.player import CHARACTER, Player
from warcourt.games.scythe.model.world import World


def promo_choice(world: World, me: Player, needs: Needs) -> Action:
    """Spend what it needs least, and put a worker or the character where it does most."""
    best = promo_answer(world)
    best_worth = -1000.0
    for action in world.menu:
        kind, at = kind_of(action), argument_of(action)
        if kind == kinds.SPEND:
            resource = which_of(action)
            worth = 0.01 * float(count_of(needs.stock, resource)) - needs.of_spending(resource)
        elif kind == kinds.PLACE_WORKER:
            worth = needs.of_crew(yield_at(at), 1)
        elif kind == kinds.TRANSFER:
            worth = Scout(world, me, needs).staging(CHARACTER, at)
        else:
            continue
        if worth > best_worth:
            best, best_worth = action, worth
    return best
