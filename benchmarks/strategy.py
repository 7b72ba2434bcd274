"""Measures the claims of the course in tactics and of the strategy guide, in games of `expert`.

`python -m benchmarks.strategy [NAME ...] [--games N] [--iterations N]`. A name is a game, a
lesson's id, or one of the guide's: seats or gifts.
"""

import argparse
from collections import defaultdict
from collections.abc import Collection, Iterator

import jungletable as jt
from benchmarks.matches import SEED
from jungletable.arena.statistics import Mean
from jungletable.core.kernel import Kernel
from training.puzzles.games import SelfPlay
from training.tactics import RULES

_PLAYERS = {"cacao": 2, "papua": 4}
_TABLES = (("cacao", 2), ("cacao", 3), ("cacao", 4), ("papua", 4))


def share(end: jt.State, seats: Collection[int]) -> float:
    assert end.winners
    return 100 * sum(seat in seats for seat in end.winners) / len(end.winners)


def margin(end: jt.State, seat: int = 0) -> int:
    return end.scores[seat] - end.scores[1 - seat]


def shown(mean: Mean) -> str:
    return f"{mean.value:.1f} ± {mean.error:.1f}"


def lesson(game: str, name: str, games: int, iterations: int) -> str:
    """Half of the seats follow the advice wherever it applies, and the others go against it.

    Each deal is played twice, with the sides swapped.
    """
    play = SelfPlay(jt.new_game(game, _PLAYERS[game]), iterations)
    wins, lead, cases, side = Mean(), Mean(), 0, 0

    def limit(kernel: Kernel) -> list[int] | None:
        nonlocal cases
        advised, against = RULES[game][name](kernel)
        if not (advised and against):
            return None
        cases += 1
        return advised if kernel.actor % 2 == side else against

    for number in range(games // 2):
        side, earlier = 0, cases
        ends = [(0, play.end(SEED + number, limit))]
        side = 1  # if the advice never applied, the game would only be played again
        ends.append((1, play.end(SEED + number, limit) if cases > earlier else ends[0][1]))
        wins.add(sum(share(end, (seat, seat + 2)) for seat, end in ends) / 2)
        lead.add(sum(margin(end, seat) for seat, end in ends) / 2)
    points = f", margin {shown(lead)}" if game == "cacao" else ""
    return f"{game} {name}: wins {shown(wins)}{points}, {cases / games:.1f} cases a game"


def seats(games: int, iterations: int) -> Iterator[str]:
    for game, players in _TABLES:
        play, wins = SelfPlay(jt.new_game(game, players), iterations), defaultdict[int, Mean](Mean)
        points = defaultdict[int, Mean](Mean)
        for number in range(games):
            end = play.start.copy()
            if game == "papua":  # seat 0 wins the opening roll
                for die in (6, 1, 1, 1):
                    end.play(f"roll {die}")
            end = play.end(SEED + number, start=end)
            for seat in range(players):
                wins[seat].add(share(end, [seat]))
                points[seat].add(end.scores[seat] - sum(end.scores) / players)
        yield f"{game} {players}, wins by turn order: {', '.join(map(shown, wins.values()))}"
        if game == "cacao":
            yield f"  points above the table's mean: {', '.join(map(shown, points.values()))}"


def gifts(games: int, iterations: int) -> Iterator[str]:
    """Measures what an extra water step, sun or cacao in mid-game adds to the final margin."""
    play, gains = SelfPlay(jt.new_game("cacao", 2), iterations), defaultdict[str, Mean](Mean)
    for number in range(games):
        positions = (state.position() for state in play.choices(play.start.copy(), SEED + number))
        middle = next(one for one in positions if len(one["workers"]) == 10 and "phase" not in one)
        plain = margin(play.end(number, start=jt.load_position(middle)))
        own, rival = middle["seats"]
        for name, most in (("water", 8), ("sun", 3), ("cacao", 5)):
            if own[name] < most:
                richer = jt.load_position(middle | {"seats": [own | {name: own[name] + 1}, rival]})
                gains[name].add(margin(play.end(number, start=richer)) - plain)
    yield "before turn 6, one more: " + ", ".join(f"{n} {shown(m)}" for n, m in gains.items())


def main() -> None:
    guide = {"seats": seats, "gifts": gifts}
    known = [*RULES, *(name for rules in RULES.values() for name in rules), *guide]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strategy", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--iterations", type=int, default=300)
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(known):
        parser.error(f"unknown: {', '.join(unknown)}. Choose from: {', '.join(known)}")
    names = asked.names or known
    for game, rules in RULES.items():
        for name in rules:
            if game in names or name in names:
                print(lesson(game, name, asked.games, asked.iterations), flush=True)
    for name in filter(names.__contains__, guide):
        for line in guide[name](asked.games, asked.iterations):
            print(line, flush=True)


if __name__ == "__main__":
    main()
