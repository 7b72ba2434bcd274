"""Private: helpers that know no game: errors, messages, typed text, JSON fields, files and SVG."""
