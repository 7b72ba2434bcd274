"""Scores a temple: the seats with the most and second most workers win gold."""

FIRST_PRIZE = 6
SECOND_PRIZE = 3


def temple_prize(workers: list[int], seat: int) -> int:
    """Returns a seat's gold from one temple, given all four seats' workers that face it."""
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
    # With two or more seats ahead, either a tie for first cancels second prize, or both are taken.
    return SECOND_PRIZE // level if ahead == 1 else 0


def temple_prizes(workers: list[int]) -> list[int]:
    """Returns every seat's gold from one temple. Callable from Python."""
    four = [*workers, 0, 0][:4]
    return [temple_prize(four, seat) for seat in range(len(workers))]
