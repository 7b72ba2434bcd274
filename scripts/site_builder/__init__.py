"""Builds the app that needs no server. `scripts/site FOLDER` runs it."""
