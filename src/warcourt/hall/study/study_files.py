"""Checks a study, whether it comes as a request or as a file."""

import json
from collections.abc import Iterator

from pydantic import ValidationError

from warcourt.core.errors import WarcourtError
from warcourt.core.state import State
from warcourt.hall.study.positions import advance, blaming_the_position, read
from warcourt.hall.tables.ledger import Ledger
from warcourt.hall.wire.analysis import STUDY_FORMAT, STUDY_VERSION, Study, StudyTurn
from warcourt.hall.wire.errors import InvalidError


def _damaged(cause: str) -> InvalidError:
    return InvalidError("study_damaged", f"this study is damaged: {cause}")


def parse(data: bytes) -> Study:
    try:
        document = json.loads(data)
    except UnicodeError:
        raise InvalidError("study_encoding", "this file is not UTF-8: save it so") from None
    except (ValueError, RecursionError) as error:
        if f'"{STUDY_FORMAT}"'.encode() in data.replace(b"\0", b""):
            raise _damaged(f"it is not valid JSON: {error}") from None
        document = None
    if not isinstance(document, dict) or document.get("format") != STUDY_FORMAT:
        raise InvalidError("study_foreign", "this file is not a Warcourt study")
    if isinstance(version := document.get("version"), int) and version > STUDY_VERSION:
        raise InvalidError("study_newer", "a newer Warcourt wrote this study: upgrade to open it")
    try:
        return Study.model_validate(document)
    except ValidationError as error:
        cause = error.errors()[0]
        place = ".".join(str(part)[:40] for part in cause["loc"])
        raise _damaged(f"{place}: {cause['msg']}") from None


async def checked(ledger: Ledger, study: Study, client: str) -> Study:
    """Every line is played. The position comes back as the game itself writes it."""
    async with ledger.quotas.reading(client):
        start = read(study.position)
        if study.viewer is not None and study.viewer >= start.players:
            raise InvalidError("no_such_seat", f"viewer: this position has no seat {study.viewer}")
        with blaming_the_position():
            await ledger.pacer.gather(_play_all(start, study.turns))
            return study.model_copy(update={"position": start.to_position()})


def _play_all(start: State, turns: list[StudyTurn]) -> Iterator[None]:
    """Yields after each turn, so that the work can be paced."""
    ends: dict[int | None, State] = {None: start}
    for number, turn in enumerate(turns):
        if turn.after not in ends:
            raise _damaged(f"turns.{number} must follow an earlier turn that is played to its end")
        state, is_whole = ends[turn.after].clone(), False
        for action in turn.actions:
            if is_whole:
                raise _damaged(f"turns.{number} holds more than one turn")
            try:
                is_whole = advance(state, action).starts_turn
            except WarcourtError as error:
                raise _damaged(f"turns.{number}: {error}") from None
        if is_whole:
            ends[number] = state
        yield
