"""The limit on the length of a game in an environment."""

MAX_STEPS = 10_000  # players' moves in one game; a game on a custom board might never end
CUT_SHORT = 128  # replaces the winners' bit set when a game is truncated
