"""Links to the page for another device, and their QR codes."""

import base64
import io

import segno
from fastapi import Request

from jungletable.server.api.dependencies import services_of


def page_address(request: Request) -> str:
    settings = services_of(request).settings
    return str(settings.public_url or settings.shared_url or request.base_url)


def qr_svg(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, "svg", light="white", omitsize=True)
    return picture.getvalue()


def qr_data_url(link: str) -> str:
    """For a secret link, which must not be in the address of a picture."""
    return f"data:image/svg+xml;base64,{base64.b64encode(qr_svg(link)).decode()}"
