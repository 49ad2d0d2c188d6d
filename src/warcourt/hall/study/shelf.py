"""Saved studies. Whoever has one's id may read it; only its owner may change it."""

from collections.abc import Callable
from typing import cast

import orjson
from sqlalchemy import Connection

from warcourt.hall.runtime import ids
from warcourt.hall.study.study_files import checked
from warcourt.hall.tables.callers import Caller
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.analysis import ChangeStudy, NewStudy, SavedStudy, Study, StudySummary
from warcourt.hall.wire.errors import (
    ConflictError,
    ForbiddenError,
    MissingError,
    TooManyError,
    UnidentifiedError,
)
from warcourt.store import studies
from warcourt.store.door import people
from warcourt.store.studies import StoredStudy

MAX_STUDIES = 100


def _summary(stored: StoredStudy) -> StudySummary:
    return {
        "id": stored.id,
        "game": stored.game,
        "title": stored.title,
        "revision": stored.revision,
        "updated_at": stored.updated_at,
    }


def _find(connection: Connection, study_id: str) -> StoredStudy:
    if not ids.is_id(study_id) or (stored := studies.find(connection, study_id)) is None:
        raise MissingError("no_study", "there is no such study: it may have been deleted")
    return stored


def _own(connection: Connection, study_id: str, user: str) -> StoredStudy:
    _lock(connection, user)
    if (stored := _find(connection, study_id)).user_id != user:
        raise ForbiddenError("not_your_study", "only its owner can change a study: save a copy")
    return stored


def _lock(connection: Connection, user: str) -> None:
    """One user's writes take turns, with each other and with the deletion of the account."""
    person = people.locked(connection, user)
    if person is None or person.banned:
        raise UnidentifiedError("no_session", "this needs a session: sign in first")


async def _stored(ledger: Ledger, study_id: str, study: Study, caller: Caller) -> StoredStudy:
    ledger.quotas.rates.spend("saves of a study", caller.client)
    study = await checked(ledger, study, caller.client)
    document = orjson.dumps(study.model_dump(exclude={"title"}, exclude_defaults=True))
    owner, game, now = caller.signed_in().id, study.position["game"], ledger.heartbeat.wall()
    return StoredStudy(study_id, owner, game, study.title, 1, now, document)


async def _put(ledger: Ledger, decide: Callable[[Connection], StoredStudy]) -> StudySummary:
    def put(connection: Connection) -> StoredStudy:
        studies.put(connection, stored := decide(connection))
        return stored

    return _summary(await ledger.database.write_when_possible(put))


async def create(ledger: Ledger, request: NewStudy, caller: Caller) -> StudySummary:
    user = caller.signed_in().id
    ledger.quotas.rates.spend("tables", caller.client)
    study_id = ids.new_id() if request.key is None else ids.id_from(f"{user} {request.key}")
    new = await _stored(ledger, study_id, request.study, caller)

    def decide(connection: Connection) -> StoredStudy:
        _lock(connection, user)
        if studies.find(connection, study_id) is not None:
            return new._replace(revision=_own(connection, study_id, user).revision + 1)
        if studies.count(connection, user) >= MAX_STUDIES:
            raise TooManyError("too_many_studies", f"you have {MAX_STUDIES} studies: delete some")
        return new

    return await _put(ledger, decide)


async def change(
    ledger: Ledger, study_id: str, request: ChangeStudy, caller: Caller
) -> StudySummary:
    user = caller.signed_in().id
    new = await _stored(ledger, study_id, request.study, caller)

    def decide(connection: Connection) -> StoredStudy:
        old = _own(connection, study_id, user)
        # The same content overwrites nothing, as when the first answer was lost.
        if old.document == new.document:
            return new._replace(revision=old.revision)
        if old.revision != request.revision:
            raise ConflictError("study_changed", "this study has been saved elsewhere since")
        return new._replace(revision=old.revision + 1)

    return await _put(ledger, decide)


async def rename(ledger: Ledger, study_id: str, title: str, caller: Caller) -> StudySummary:
    user = caller.signed_in().id
    ledger.quotas.rates.spend("saves of a study", caller.client)
    return await _put(ledger, lambda link: _own(link, study_id, user)._replace(title=title))


async def delete(ledger: Ledger, study_id: str, caller: Caller) -> None:
    user = caller.signed_in().id
    await ledger.database.write_when_possible(
        lambda link: studies.remove(link, _own(link, study_id, user).id)
    )


async def listed(ledger: Ledger, caller: Caller) -> list[StudySummary]:
    if caller.user is None:
        return []
    return cast(list[StudySummary], await ledger.database.read(studies.summaries, caller.user.id))


async def opened(ledger: Ledger, study_id: str, caller: Caller) -> SavedStudy:
    """Its lines are not played here, so it opens even if a rule has been corrected since."""
    stored = await ledger.database.read(_find, study_id)
    study = cast(Study, orjson.loads(stored.document) | {"title": stored.title})
    is_mine = caller.user is not None and caller.user.id == stored.user_id
    return {**_summary(stored), "mine": is_mine, "study": study}
