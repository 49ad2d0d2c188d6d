"""The position editor. These routes keep nothing: each call brings its whole draft."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fastapi import Response

from warcourt.hall.study import editing
from warcourt.hall.wire.editing import CheckedDraft, DraftOfPosition, DraftToCheck, NewDraft
from warcourt.server.context import PlainVisit, Visit, api_router

Asked = TypeVar("Asked")

router = api_router("editor")


async def _answer(visit: Visit, work: Callable[[Asked], CheckedDraft], asked: Asked) -> Response:
    quotas, client = visit.hall.quotas, visit.caller.client
    quotas.rates.spend("drafts", client)
    async with quotas.reading(client):
        return visit.reply(await asyncio.to_thread(work, asked))


@router.post("/editor/new", response_model=CheckedDraft)
async def new_draft(body: NewDraft, visit: PlainVisit) -> Response:
    """A draft of the table as it is set up, with every card unknown."""
    return await _answer(visit, editing.new_draft, body)


@router.post("/editor/from-position", response_model=CheckedDraft)
async def draft_of_position(body: DraftOfPosition, visit: PlainVisit) -> Response:
    """A draft of a position that the caller brings."""
    return await _answer(visit, editing.draft_of, body)


@router.post("/editor/check", response_model=CheckedDraft)
async def check_draft(body: DraftToCheck, visit: PlainVisit) -> Response:
    """A draft's problems, or else its position, in which the unknown cards have been dealt."""
    return await _answer(visit, editing.check, body)
