"""The Open Graph tags from which a chat app makes its preview of a table's link.

A browser never sends the part of a link after the #, so the link's query names the table again.
"""

from html import escape

from starlette.requests import Request

from jungletable.server.api.dependencies import language_of, services_of
from jungletable.support.errors import Refusal
from jungletable.support.messages import LANGUAGES, say
from jungletable.tables.table import Table

_DESCRIPTIONS = {
    "waiting": "server.preview.waiting",
    "playing": "server.preview.playing",
    "over": "server.preview.over",
}


async def preview_tags(request: Request) -> str:
    """None are given for a table that cannot be shown. The page then tells the visitor why."""
    services, query = services_of(request), request.query_params
    language = query["lang"] if query.get("lang") in LANGUAGES else language_of(request)
    if services.settings.password:  # a chat app has no pass, so it learns nothing of the table
        return _tags(request, "Jungle Table", say(language, "server.preview.password"))
    try:
        table = (await services.tables.get(query["invite"])).table
    except Refusal:
        return ""
    if table.is_closed:
        return ""
    title = _title(table, query.get("from"), language)
    return _tags(request, title, say(language, _DESCRIPTIONS[table.status]))


def _tags(request: Request, title: str, description: str) -> str:
    tags = {
        "type": "website",
        "site_name": "Jungle Table",
        "title": title,
        "description": description,
        "image": f"{services_of(request).settings.public_url or request.base_url}icon-180.png",
    }
    return "".join(
        f'<meta property="og:{name}" content="{escape(text)}">' for name, text in tags.items()
    )


def _title(table: Table, sender: str | None, language: str) -> str:
    """The host is the person in the seat that the link names, or else the first one seated."""
    names = {str(seat): name for seat in table.seats.people if (name := table.seats[seat].name)}
    host = names.get(sender or "") or next(iter(names.values()), None)
    game = say(language, f"{table.setup.game}.name")
    if host is None:
        return say(language, "server.preview.table", game=game)
    key = "server.preview.invitation" if table.status == "waiting" else "server.preview.table_of"
    return say(language, key, name=host, game=game)
