"""The preview that a chat app shows of a link to this server.

A browser never sends the part of a link after the #, so a table's link names it in the query too.
"""

from urllib.parse import urlencode

from starlette.requests import Request

from jungletable.server.api.dependencies import language_of, services_of
from jungletable.support.errors import Refusal
from jungletable.support.messages import LANGUAGES, say
from jungletable.support.open_graph import open_graph
from jungletable.tables.table import Table

_NAMED = ("invite", "from", "lang")
_DESCRIPTIONS = {
    "waiting": "server.preview.waiting",
    "playing": "server.preview.playing",
    "over": "server.preview.over",
}


async def preview_tags(request: Request) -> str:
    """A table that cannot be shown gets the site's own. The page then tells the visitor why."""
    services, query = services_of(request), request.query_params
    language = query["lang"] if query.get("lang") in LANGUAGES else language_of(request)
    site = str(services.settings.public_url or request.base_url)
    if "invite" not in query:
        return open_graph(site)
    if services.settings.password:  # a chat app has no pass, so it learns nothing of the table
        return open_graph(site, description=say(language, "server.preview.password"))
    try:
        table = (await services.tables.get(query["invite"])).table
    except Refusal:
        return open_graph(site)
    if table.is_closed:
        return open_graph(site)
    title = _title(table, query.get("from"), language)
    # Some apps keep one preview for each address.
    address = (
        f"{site}?{urlencode({key: query[key] for key in _NAMED if key in query})}#/table/{table.id}"
    )
    return open_graph(site, address, title, say(language, _DESCRIPTIONS[table.status]))


def _title(table: Table, sender: str | None, language: str) -> str:
    """The host is the person in the seat that the link names, or else the first one seated."""
    names = {str(seat): name for seat in table.seats.people if (name := table.seats[seat].name)}
    host = names.get(sender or "") or next(iter(names.values()), None)
    game = say(language, f"{table.setup.game}.name")
    if host is None:
        return say(language, "server.preview.table", game=game)
    key = "server.preview.invitation" if table.status == "waiting" else "server.preview.table_of"
    return say(language, key, name=host, game=game)
