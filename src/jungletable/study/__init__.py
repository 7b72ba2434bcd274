"""Private: hints, reviews, lessons, puzzles and the pages of rules."""
