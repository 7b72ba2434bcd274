"""When an environment gives up on a game."""

MAX_STEPS = 10_000  # of players in one game; on some boards of one's own it might never end
CUT_SHORT = 128  # stands for the winners of such a game
