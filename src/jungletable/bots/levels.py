"""The bots by name."""

from jungletable.bots.simple import Bot, GreedyBot, RandomBot

LADDER = ("easy", "normal", "hard", "expert")
LEVELS = ("random", "greedy", *LADDER)


def new_bot(
    level: str,
    seed: int | None = None,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
) -> Bot:
    return RandomBot(seed) if level == "random" else GreedyBot(seed)
