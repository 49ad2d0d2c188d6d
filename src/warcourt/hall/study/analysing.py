"""What the analysis board asks for: the best turns, a line in words, and a finished game's line."""

import zlib
from collections.abc import Iterator
from typing import cast

import orjson

from warcourt.bots.catalogue import bot_kit
from warcourt.core.errors import WarcourtError
from warcourt.core.state import State
from warcourt.hall.play.replaying import finished_game
from warcourt.hall.runtime import study_jobs
from warcourt.hall.runtime.bot_pool import BotPool
from warcourt.hall.runtime.bot_queue import Urgency
from warcourt.hall.runtime.telling import tell_turn
from warcourt.hall.study.positions import advance, blaming_the_position, read, step_of
from warcourt.hall.tables.ledger import Ledger, rules_at
from warcourt.hall.tables.steps import turn_of, unpack
from warcourt.hall.wire.analysis import (
    DEEPEST,
    AskBestTurns,
    BestTurn,
    BestTurns,
    GameLine,
    LineTurn,
    TellLine,
    ToldLine,
)
from warcourt.hall.wire.errors import InvalidError
from warcourt.hall.wire.study import MAX_ACTIONS_AT_ONCE
from warcourt.store.tables import Step

# At each depth, the share of the adviser's whole effort.
EFFORTS = (0.02, 0.1, 0.4, 1.0)
# A game's line reaches at most so many steps each way from the one that was asked for.
_REACH = 2000


async def best_turns(
    ledger: Ledger, pool: BotPool, request: AskBestTurns, client: str
) -> BestTurns:
    ledger.quotas.rates.spend("analyses", client)
    pool.check_room(client)
    state = read(request.position)
    adviser = bot_kit(state.game_name).adviser
    if adviser is None or adviser.best_turns is None:
        raise InvalidError("no_adviser", "this game has no bot that gives advice")
    if state.is_over:
        raise InvalidError("game_over", "the game is already over in that position")
    position, share = state.to_position(), EFFORTS[request.depth]
    # A first look goes ahead of everyone's deeper ones. No table is served by this pool.
    urgency = Urgency.ERRAND if request.depth else Urgency.PERSON_WAITS
    with blaming_the_position():
        found = await pool.think(
            client,
            urgency,
            state.game_name,
            "expert",
            study_jobs.best_turns,
            position,
            request.open,
            share,
        )
    turns = cast(list[BestTurn], found)
    return {"seat": state.player, "depth": request.depth, "deepest": DEEPEST, "turns": turns}


async def tell(ledger: Ledger, request: TellLine, client: str) -> ToldLine:
    if sum(map(len, request.turns)) > MAX_ACTIONS_AT_ONCE:
        raise InvalidError("malformed", f"a line has at most {MAX_ACTIONS_AT_ONCE} actions")
    async with ledger.quotas.reading(client):
        state = read(request.position)
        with blaming_the_position():
            return {"turns": await ledger.pacer.gather(_told(state, request.turns))}


def _told(state: State, turns: list[list[str]]) -> Iterator[LineTurn]:
    """Each as its own player knew it."""
    for actions in turns:
        before = state.clone()
        try:
            for action in actions:
                state.apply(state.action_id(action))
        except WarcourtError:
            return
        yield {
            "round": before.round,
            "seat": before.player,
            "told": tell_turn(before, actions, before.player, played=True),
            "position": state.to_position(),
        }


async def game_line(ledger: Ledger, table_id: str, index: int, client: str) -> GameLine:
    """The longest stretch around a step that today's rules replay exactly.

    A forfeit is no action, and a rule may have been corrected since: a stretch ends at either.
    """
    ledger.quotas.rates.spend("reviews and records", client)
    async with ledger.quotas.reading(client):
        table, line = await finished_game(ledger, table_id)
        step_of(line, index)
        first = max(0, index - _REACH)
        with rules_at(table):
            stretches = _stretches(line, range(first, min(len(line), index + _REACH)), index)
            *_, found = await ledger.pacer.gather(stretches)
    return found


def _stretches(line: list[Step], within: range, wanted: int) -> Iterator[GameLine]:
    """Yields after each step, so that the work can be paced. The last is the answer."""
    state = unpack(line[within.start].position)
    found: GameLine = {"position": state.to_position(), "played": 0, "turns": []}
    yield found
    opens_turn = True
    for index in within[1:]:
        step, turn = line[index], turn_of(state)
        if step.action is not None and _leads_to(state, step.action, step):
            if opens_turn:
                found["turns"].append([])
            found["turns"][-1].append(step.action)
            found["played"] += index <= wanted
            opens_turn = turn_of(state) != turn
        elif step.action is None and _is_at(state, step):
            pass  # A seat has changed hands, which is nothing to the rules.
        elif index > wanted:
            return
        else:
            state, opens_turn = unpack(step.position), True
            found = {"position": state.to_position(), "played": 0, "turns": []}
        yield found


def _leads_to(state: State, action: str, step: Step) -> bool:
    try:
        advance(state, action)
    except WarcourtError:
        return False
    return _is_at(state, step)


def _is_at(state: State, step: Step) -> bool:
    position = state.to_position()
    # An older version wrote fewer fields, so bytes that differ may still mean the same.
    is_same = orjson.dumps(position) == zlib.decompress(step.position)
    return is_same or position == unpack(step.position).to_position()
