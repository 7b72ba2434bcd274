"""Private: players, results and ratings. Nothing here knows HTTP, SQL or the time."""
