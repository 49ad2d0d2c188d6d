"""The thirty cards (V1-V3), and one card with its facing and equipment as a single integer."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

Card = i64
Value = i64
Group = i64

VALUES: Final = 15
COPIES: Final = 2
CARD_COUNT: Final = COPIES * VALUES

# The predispositions, in the order of the zones that match them: Court, Walls, Backstage.
PROTAGONIST: Final = 0
PROTECTOR: Final = 1
CONSPIRATOR: Final = 2
NO_GROUP: Final = 3
GROUP_NAMES: Final = ["protagonist", "protector", "conspirator"]

CARD_LIST: Final = [
    ("slave", CONSPIRATOR),
    ("watchman", PROTECTOR),
    ("merchant", PROTAGONIST),
    ("thief", CONSPIRATOR),
    ("soldier", PROTECTOR),
    ("scholar", PROTAGONIST),
    ("spy", CONSPIRATOR),
    ("captain", PROTECTOR),
    ("bishop", PROTAGONIST),
    ("assassin", CONSPIRATOR),
    ("knight", PROTECTOR),
    ("duke", PROTAGONIST),
    ("chancellor", CONSPIRATOR),
    ("general", PROTECTOR),
    ("emperor", PROTAGONIST),
]
GROUP_OF_VALUE: Final = vec[i64]([NO_GROUP] + [group for _, group in CARD_LIST])

# The bits of a card. Zero is an empty place.
EMPTY: Final = 0
VALUE: Final = 0xF
UP: Final = 0x10
SEEN: Final = 0x20  # V49; every face-up card is also seen
MOVED: Final = 0x40  # during the Redeploy in progress
MASKED: Final = 0x80
DISGUISE: Final = 0xF00
POISON: Final = 0xF000  # the net total, in two's complement
EQUIPMENT: Final = MASKED | DISGUISE | POISON
UNTURNABLE: Final = UP | MASKED  # by a reveal token or Infiltration
# Above these lie the card's clues: see rules/clues.py.
CLUES_SHIFT: Final = 16
FACE: Final = 0xFFFF

MAX_POISON: Final = 6
BAND_REACH: Final = 3
# What a face-up card gives its group, in the matching zone and elsewhere (V30).
POINTS_AT_HOME: Final = 3
POINTS_AWAY: Final = 1


def wrap(number: i64) -> Value:
    """Bring any number that Poisons or a band can reach into the range of values (V3)."""
    return (number - 1 + 2 * VALUES) % VALUES + 1


def value_of(card: Card) -> Value:
    return card & VALUE


def is_up(card: Card) -> bool:
    return card & UP != 0


def is_down(card: Card) -> bool:
    """Whether there is a card, and it is face down."""
    return card != EMPTY and card & UP == 0


def is_seen(card: Card) -> bool:
    return card & SEEN != 0


def can_be_turned(card: Card) -> bool:
    """Whether a reveal token or Infiltration would turn it up (V28)."""
    return card != EMPTY and card & UNTURNABLE == 0


def disguise_of(card: Card) -> Value:
    return (card >> 8) & 15


def with_disguise(card: Card, value: Value) -> Card:
    return (card & ~DISGUISE) | (value << 8)


def poison_of(card: Card) -> i64:
    return (((card >> 12) & 15) ^ 8) - 8


def with_poison(card: Card, total: i64) -> Card:
    return (card & ~POISON) | ((total & 15) << 12)


def power_of(card: Card) -> Value:
    """The value with which a card attacks (V23)."""
    disguise = disguise_of(card)
    return wrap((disguise if disguise else value_of(card)) + poison_of(card))


def in_band(value: Value, hero: Value) -> bool:
    """Whether a printed value lies within three of a Hero's, wrapping (V39)."""
    return (value - hero + VALUES + BAND_REACH) % VALUES <= 2 * BAND_REACH
