"""Encrypts one message, and posts it to a browser's push service (RFC 8030, 8291 and 8292)."""

import base64
import json
from urllib.parse import urlsplit

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from pywebpush import WebPusher, WebPushException

from jungletable.club.notifications import service_of
from jungletable.support.errors import Refusal
from jungletable.support.fields import Json

_TIMEOUT = aiohttp.ClientTimeout(total=20, connect=10)
_KEPT_SECONDS = 3 * 86_400  # by the service, for a phone that is off
_TOKEN_SECONDS = 12 * 3600  # the services refuse more than a day
_AUTH_BYTES = 16


def new_private_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def public_key(private_key: str) -> str:
    """As a browser takes it when it subscribes."""
    key = Vapid.from_pem(private_key.encode()).public_key
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def check_keys(keys: Json) -> None:
    """Refuses a subscription's keys if no message could be encrypted for them."""
    try:
        pusher = WebPusher({"endpoint": "", "keys": keys})
        pusher.encode(b"test")
    except (WebPushException, ValueError, IndexError):
        raise Refusal("club.bad_push_keys") from None
    if len(pusher.auth_key or b"") != _AUTH_BYTES:
        raise Refusal("club.bad_push_keys")


def signed(private_key: str, endpoint: str, public_url: str | None, now: float) -> dict[str, str]:
    """The header that proves to the service who sends. Its subject is where to reach the host."""
    vapid = Vapid.from_pem(private_key.encode())
    vapid.conf["no-strict"] = True  # its own check of the subject refuses some good names
    site = f"https://{urlsplit(public_url or '').hostname or 'localhost'}"
    claims = {"sub": site, "aud": service_of(endpoint), "exp": int(now) + _TOKEN_SECONDS}
    return dict(vapid.sign(claims))


async def post(endpoint: str, keys: Json, message: Json, signature: dict[str, str]) -> int | None:
    """Returns the service's status, 503 if it was not reached, or None if its answer was lost.

    pywebpush only encrypts here, since its own way to send would follow a redirect.
    """
    text = json.dumps(message, ensure_ascii=False).encode()
    body = WebPusher({"endpoint": endpoint, "keys": keys}).encode(text)["body"]
    headers = {"Content-Encoding": "aes128gcm", "TTL": str(_KEPT_SECONDS), "Urgency": "high"}
    try:
        async with aiohttp.request(
            "POST",
            endpoint,
            data=body,
            headers=headers | signature,
            allow_redirects=False,
            timeout=_TIMEOUT,
        ) as answer:
            return answer.status
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
        return 503
    except (aiohttp.ClientError, TimeoutError):
        return None
