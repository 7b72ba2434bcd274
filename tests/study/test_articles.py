"""Articles, as a server's threads ask for them."""

import time
from concurrent.futures import ThreadPoolExecutor

from mdurl import _encode

from jungletable.games import GAMES
from jungletable.study.articles import article


def test_first_readers_at_the_same_time_all_get_their_article(monkeypatch):
    class SlowToFill(dict):
        def __setitem__(self, key, table):
            super().__setitem__(key, table)
            time.sleep(0.2)  # another thread's turn, while the table is still empty

    monkeypatch.setattr(_encode, "encode_cache", SlowToFill())
    article.cache_clear()
    with ThreadPoolExecutor(2) as pool:
        read = pool.map(lambda language: article(GAMES["cacao"], "rules", language), ("en", "ja"))
        assert all(one["sections"] for one in read)
