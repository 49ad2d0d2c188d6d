"""Turns a finished table into the placings that profiles and events are made from."""

from functools import partial

from warcourt.core.state import State
from warcourt.games import registry
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.table import Table
from warcourt.store import placings
from warcourt.store.events import pairings
from warcourt.store.placings import Placing


def record(draft: Draft) -> None:
    """Add the placings to a draft that decides a game which counts, so both land or neither."""
    table = draft.table
    if table.counts and table.status == "finished" and table.result != draft.base.table.result:
        rows = placings_at(table, draft.state if draft.is_readable else None, draft.moment.wall)
        draft.also.append(partial(placings.replace, game_id=table.id, rows=rows))
        if (tie := table.event) is not None:
            places = {row.user_id or "": row.rank for row in rows}
            draft.also.append(
                lambda link: pairings.record_game(link, tie.id, tie.round, tie.number, places)
            )


def placings_at(table: Table, state: State | None, at: float) -> list[Placing]:
    assert table.result is not None
    winners, ranks, scores = table.result["winners"], table.result["ranks"], table.result["scores"]
    picks = registry.game(table.game).picks(state) if state else [{} for _ in table.seats]
    source = "rated" if table.ranked else "event"
    return [
        Placing(
            game_id=table.id,
            seat=index,
            user_id=seat.user,
            game=table.game,
            source=source,
            rank=ranks[index],
            won=index in winners,
            score=scores[index],
            picks=picks[index],
            at=at,
        )
        for index, seat in enumerate(table.seats)
    ]
