import asyncio
from collections import Counter

from jungletable.server.runtime import key_cache
from jungletable.server.runtime.key_cache import KeyCache


class Store:
    def __init__(self):
        self.reads, self.mark, self.keys = Counter(), "first", {"aki": "Aki", "ben": "Ben"}

    async def read(self, query, *key):
        self.reads[query.__name__] += 1
        await asyncio.sleep(0)
        return self.keys.get(*key) if key else self.mark


def test_a_late_process_reads_the_mark_once_for_all_callers_and_heeds_it(monkeypatch):
    now, store = [100.0], Store()
    monkeypatch.setattr(key_cache, "monotonic", lambda: now[0])

    async def run():
        keys = KeyCache(store)
        await keys.renew()
        await asyncio.gather(keys.find("aki"), keys.find("ben"))
        store.reads.clear()
        now[0] += 5
        assert await asyncio.gather(*map(keys.find, ["aki", "ben"] * 50)) == ["Aki", "Ben"] * 50
        assert store.reads == {"sign_out_mark": 1}
        store.mark, store.keys = "second", {"ben": "Ben"}
        now[0] += 5
        assert await asyncio.gather(keys.find("aki"), keys.find("ben")) == [None, "Ben"]

    asyncio.run(run())
