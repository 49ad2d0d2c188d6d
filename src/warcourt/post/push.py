"""Web Push: a message that only the browser can read (RFC 8291), signed by VAPID (RFC 8292).

The libraries are imported on first use, since most servers never push.
"""

from base64 import urlsafe_b64decode
from typing import NamedTuple
from urllib.parse import urlsplit

import orjson

from warcourt.post import push_guard
from warcourt.post.errors import GoneError
from warcourt.post.settings import PostSettings
from warcourt.post.web import Web
from warcourt.post.wording import Message

_AUTH_BYTES = 16
_POINT_BYTES = 65
# A push holds 4,096 bytes, and a character takes up to four.
_LONGEST_BODY = 700


class Keys(NamedTuple):
    """This server's pair, in PEM."""

    private: str
    public: str

    @classmethod
    def new(cls) -> "Keys":
        from webpush.vapid import VAPID

        private, public, _ = VAPID.generate_keys()
        return cls(private.decode(), public.decode())

    @property
    def for_browsers(self) -> str:
        from webpush.vapid import VAPID

        pair = VAPID(self.private.encode(), self.public.encode())
        return str(pair.get_application_server_key(pair.public_key))


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str

    def has_usable_keys(self) -> bool:
        from cryptography.hazmat.primitives.asymmetric import ec

        try:
            point, auth = (urlsafe_b64decode(key + "=" * (-len(key) % 4)) for key in self[1:])
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            return False
        return (len(point), len(auth)) == (_POINT_BYTES, _AUTH_BYTES)


class _Audience(NamedTuple):
    """As the library reads a URL. Left to itself it drops the port, which an origin has."""

    scheme: str
    host: str

    @classmethod
    def of(cls, endpoint: str) -> "_Audience":
        parts = urlsplit(endpoint)
        usual = f":{push_guard.DEFAULT_PORTS[parts.scheme]}"
        return cls(parts.scheme, parts.netloc.removesuffix(usual))


def content_of(message: Message) -> bytes:
    """What the page's service worker shows. A notice replaces an earlier one of the same path."""
    body = "\n".join(message.lines)
    if len(body) > _LONGEST_BODY:
        body = body[: _LONGEST_BODY - 1] + "…"
    shown = {"title": message.title, "body": body, "path": message.path, "lang": message.language}
    return orjson.dumps(shown)


async def send(
    web: Web, settings: PostSettings, keys: Keys, to: Subscription, content: bytes, lasts: float
) -> None:
    from webpush import WebPush
    from webpush.types import WebPushSubscription

    # Again, since the host may have stopped allowing it.
    if not push_guard.is_allowed(to.endpoint, settings.allowed_push):
        raise GoneError("its push service is not allowed")
    contact = settings.sender or f"warcourt@{urlsplit(settings.link('')).hostname}"
    pusher = WebPush(keys.private.encode(), keys.public.encode(), contact, ttl=max(1, int(lasts)))
    subscription = {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
    sealed = pusher.get(content, WebPushSubscription.model_validate(subscription))
    headers = {name: str(value) for name, value in sealed.headers.items()}
    signed = pusher.vapid.get_authorization_header(
        _Audience.of(to.endpoint), contact, pusher.expiration
    )
    await web.post(
        to.endpoint, {**headers, "authorization": signed, "urgency": "high"}, sealed.encrypted
    )
