"""Measures the figures in the strategy guide, from games between networks with no search."""

from collections import defaultdict
from collections.abc import Callable, Iterator

import jungletable as jt
from benchmarks.matches import SEED
from jungletable.arena.statistics import Mean
from jungletable.bots.registry import ai_of
from jungletable.core.chance_streams import ChanceStreams
from jungletable.core.internals import game_of, kernel_of
from jungletable.games.cacao.rules.codes import PLACING
from jungletable.games.cacao.rules.kernel import CacaoKernel
from jungletable.support.fields import Json

Stop = Callable[[jt.State], bool]


class Player:
    """Plays every seat with the network, for one game and player count."""

    def __init__(self, game: str, players: int) -> None:
        self.start = jt.new_game(game, players)
        self.policy = (
            (ai := ai_of(kernel_of(self.start)))
            .heuristic_agent(kernel_of(self.start), ai.heuristic_weights())
            .policy
        )

    def play(self, start: jt.State, number: int, stop: Stop | None = None) -> jt.State:
        """Plays until the end or `stop`. The same `number` gives the same draws and rolls."""
        state, streams = start.copy(), ChanceStreams(SEED + number)
        kernel = kernel_of(state)
        while state.to_move is not None and not (stop and stop(state)):
            by_chance = state.to_move == jt.CHANCE
            kernel.play(streams.chance_move(kernel) if by_chance else self.policy.pick(kernel))
        return state


def share(end: jt.State, seat: int) -> float:
    assert end.winners
    return 100 * (seat in end.winners) / len(end.winners)


def margin(end: jt.State) -> int:
    return end.scores[0] - end.scores[1]


def shown(mean: Mean) -> str:
    return f"{mean.value:.1f} ± {mean.error:.1f}"


def seats(game: str, players: int, games: int) -> str:
    player, wins = Player(game, players), [Mean() for _ in range(players)]
    for number in range(games):
        first = player.play(player.start, number, lambda state: state.to_move != jt.CHANCE)
        end = player.play(first, games + number)
        for place, mean in enumerate(wins):
            mean.add(share(end, (kernel_of(first).turn + place) % players))
    return f"{game} {players}, wins by turn order: {', '.join(map(shown, wins))}"


def gifts(turn: int, games: int) -> str:
    """Measures what an extra water step, sun or cacao before this turn adds to seat 0's margin."""
    player, gains = Player("cacao", 2), defaultdict[str, Mean](Mean)

    def is_due(state: jt.State) -> bool:
        kernel = kernel_of(state)
        assert isinstance(kernel, CacaoKernel)
        played = 11 - kernel.hand_size[0] - kernel.deck_size[0]
        return kernel.phase == PLACING and kernel.turn == 0 and played == turn - 1

    for number in range(games):
        state = player.play(player.start, number, is_due)
        plain = margin(player.play(state, games + number))
        for name, most in (("water", 8), ("sun", 3), ("cacao", 5)):
            position = state.position()
            position["seats"][0][name] += 1
            if position["seats"][0][name] <= most:
                gains[name].add(
                    margin(player.play(jt.load_position(position), games + number)) - plain
                )
    return f"before turn {turn}, one more: " + ", ".join(
        f"{n} {shown(m)}" for n, m in gains.items()
    )


def temples(players: int, games: int) -> str:
    player, gold = Player("cacao", players), defaultdict[int, Mean](Mean)
    for number in range(games):
        end = player.play(player.start, number)
        for temple in game_of(end).details(kernel_of(end))["temples"].values():
            for workers, prize in zip(temple["workers"], temple["gold"], strict=True):
                gold[min(workers, 3)].add(prize)
    return f"{players} players, a temple's gold for 1, 2, 3+ workers: " + ", ".join(
        f"{gold[workers].value:.2f} ± {gold[workers].error:.2f}" for workers in (1, 2, 3)
    )


def first_moves(games: int) -> Iterator[str]:
    player = Player("cacao", 2)
    dealt = player.start.copy()
    for shape in ("1111", "2101", "3001"):
        dealt.play(f"draw {shape}")
    starts = [player.play(dealt, number, lambda s: s.to_move == 0) for number in range(games)]
    candidates = ["1111 1,0", "0121 1,0", "1012 1,0", "1111 -1,0"]
    candidates += ["1210 -1,0", "1300 -1,0", "0013 1,0"]
    for tile in candidates:
        result = Mean()
        for number, start in enumerate(starts):
            state = start.copy()
            state.play(f"place {tile}")
            result.add(margin(player.play(state, games + number)))
        yield f"first move place {tile}: margin {shown(result)}"


def splits(games: int) -> Iterator[str]:
    """Measures how often moving part of a group is better than moving the whole group."""
    player, chosen = Player("papua", 4), defaultdict[str, Mean](Mean)

    def watch(state: jt.State) -> bool:
        if state.to_move == jt.CHANCE or len(state.legal_moves()) < 2:
            return False
        by_code = player.policy.move_ratings(kernel_of(state))
        ratings = {str(game_of(state).move(code)): rating for code, rating in by_code.items()}
        for first, last in game_of(state).details(kernel_of(state))["groups"]:
            whole = f"move {first}-{last}"
            if whole not in ratings:
                continue
            events = {move: state.events(move) for move in ratings if "-" in move}
            parts = [m for m in events if m != whole and first <= events[m][0]["first"] <= last]
            if parts:
                part = max(parts, key=lambda move: ratings[move])
                for label in _situations(state, events[whole], events[part]):
                    chosen[label].add(100 * (ratings[part] > ratings[whole]))
        return False

    for number in range(games):
        player.play(player.start, number, watch)
    yield from (
        f"split, {label}: {shown(mean)} of {mean.count}" for label, mean in sorted(chosen.items())
    )


def _situations(state: jt.State, whole: list[Json], part: list[Json]) -> Iterator[str]:
    def loses_own(events: list[Json]) -> bool:
        return any(e["type"] in ("hit", "caught") and e["seat"] == state.to_move for e in events)

    yield "all"
    if loses_own(whole) and not loses_own(part):
        yield "only the whole group would cost an islander of yours"
    elif not loses_own(whole) and not loses_own(part):
        own = [sum(m["seat"] == state.to_move for m in e[0]["movers"]) for e in (whole, part)]
        stretch = "up to 15" if whole[0]["last"] <= 15 else "past 15"
        left = "only rivals" if own[0] == own[1] else "one of yours"
        yield f"safe, the part leaves {left}, {stretch}"


def main() -> None:
    for game, players in (("cacao", 2), ("cacao", 3), ("cacao", 4), ("papua", 4)):
        print(seats(game, players, 8000), flush=True)
    for turn in (1, 5, 9):
        print(gifts(turn, 4000), flush=True)
    print(temples(2, 2000), temples(4, 2000), *first_moves(3000), *splits(2000), sep="\n")


if __name__ == "__main__":
    main()
