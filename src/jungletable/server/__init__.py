"""Private: the server. Its routes are public; see docs/bot-authors/http.md."""
