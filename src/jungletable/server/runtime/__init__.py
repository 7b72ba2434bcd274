"""What a running server holds in memory: live tables, bots, rate limits and metrics."""
