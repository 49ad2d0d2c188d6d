"""Making a table and playing at it."""

from typing import Annotated, Any

from fastapi import Query, Response

from warcourt.hall.office import door
from warcourt.hall.play import listing, opening, playing
from warcourt.hall.wire.answers import Hint, TableAnswer, TableCreated, TableSummary
from warcourt.hall.wire.requests import MAX_SEQ, Move, NewTable, Undo
from warcourt.server.context import (
    PlainVisit,
    SeatedVisit,
    TableVisit,
    api_router,
)

router = api_router("tables")


@router.post("/tables/{table_id}/moves", response_model=TableAnswer)
async def move(table_id: str, body: Move, visit: TableVisit) -> Response:
    """Play an action, or a list of them, all or none. It is stored before this answers."""
    names = [body.action] if isinstance(body.action, str) else body.action
    snapshot = await playing.move(visit.ledger, table_id, visit.caller, body.seq, names)
    return await visit.tell(snapshot)


@router.post("/tables", response_model=TableCreated, status_code=201)
async def create_table(body: NewTable, visit: PlainVisit) -> Response:
    caller = await visit.welcome(to_a_lesson=door.is_lesson(body))
    return visit.reply(await opening.create(visit.ledger, body, caller), 201)


@router.get("/tables/{table_id}", response_model=TableAnswer)
async def get_table(table_id: str, visit: TableVisit) -> Response:
    """The table from your seat, or as a spectator."""
    return await visit.tell((await visit.ledger.fresh(table_id)).checked())


@router.post("/tables/{table_id}/undo", response_model=TableAnswer)
async def undo(table_id: str, visit: TableVisit, body: Undo | None = None) -> Response:
    """Take back your last request: one action, or one whole list."""
    seq = None if body is None else body.seq
    return await visit.tell(await playing.undo(visit.ledger, table_id, visit.caller, seq))


@router.post("/tables/{table_id}/resign", response_model=TableAnswer)
async def resign(table_id: str, visit: TableVisit) -> Response:
    """Your seat ranks last. If more than one other player remains, a bot plays it on."""
    return await visit.tell(await playing.resign(visit.ledger, table_id, visit.caller))


@router.get("/tables/{table_id}/explain", response_model=dict[str, Any])
async def explain(
    table_id: str, action: Annotated[str, Query(max_length=100)], visit: SeatedVisit
) -> Response:
    """What an action would cost and do, or why it is refused. Only for the deciding seat."""
    return visit.reply(await playing.explain(visit.ledger, table_id, visit.caller, action))


@router.post("/tables/{table_id}/hint", response_model=Hint)
async def hint(table_id: str, visit: SeatedVisit) -> Response:
    """What `expert` would do with your seat's knowledge, and why."""
    return visit.reply(await visit.hall.coach.hint(table_id, visit.caller))


@router.get("/me/tables", response_model=list[TableSummary])
async def my_tables(
    visit: PlainVisit, offset: Annotated[int, Query(ge=0, le=MAX_SEQ)] = 0
) -> Response:
    """Your unfinished games, then 50 finished ones. With `offset`, only further finished ones."""
    return visit.reply(await listing.my_tables(visit.ledger, visit.caller, offset))
