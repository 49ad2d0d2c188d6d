"""Makes ids and secrets. A secret is shown once; only its hash is stored."""

import hashlib
import secrets

SESSION = "session_"
SEAT = "seat_"
INVITATION = "invite_"
CLUB_INVITATION = "join_"
RESET = "reset_"

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 14


def new_id() -> str:
    """Unguessable, since knowing a private table's id is what lets someone watch it."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def id_from(text: str) -> str:
    """The same id for the same text, so that a request which is sent again names one thing."""
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=_ID_LENGTH).digest()
    return "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in digest)


def is_id(text: str) -> bool:
    return len(text) == _ID_LENGTH and text.isascii() and text.isalnum()


def new_secret(kind: str) -> str:
    return kind + secrets.token_urlsafe(24)


def hashed(secret: str) -> str:
    # A secret has 192 random bits, so a fast hash with no salt is enough.
    return hashlib.blake2b(secret.encode(errors="replace"), digest_size=16).hexdigest()
