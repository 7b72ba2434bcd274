"""Measures how far `expert` overruns its time limit, and the memory of a long search."""

import random
import resource
import time

import jungletable as jt


def overruns(game: str, seconds: float, moves: int) -> list[float]:
    rng, bot = random.Random(1), jt.new_bot("expert", 1, seconds=seconds)
    state, found = jt.new_game(game), list[float]()
    while len(found) < moves:
        if state.to_move is None:
            state = jt.new_game(game)
        elif state.to_move == jt.CHANCE:
            state.play_chance(rng)
        else:
            view, started = state.view(state.to_move), time.perf_counter()
            state.play(bot.choose(view))
            if (taken := time.perf_counter() - started) > seconds / 2:
                found.append(taken - seconds)
    return found


def main() -> None:
    for game in ("cacao", "papua"):
        for seconds, moves in ((0.02, 300), (0.2, 20), (10, 1)):
            worst = 1000 * max(0, *overruns(game, seconds, moves))
            print(f"{game}, {moves} searches of {seconds} s: at most {worst:.1f} ms over")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"the whole process's peak memory: {peak:.0f} MB")


if __name__ == "__main__":
    main()
