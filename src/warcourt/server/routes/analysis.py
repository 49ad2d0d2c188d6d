"""The analysis board: best turns, lines, and studies that are saved or brought as files."""

from fastapi import Response

from warcourt.hall.study import analysing, shelf, study_files
from warcourt.hall.wire.analysis import (
    AskBestTurns,
    BestTurns,
    ChangeStudy,
    GameLine,
    NewStudy,
    RenameStudy,
    SavedStudy,
    Study,
    StudySummary,
    TellLine,
    ToldLine,
)
from warcourt.server.context import FILE_BODY, PlainVisit, api_router
from warcourt.server.routes.study import StepQuery

router = api_router("analysis")


@router.post("/study/best", response_model=BestTurns)
async def best_turns(body: AskBestTurns, visit: PlainVisit) -> Response:
    """Up to three distinct turns for the deciding seat, with its chance to win after each."""
    pool, client = visit.hall.study_pool, visit.caller.client
    return visit.reply(await analysing.best_turns(visit.ledger, pool, body, client))


@router.post("/study/tell", response_model=ToldLine)
async def tell_line(body: TellLine, visit: PlainVisit) -> Response:
    """What happens in each turn of a line, for a page to say in a sentence."""
    return visit.reply(await analysing.tell(visit.ledger, body, visit.caller.client))


@router.get("/tables/{table_id}/line", response_model=GameLine)
async def game_line(table_id: str, visit: PlainVisit, step: StepQuery = 0) -> Response:
    """A finished game around one step, as a position and the turns that follow from it."""
    return visit.reply(await analysing.game_line(visit.ledger, table_id, step, visit.caller.client))


@router.get("/studies", response_model=list[StudySummary])
async def my_studies(visit: PlainVisit) -> Response:
    """The caller's own, the latest first."""
    return visit.reply(await shelf.listed(visit.ledger, visit.caller))


@router.post("/studies", response_model=StudySummary, status_code=201)
async def save_study(body: NewStudy, visit: PlainVisit) -> Response:
    """Keep a study. Whoever has its id can read it."""
    return visit.reply(await shelf.create(visit.ledger, body, await visit.welcome()), 201)


@router.post("/studies/file", response_model=Study, openapi_extra={"requestBody": FILE_BODY})
async def read_study_file(visit: PlainVisit) -> Response:
    """Check a study's file, sent as the body. Nothing is stored."""
    visit.hall.quotas.rates.spend("reviews and records", visit.caller.client)
    study = study_files.parse(await visit.request.body())
    study = await study_files.checked(visit.ledger, study, visit.caller.client)
    return visit.reply(study.model_dump())


@router.get("/studies/{study_id}", response_model=SavedStudy)
async def open_study(study_id: str, visit: PlainVisit) -> Response:
    return visit.reply(await shelf.opened(visit.ledger, study_id, visit.caller))


@router.put("/studies/{study_id}", response_model=StudySummary)
async def change_study(study_id: str, body: ChangeStudy, visit: PlainVisit) -> Response:
    return visit.reply(await shelf.change(visit.ledger, study_id, body, visit.caller))


@router.put("/studies/{study_id}/title", response_model=StudySummary)
async def rename_study(study_id: str, body: RenameStudy, visit: PlainVisit) -> Response:
    return visit.reply(await shelf.rename(visit.ledger, study_id, body.title, visit.caller))


@router.delete("/studies/{study_id}", status_code=204)
async def delete_study(study_id: str, visit: PlainVisit) -> Response:
    await shelf.delete(visit.ledger, study_id, visit.caller)
    return Response(status_code=204)
