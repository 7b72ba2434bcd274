"""The links to a table and to a seat, as the page makes them."""

import re
from typing import NamedTuple

_LINK = re.compile(r"(https?://[!-\"$-~]+?)/?#/table/(\w+)(?:/seat/([\w-]+)|/review)?/?", re.ASCII)


class Link(NamedTuple):
    site: str
    table: str
    token: str | None = None

    def __str__(self) -> str:
        seat = f"/seat/{self.token}" if self.token else ""
        return f"{self.site.rstrip('/')}/#/table/{self.table}{seat}"


def read_link(text: str) -> Link | None:
    found = _LINK.fullmatch(text.strip())
    return Link(*found.groups()) if found else None
