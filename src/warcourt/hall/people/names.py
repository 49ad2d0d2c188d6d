"""Which names an account may have."""

import unicodedata
from contextlib import suppress
from functools import cache

from precis_i18n import get_profile

from warcourt.bots.catalogue import BOT_NAMES, bot_kit
from warcourt.core.errors import quoted
from warcourt.games import registry
from warcourt.hall.wire.errors import ConflictError, InvalidError
from warcourt.hall.wire.requests import MAX_NAME
from warcourt.store.names import is_invisible, looks_of

_USERNAMES = get_profile("UsernameCasePreserved")
_SHORTEST = 2
# Beside the bots of the games that are installed.
_RESERVED = ("expert", "bot", "admin", "organiser", "Warcourt")
_RULE = f"a name has {_SHORTEST} to {MAX_NAME} letters, digits, dots, hyphens or underscores"


def account_name(typed: str) -> str:
    """A username by RFC 8265, in any script. Of punctuation, it may hold only `.`, `-` and `_`."""
    with suppress(UnicodeError):
        name = _USERNAMES.enforce(typed.strip())
        # The joiners that RFC 8265 lets through are part of a word's spelling.
        shown = [letter for letter in name if not is_invisible(letter)]
        if len(shown) < _SHORTEST:
            raise InvalidError("bad_name", f"{quoted(name)} is too short: {_RULE}")
        is_word = all(unicodedata.category(one)[0] in "LMN" or one in "._-" for one in shown)
        if is_word and name[0].isalnum() and len(name) <= MAX_NAME:
            return _unless_reserved(name)
    raise InvalidError("bad_name", f"{_RULE}, and starts with a letter or digit")


def name_taken(name: str) -> ConflictError:
    return ConflictError("name_taken", f"{quoted(name)}, or a name like it, is taken")


def _unless_reserved(name: str) -> str:
    if looks_of(name) & _reserved_looks():
        message = f"{quoted(name)} is kept for a bot or for the club itself: choose another"
        raise ConflictError("name_reserved", message)
    return name


@cache
def _reserved_looks() -> frozenset[str]:
    names = {*_RESERVED, *BOT_NAMES}
    for game in registry.game_names():
        # A broken plug-in has no bots to be taken for.
        with suppress(ImportError):
            names |= {*bot_kit(game).levels, *_played_by_the_rules(game)}
    return frozenset(look for name in names for look in looks_of(name))


def _played_by_the_rules(game: str) -> list[str]:
    """Each option that fills a seat, and the opponents that it offers."""
    found = []
    for option, rules in registry.game(game).options["properties"].items():
        if "x-plays-seat" in rules:
            found += [option, *(one for one in rules.get("enum", ()) if one != rules["default"])]
    return list(map(str, found))
