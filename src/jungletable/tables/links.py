"""The links to a table and to a seat, as the page makes them."""

import re
from typing import NamedTuple

# LINE opens such a link in the phone's real browser. Its own one would keep the seat to itself.
_QUERY = "?openExternalBrowser=1"
_LINK = re.compile(
    r"(https?://[^\s#?]+?)/?(?:\?[^\s#]*)?#/table/(\w+)(?:/seat/([\w-]+)|/review)?/?", re.ASCII
)
_AFTER_LINK = ".,;:!?)]>\"'。、！？）」』"  # what a sentence puts there
_MAX_LENGTH = 2000


class Link(NamedTuple):
    site: str
    table: str
    token: str | None = None

    def __str__(self) -> str:
        seat = f"/seat/{self.token}" if self.token else ""
        return f"{self.site.rstrip('/')}/{_QUERY}#/table/{self.table}{seat}"


def read_link(text: str) -> Link | None:
    link = text.strip().rstrip(_AFTER_LINK)
    found = link.isascii() and len(link) <= _MAX_LENGTH and _LINK.fullmatch(link)
    return Link(*found.groups()) if found else None
