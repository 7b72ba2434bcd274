"""Private: the server. Its routes are public; see docs/http.md."""
