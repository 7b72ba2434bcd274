"""The Open Graph tags from which a chat app makes its preview of a link."""

from html import escape

from jungletable.support.messages import LANGUAGES, say

NAME = "Jungle Table"


def open_graph(site: str, address: str = "", title: str = NAME, description: str = "") -> str:
    """`site` ends with a slash. If it is not known, the picture's address is a relative one."""
    tags = {
        "type": "website",
        "site_name": NAME,
        "url": address or site,
        "title": title,
        "description": description or " ".join(say(one, "site.description") for one in LANGUAGES),
        "image": f"{site}icon-512.png",
        "image:width": "512",
        "image:height": "512",
    }
    return "".join(
        f'<meta property="og:{name}" content="{escape(text)}">'
        for name, text in tags.items()
        if text
    )
