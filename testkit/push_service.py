"""A stand-in for a browser and its push service, on loopback.

It decrypts each message and checks its signature from the RFCs' own steps (8291 and 8292), with
none of the libraries that the server uses for them.
"""

import base64
import json
import re
import secrets
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Phone:
    """One subscription. The service answers its messages with `status`, once `answering` is set."""

    def __init__(self, endpoint):
        self.received = []  # each with its `message`, its `topic`, and the signature's parts
        self.status, self.location = 201, None
        self.refuses_topics = False
        self.answering = threading.Event()
        self.answering.set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": _encoded(self._point), "auth": _encoded(self._auth)}
        self.subscription = {"endpoint": endpoint, "keys": keys}

    @property
    def messages(self):
        return [one["message"] for one in self.received]

    def receive(self, headers, body):
        """Returns the service's answer."""
        assert headers["Content-Encoding"] == "aes128gcm"
        assert int(headers["TTL"]) > 0
        if topic := headers["Topic"]:
            assert re.fullmatch(r"[\w-]{1,32}", topic) and _encoded(_decoded(topic)) == topic
            if self.refuses_topics:
                return 400
        signature = _verify(headers["Authorization"])
        self.received.append({"message": self._decrypt(body), "topic": topic, **signature})
        return self.status

    def _decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        info = b"WebPush: info\0" + self._point + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])


def _verify(authorization):
    parts = dict(part.strip().split("=", 1) for part in authorization[len("vapid ") :].split(","))
    signed, _, signature = parts["t"].rpartition(".")
    halves = (int.from_bytes(_decoded(signature)[at : at + 32]) for at in (0, 32))
    key = _public_key(_decoded(parts["k"]))
    key.verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
    claims = json.loads(_decoded(signed.split(".")[1]))
    return {"key": parts["k"], "token": parts["t"], "claims": claims}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        phone = self.server.phones[self.path]
        status = phone.receive(self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        phone.answering.wait(60)
        self.send_response(status)
        if phone.location:
            self.send_header("Location", phone.location)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.phones = {}

    def new_phone(self):
        path = f"/send/{secrets.token_urlsafe(12)}"
        self.phones[path] = Phone(self.url + path)
        return self.phones[path]


@contextmanager
def push_service():
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield service
        finally:
            for phone in service.phones.values():
                phone.answering.set()
            service.shutdown()
