"""The other ends, on loopback: an SMTP server, and a push service that doubles as a webhook."""

import json
import os
import re
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import jwt
from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from benchmarks.serving import eventually, free_port


class MailServer:
    """`answers` are given to the next recipients in place of accepting them."""

    def __init__(self, **options):
        self.mails, self.answers, self.port = [], [], free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.flags = ("--smtp", self.url, "--mail-from", "club@example.org")
        self._controller = Controller(
            self, hostname="127.0.0.1", port=self.port, server_hostname="localhost", **options
        )

    async def handle_RCPT(self, _server, _session, envelope, address, _options):  # noqa: N802
        if self.answers:
            return self.answers.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        mail = message_from_bytes(envelope.content, policy=policy.default)
        assert envelope.rcpt_tos == [mail["To"]]
        self.mails.append(mail)
        return "250 OK"

    def take(self):
        taken, self.mails = self.mails, []
        return taken

    def wait(self):
        """The next mail."""
        return eventually(lambda: self.mails).pop(0)

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()


def links_in(mail):
    return re.findall(r"https?://\S+", mail.get_content())


def _base64(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


class Browser:
    """Holds a subscription's keys, and decrypts with another library than the one that encrypts."""

    def __init__(self, service):
        self._service, self._auth = service, os.urandom(16)
        self._key = ec.generate_private_key(ec.SECP256R1())
        self.path = f"/push/{os.urandom(8).hex()}"
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _base64(point), "auth": _base64(self._auth)}
        self.subscription = {"endpoint": service.url + self.path, "keys": keys}
        self.server_key = None

    def take(self):
        return [self._opened(*post) for post in self._service.take(self.path)]

    def wait(self):
        return eventually(self.take)

    def _opened(self, headers, body):
        token, self.server_key = re.fullmatch(
            r"vapid t=(.+), k=(.+)", headers["authorization"]
        ).groups()
        point = urlsafe_b64decode(self.server_key + "=")
        signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        claims = jwt.decode(token, signer, ["ES256"], audience=self._service.url)
        assert claims["sub"].startswith("mailto:")
        assert (headers["content-encoding"], len(body) <= 4096) == ("aes128gcm", True)
        assert int(headers["ttl"]) > 0
        return json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))


class WebServer:
    """`answers` holds the next statuses with their headers. After those, it accepts."""

    def __init__(self):
        self.answers, self.asked, self._accepted = [], [], {}
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["content-length"]))
                status, headers = receiver.answers.pop(0) if receiver.answers else (201, {})
                if status == 201:
                    receiver._accepted.setdefault(self.path, []).append((self.headers, body))
                receiver.asked.append(self.path)
                self.send_response(status)
                for name, value in {**headers, "content-length": "0"}.items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.webhook = self.url + "/webhook"

    def take(self, path):
        return self._accepted.pop(path, [])

    def posts(self):
        return [json.loads(body) for _, body in self.take("/webhook")]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
