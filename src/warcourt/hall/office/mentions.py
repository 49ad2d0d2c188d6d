"""Takes a deleted member's name out of what others wrote, and out of notices yet to be sent."""

import re
from collections.abc import Callable, Iterable
from typing import Any

import orjson
from sqlalchemy import Connection

from warcourt.post.webhook import inert
from warcourt.store.door import old_names

_BLANK = "…"
# The letters of scripts that put spaces between words. In others, a name touches its neighbours.
_SPACED = r"[0-9_A-Za-z\u00c0-\u06ff\u0900-\u0dff\u1e00-\u1fff]"
_WORDED_FIELDS = {"names", "players", "title", "body", "subject", "text", "content"}


def blanking(names: Iterable[str], *, spare_links: bool = False) -> Callable[[str], str]:
    """What replaces those names in a text, in any case, where they are whole words."""
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    link = r"https?://\S+|" if spare_links else ""
    pattern = re.compile(f"{link}(?<!{_SPACED})({either})(?!{_SPACED})", re.IGNORECASE)
    return lambda text: pattern.sub(lambda found: _BLANK if found[1] else found[0], text)


def blank_in_notices(connection: Connection, name: str) -> None:
    blank = blanking({name, inert(name)}, spare_links=True)

    def blanked(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(blanked, value))
        return blank(value) if isinstance(value, str) else value

    def rewritten(stored: bytes) -> bytes:
        fields = orjson.loads(stored)
        worded = {key: blanked(fields[key]) for key in _WORDED_FIELDS & fields.keys()}
        return orjson.dumps(fields | worded)

    old_names.rewrite_notices(connection, rewritten)
