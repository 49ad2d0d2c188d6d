"""When two names are one: by case and accents, or by looks as Unicode's UTS 39 defines them."""

import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load
from precis_i18n.unicode import UnicodeData

_UNICODE = UnicodeData()
_BLANK_BRAILLE = "\u2800"
_LEFT_TO_RIGHT_MARK = "\u200e"


def name_key(name: str) -> str:
    """Names that differ only by case or accents are one name. Stored accounts rely on this."""
    letters = unicodedata.normalize("NFKD", name.strip()).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def is_invisible(character: str) -> bool:
    return (
        _UNICODE.default_ignorable(ord(character))
        or unicodedata.category(character) == "Cf"
        or character == _BLANK_BRAILLE
    )


def looks_of(name: str) -> set[str]:
    """Names that share a look can be taken for each other.

    There are two, since case changes what a letter resembles: `I` passes for `l`, and `i` does not.
    """
    shown = "".join(letter for letter in name if not is_invisible(letter))
    return {_skeleton(name_key(_skeleton(shown))), name_key(_skeleton(name_key(shown)))}


def _skeleton(text: str) -> str:
    return unicodedata.normalize("NFKD", text).translate(prototypes())


@cache
def prototypes() -> dict[int, str]:
    """For each confusable character, the text that stands for all its likes."""
    likes = {
        text.strip(_LEFT_TO_RIGHT_MARK): [like["c"].strip(_LEFT_TO_RIGHT_MARK) for like in found]
        for text, found in load("confusables.json").items()
    }
    # The library lists each pair both ways. The prototype is the side that has more likes.
    return {
        ord(text): min((text, found[0]), key=lambda one: (-len(likes[one]), -len(one), one))
        for text, found in likes.items()
        if len(text) == len(found) == 1
    }
