"""A table's review is stored, and gives the same verdicts when it is opened again."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from jungletable.server.runtime import review_queue
from jungletable.server.settings import Limits
from jungletable.server.storage.reviews import StoredReview
from jungletable.server.storage.schema import reviews, tables
from jungletable.server.storage.store import Store
from jungletable.study import review
from jungletable.study.turns import Turn
from testkit.http_table import Table, eventually, started
from tests.server.test_study import events


@pytest.fixture
def judged(monkeypatch):
    """The index of each turn that has been searched."""
    found, decisions = [], Turn.decisions
    monkeypatch.setattr(review, "_USUAL_SECONDS", 0.05)
    monkeypatch.setattr(Turn, "decisions", lambda t, *a: found.append(t.index) or decisions(t, *a))
    return found


def test_everyone_gets_the_same_review_until_someone_looks_deeper(client, engine, judged):
    table = Table(client, "cacao", "human", "human")
    table.play(200)
    first = events(table.post(0, "/review"))
    turns = judged.copy()
    assert events(table.post(1, "/review")) == events(client.post(f"{table.path}/review")) == first
    assert judged == turns

    with engine.begin() as connection:  # as if the first reader had left halfway
        connection.execute(reviews.delete().where(reviews.c.move >= turns[-2]))
    assert events(table.post(0, "/review"))[:10] == first[:10] and judged == turns + turns[-2:]

    deeper = events(table.post(0, "/review", depth=1))
    assert {one["turn"]["depth"] for one in deeper[1:] if one["turn"]} == {1}
    assert events(table.post(1, "/review")) == events(table.post(1, "/review", depth=1)) == deeper
    assert table.post(0, "/review", depth=3).status_code == 422


def test_a_running_games_review_stays_with_its_seat_and_its_moves(client, engine, judged):
    table = Table(client, "cacao", "human", "human", hints=True)
    table.play(4)
    counts = []
    for seat, moves in ((0, 0), (1, 0), (None, 0), (0, 0), (0, 2)):
        table.play(moves)
        judged.clear()
        table.post(seat, "/review")
        counts.append(bool(judged))
    assert counts == [True, True, True, False, True]
    with engine.begin() as connection:
        assert (
            len(connection.execute(sa.select(reviews.c.seat, reviews.c.digest).distinct()).all())
            == 3
        )
        connection.execute(tables.delete())
        assert not connection.execute(reviews.select()).all()


def test_of_two_reviews_at_once_the_first_to_store_a_turn_wins(client, engine):
    table = Table(client, "papua", "human", "human", "human")
    one, other = ([[{"index": 3, "turn": {"depth": 0}, "by": name}]] for name in "ab")

    async def race():
        store = Store(engine)
        stored, gone = (StoredReview(store, id_, None, "d") for id_ in (table.see()["id"], "gone"))
        found = [await stored.add(one), await stored.add(other), await gone.add(other)]
        await store.close()
        return found

    assert asyncio.run(race()) == [one, one, other]


def test_readers_share_a_job_and_jobs_wait_their_turn_but_a_stored_review_does_not(
    engine, monkeypatch
):
    monkeypatch.setattr("jungletable.server.runtime.analysis_pool._THREADS", 1)
    monkeypatch.setattr(review, "_USUAL_SECONDS", 0.05)
    searched, decisions, may_go_on = [], Turn.decisions, threading.Event()
    monkeypatch.setattr(Turn, "decisions", lambda t, *a: searched.append(t) or decisions(t, *a))
    with started(engine, limits=Limits(studies=1)) as client, ThreadPoolExecutor(6) as threads:
        stored, first, second = three = [Table(client, "cacao", "human", "human") for _ in range(3)]
        for table in three:
            table.play(8)
            table.post(0, "/resign")
        whole, add = events(stored.post(0, "/review")), StoredReview.add

        async def add_later(self, turns):
            if self.table_id == first.id:
                await asyncio.to_thread(may_go_on.wait, 30)
            return await add(self, turns)

        monkeypatch.setattr(StoredReview, "add", add_later)
        searched.clear()
        jobs = client.app_state["services"].analysis.queue._jobs
        readers = [threads.submit(first.post, 0, "/review") for _ in range(4)]
        eventually(lambda: searched and [job.readers for job in jobs.values()] == [4])
        waiting = threads.submit(second.post, 0, "/review", tell_wait=True)
        eventually(lambda: any(job.ahead for job in jobs.values()))
        assert events(stored.post(1, "/review")) == whole
        monkeypatch.setattr(review_queue, "_MAX_JOBS", 2)
        assert stored.post(1, "/review").json()["code"] == "server.too_much_study"
        may_go_on.set()
        seen, later = [events(reader.result()) for reader in readers], events(waiting.result())
    assert seen == seen[:1] * 4 and {"ahead": 1} in later
    assert len(searched) == sum(bool(one.get("turn")) for one in (*seen[0], *later)) and not jobs
