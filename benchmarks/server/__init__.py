"""The server under load, kills and bad input. Each stays on loopback and ends by itself."""
