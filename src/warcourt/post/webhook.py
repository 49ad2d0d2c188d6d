"""Writes JSON that a Discord channel and a Slack channel both accept."""

import re
from collections.abc import Iterator, Sequence

import orjson

from warcourt.post.errors import RefusedError
from warcourt.post.settings import PostSettings
from warcourt.post.web import Web

# Discord takes 2,000, and may count a rare character twice.
_LONGEST = 1900
_NO_PREVIEWS = 4
# The two services escape differently, so each sign becomes its harmless full-width twin.
_TWINS = {ord(sign): ord(sign) + 0xFEE0 for sign in "@#*_~`|<>&[]\\/"}
# These two do harm only within a word: in a domain, a link or an emoji's name.
_JOINERS = {".": "\N{ONE DOT LEADER}", ":": "\N{FULLWIDTH COLON}"}
_JOINER = re.compile(r"[.:](?=\S)")


def inert(text: str) -> str:
    """A user's text, unable to mention, format, link or become an emoji."""
    line = " ".join(text.split()).translate(_TWINS)
    return _JOINER.sub(lambda found: _JOINERS[found[0]], line)


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def contents_of(lines: Sequence[tuple[str, str]]) -> Iterator[bytes]:
    """As few posts as hold these lines, each with its link."""
    posts: list[str] = []
    for text, link in lines:
        line = f"{inert(text)[: _LONGEST // 3]} {link}"
        if posts and _length(posts[-1]) + _length(line) < _LONGEST:
            posts[-1] += "\n" + line
        else:
            posts.append(line)
    for post in posts:
        discord = {"content": post, "allowed_mentions": {"parse": []}, "flags": _NO_PREVIEWS}
        yield orjson.dumps({**discord, "text": post, "unfurl_links": False})


async def send(web: Web, settings: PostSettings, content: bytes) -> None:
    if settings.webhook is None:
        raise RefusedError("this server has no --webhook")
    await web.post(settings.webhook, {"content-type": "application/json"}, content)
