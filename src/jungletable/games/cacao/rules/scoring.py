"""The temple majority."""

FIRST_PRIZE = 6
SECOND_PRIZE = 3


def temple_prize(workers: list[int], seat: int) -> int:
    """A seat's gold from one temple, given the workers of all four seats that face it."""
    own = workers[seat]
    if own == 0:
        return 0
    ahead = 0
    level = 0
    for other in range(4):
        ahead += workers[other] > own
        level += workers[other] == own
    if ahead == 0:
        return FIRST_PRIZE // level
    # Two or more ahead are either tied for first, which leaves no second, or first and second.
    return SECOND_PRIZE // level if ahead == 1 else 0


def temple_prizes(workers: list[int]) -> list[int]:
    """The way in from Python: every seat's gold from one temple."""
    four = [*workers, 0, 0][:4]
    return [temple_prize(four, seat) for seat in range(len(workers))]
