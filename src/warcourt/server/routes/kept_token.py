"""A seat's token, kept for a browser in a cookie.

After seven idle days Safari empties all that a script can write, but spares a server's cookies.
"""

from fastapi import Response

from warcourt.hall.runtime import ids
from warcourt.hall.tables.callers import seat_opened_by
from warcourt.hall.wire.answers import SeatGranted
from warcourt.hall.wire.errors import UnidentifiedError
from warcourt.server.context import COOKIE_SECONDS, PlainVisit, Visit, api_router

router = api_router("online")

_ROUTE = "/tables/{table_id}/token/kept"


def _cookie_name(visit: Visit) -> str:
    return f"{visit.services.cookie_name}_seat"


@router.put(_ROUTE, status_code=204)
async def keep_token(table_id: str, visit: PlainVisit) -> Response:
    """Keep the seat's token that you send in a cookie, which opens nothing by itself."""
    if visit.caller.seat_token is None:
        raise UnidentifiedError("no_seat", "send a seat's token")
    visit.caller.seated_at((await visit.ledger.fresh(table_id)).table)
    token = visit.request.headers["authorization"].partition(" ")[2].strip()
    response = Response(status_code=204)
    url = visit.request.url
    # With this path, each table has a cookie of its own, which goes with no other request.
    response.set_cookie(
        _cookie_name(visit),
        token,
        COOKIE_SECONDS,
        path=url.path,
        secure=url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return response


@router.get(_ROUTE, response_model=SeatGranted | None)
async def kept_token(table_id: str, visit: PlainVisit) -> Response:
    """The token in that cookie, or null if there is none that still opens a seat."""
    table = (await visit.ledger.fresh(table_id)).table
    token = visit.request.cookies.get(_cookie_name(visit), "")
    seat = seat_opened_by(ids.hashed(token), table)
    return visit.reply(None if seat is None else SeatGranted(seat=seat, token=token))
