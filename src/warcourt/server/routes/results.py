"""Results of games that were played on a real table, inside an event or outside one."""

from fastapi import Response

from warcourt.hall.events import real_tables, rounds, views
from warcourt.hall.wire.events import NewResult, ResultInfo
from warcourt.server.context import PlainVisit, Visit, api_router

router = api_router("results")


async def _tell(visit: Visit, result_id: str, status: int = 200) -> Response:
    result = await visit.hall.database.read(views.result_info, result_id, visit.caller)
    if result["event"] is not None:
        await rounds.advance(visit.ledger, result["event"])
    return visit.reply(result, status)


@router.get("/results", response_model=list[ResultInfo])
async def list_results(visit: PlainVisit) -> Response:
    """Those of your games, or for an organiser everyone's. The unconfirmed come first."""
    return visit.reply(await visit.hall.database.read(views.result_list, visit.caller))


@router.post("/results", response_model=ResultInfo, status_code=201)
async def enter_result(body: NewResult, visit: PlainVisit) -> Response:
    """It counts once confirmed, which is at once from an organiser who did not play."""
    result_id = await real_tables.enter(visit.ledger, visit.hall.accounts, visit.caller, body)
    return await _tell(visit, result_id, 201)


@router.post("/results/{result_id}/confirm", response_model=ResultInfo)
async def confirm_result(result_id: str, visit: PlainVisit) -> Response:
    """As another of its players, or as the organiser."""
    await real_tables.confirm(visit.ledger, visit.caller, result_id)
    return await _tell(visit, result_id)


@router.delete("/results/{result_id}", status_code=204)
async def remove_result(result_id: str, visit: PlainVisit) -> None:
    """Take it back or turn it down. Outside events, an organiser can strike a confirmed one."""
    now = visit.hall.heartbeat.wall()
    await visit.hall.database.write(real_tables.remove, result_id, visit.caller, now)
