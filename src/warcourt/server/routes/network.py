"""Opening the server to the local network, and closing it again."""

from fastapi import Request, Response

from warcourt.hall.runtime.bot_pool import COMPILED
from warcourt.hall.wire.answers import Network
from warcourt.hall.wire.errors import ForbiddenError
from warcourt.hall.wire.requests import SwitchNetwork
from warcourt.server.context import api_router, services_of
from warcourt.server.network.access import SwitchedAccess, is_at_this_computer
from warcourt.server.problems import JsonResponse

router = api_router("network")


@router.get("/network", response_model=Network)
async def network(request: Request) -> Response:
    """Whether and where others can reach this server."""
    if switch := _switch_for(request):
        await switch.refresh()
    return _describe(request)


@router.put("/network", response_model=Network)
async def switch_network(body: SwitchNetwork, request: Request) -> Response:
    """Open to the local network, or close and end its connections. Only where `can_switch`."""
    if (switch := _switch_for(request)) is None:
        message = "only the computer that runs `warcourt`, with no --host, can open or close it"
        raise ForbiddenError("cannot_switch", message)
    await (switch.open() if body.open else switch.close())
    return _describe(request)


def _switch_for(request: Request) -> SwitchedAccess | None:
    access = services_of(request).access
    return access if isinstance(access, SwitchedAccess) and is_at_this_computer(request) else None


def _describe(request: Request) -> Response:
    access = services_of(request).access
    if is_at_this_computer(request):
        is_open, urls = access.is_open, access.urls()
    else:
        # The way by which this caller came works, and the machine's other addresses are private.
        is_open, urls = True, [f"{request.url.scheme}://{request.headers['host']}"]
    can_switch = _switch_for(request) is not None
    told: Network = {"open": is_open, "can_switch": can_switch, "urls": urls, "compiled": COMPILED}
    return JsonResponse(told)
