"""Drafts of positions: making one, and turning it into a position. Nothing is stored."""

from functools import cache
from typing import Any, cast

from pydantic import TypeAdapter, ValidationError

from warcourt.core.editor import Editor
from warcourt.core.errors import OptionError, PositionError
from warcourt.core.events import Json
from warcourt.core.game import Game
from warcourt.games import registry
from warcourt.hall.study import positions
from warcourt.hall.wire.editing import CheckedDraft, DraftOfPosition, DraftToCheck, NewDraft

MAX_FINDINGS = 20


def new_draft(asked: NewDraft) -> CheckedDraft:
    game = registry.game(asked.game)
    editor = _editor_of(game)
    earlier = None if asked.keeping is None else _read(game, asked.keeping)
    return _checked(game, editor.set_up(game.resolve(asked.options), earlier), 0)


def draft_of(asked: DraftOfPosition) -> CheckedDraft:
    state = positions.read(asked.position)
    game = registry.game(state.game_name)
    return _checked(game, _editor_of(game).draft_of(state, asked.seat), 0)


def check(asked: DraftToCheck) -> CheckedDraft:
    game = registry.game(asked.game)
    _editor_of(game)
    return _checked(game, _read(game, asked.draft), asked.seed)


def _editor_of(game: Game) -> Editor:
    if game.editor is None:
        raise OptionError(f"{game.title} has no position editor")
    return game.editor


@cache
def _shape_of(game: Game) -> TypeAdapter[Json]:
    return TypeAdapter(cast(Any, game.shapes["Draft"]))


def _read(game: Game, given: Json) -> Json:
    try:
        draft = _shape_of(game).validate_python(given, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part)[:40] for part in ("draft", *first["loc"]))
        raise PositionError(f"{place}: {first['msg'][:200]}") from None
    return draft | {"options": game.resolve(draft["options"])}


def _checked(game: Game, draft: object, seed: int) -> CheckedDraft:
    verdict = _editor_of(game).check(draft, seed)
    return {
        "draft": cast(Json, draft),
        "outline": cast(Json, verdict.outline),
        "problems": cast(list[Json], list(verdict.problems[:MAX_FINDINGS])),
        "notes": cast(list[Json], list(verdict.notes[:MAX_FINDINGS])),
        "position": None if verdict.state is None else verdict.state.to_position(),
    }
