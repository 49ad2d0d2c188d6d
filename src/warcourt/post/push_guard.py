"""Decides which push addresses may be sent to. They come from browsers, so from anyone."""

import re
from collections.abc import Collection

MAX_ENDPOINT = 2048
# Chrome and its relatives, Firefox, Safari, and Edge on Windows.
KNOWN_SERVICES = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)

# Far less than a URL may be, so that no two parsers can disagree about the host.
_HOST = r"[a-z0-9](?:[a-z0-9-]*[a-z0-9])?(?:\.[a-z0-9](?:[a-z0-9-]*[a-z0-9])?)*"
_PORT = r"(?::([1-9][0-9]{0,4}))?"
_ENDPOINT = re.compile(rf"(https?)://({_HOST}){_PORT}/[A-Za-z0-9._~!$&'()*+,;=:@%/?-]*")
_ORIGIN = re.compile(rf"(?:(https?)://)?((?:\*\.)?{_HOST}){_PORT}/?")
DEFAULT_PORTS = {"http": "80", "https": "443"}


def origin_of(written: str) -> tuple[str, str, str] | None:
    """The scheme, host and port of `push.example.org`, `*.example.org` or `http://host:8080`."""
    if (found := _ORIGIN.fullmatch(written.lower())) is None or int(found[3] or 0) > 65_535:
        return None
    scheme = found[1] or "https"
    return scheme, found[2], found[3] or DEFAULT_PORTS[scheme]


def is_allowed(endpoint: str, allowed: Collection[str] = ()) -> bool:
    """Whether it belongs to a known push service, or to an origin that the host has `allowed`."""
    if len(endpoint) > MAX_ENDPOINT or (found := _ENDPOINT.fullmatch(endpoint)) is None:
        return False
    scheme, host, port = found[1], found[2], found[3] or DEFAULT_PORTS[found[1]]
    origins = filter(None, map(origin_of, (*KNOWN_SERVICES, *allowed)))
    return any(
        (scheme, port) == (its_scheme, its_port)
        and (host.endswith(name[1:]) if name.startswith("*.") else host == name)
        for its_scheme, name, its_port in origins
    )
