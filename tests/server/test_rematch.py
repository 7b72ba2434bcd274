import asyncio
from concurrent.futures import ThreadPoolExecutor

from jungletable.server.runtime.table_cache import TableCache
from testkit.http_table import Table, eventually


def test_a_rematch_can_be_seen_as_soon_as_it_is_named(client, monkeypatch):
    table = Table(client, "cacao", "human", "human")
    table.post(0, "/resign").raise_for_status()
    add = TableCache.add

    async def add_slowly(*arguments):
        await asyncio.sleep(0.5)
        return await add(*arguments)

    monkeypatch.setattr(TableCache, "add", add_slowly)
    with ThreadPoolExecutor() as threads:
        asked = threads.submit(table.post, 0, "/rematch")
        named = eventually(lambda: table.see()["rematch"])
        assert client.get(f"/api/tables/{named}").status_code == 200
        assert table.post(1, "/rematch").json()["id"] == asked.result().json()["id"] == named
