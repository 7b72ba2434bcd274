"""Encrypts one message, and posts it to a browser's push service (RFC 8030, 8291 and 8292)."""

import base64
import hmac
import json
from functools import lru_cache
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
_TOKEN_REUSED = 6 * 3600  # Apple asks for no more than one new token an hour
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
    site = f"https://{urlsplit(public_url or '').hostname or 'localhost'}"
    expires = int(now - now % _TOKEN_REUSED) + _TOKEN_SECONDS
    return _token(private_key, service_of(endpoint), site, expires)


@lru_cache
def _token(private_key: str, service: str | None, site: str, expires: int) -> dict[str, str]:
    vapid = Vapid.from_pem(private_key.encode())
    vapid.conf["no-strict"] = True  # its own check of the subject refuses some good names
    return dict(vapid.sign({"sub": site, "aud": service, "exp": expires}))


async def post(endpoint: str, keys: Json, message: Json, signature: dict[str, str]) -> int | None:
    """Returns the service's status, 503 if it was not reached, or None if its answer was lost.

    pywebpush only encrypts here, since its own way to send would follow a redirect.
    """
    text = json.dumps(message, ensure_ascii=False).encode()
    body = WebPusher({"endpoint": endpoint, "keys": keys}).encode(text)["body"]
    headers = {"Content-Encoding": "aes128gcm", "TTL": str(_KEPT_SECONDS), "Urgency": "high"}
    headers |= signature
    status = await _post(endpoint, body, headers | {"Topic": _topic(keys, message["tag"])})
    # Apple is reported to refuse some good topics, and a repeated message is better than none.
    return await _post(endpoint, body, headers) if status == 400 else status


def _topic(keys: Json, tag: str) -> str:
    """A message replaces one with the same topic that still waits at the service.

    The service reads it, so it tells nothing of the table. Apple wants it to be whole base64.
    """
    digest = hmac.digest(keys["auth"].encode(), tag.encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:24]).decode()


async def _post(endpoint: str, body: bytes, headers: dict[str, str]) -> int | None:
    try:
        async with aiohttp.request(
            "POST",
            endpoint,
            data=body,
            headers=headers,
            allow_redirects=False,
            timeout=_TIMEOUT,
        ) as answer:
            return answer.status
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
        return 503
    except (aiohttp.ClientError, TimeoutError):
        return None
