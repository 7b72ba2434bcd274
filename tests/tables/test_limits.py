"""No kind of entry can be stored without end, and no limit locks anyone out."""

import pytest

from jungletable.tables import actions, consent, limits, seating
from jungletable.tables.errors import LimitReached
from tests.tables.steps import after, opened, resigned, step


def until_refused(table, *makers):
    """Returns the table, and how often all of them got through."""
    for count in range(3000):
        for make in makers:
            try:
                table = after(table, make(table, count))
            except LimitReached:
                return table, count
    pytest.fail("it never ended")


def test_new_tokens_at_a_finished_table():
    def renew(table, count):
        return seating.replace_token(table, str(count - 1) if count else "A", str(count))

    table, count = until_refused(resigned(opened(), 0), renew)
    assert count == 100
    assert after(table, seating.replace_token(table, "B", "fresh")).holder("fresh") == 1


def test_a_seat_always_comes_back_from_a_bot_or_a_reissue():
    def hand_over(wanted):
        return lambda table, _: seating.stand_in(table, 0, wanted)

    table, count = until_refused(opened(), hand_over(True), hand_over(False))
    assert (count, table.seats[0].level) == (100, None)
    table, count = until_refused(
        opened("ABC", "papua"),
        lambda table, count: consent.ask_reissue(table, [1, 2], 0, set(), str(count), False),
    )
    assert count == 100
    assert not after(table, seating.reclaim(table, "A")).seats[0].is_reissued


def test_requests_are_counted_for_whoever_asks():
    table, count = until_refused(
        step(opened("ABC"), 0),
        lambda table, _: consent.ask_take_back(table, [0]),
        lambda table, _: consent.answer(table, 1, table.requests.open.number, False, set()),
    )
    assert count == 200
    assert after(table, consent.ask_stand_in(table, [1], 0, set(), 0)).requests.open


def test_moves_and_take_backs(monkeypatch):
    def move(table, _):
        return actions.move(table, 0, table.version, table.history.state.legal_moves()[0])

    def take_back(table, _):
        return consent.ask_take_back(table, [0, 1])

    assert until_refused(opened(), move, take_back)[1] == 2000
    monkeypatch.setattr(limits, "MOVES", limits.MOVES._replace(most=7))
    table, count = until_refused(opened(seconds=1), move, take_back)
    assert (count, table.level_due(99), resigned(table, 0).status) == (7, None, "over")
