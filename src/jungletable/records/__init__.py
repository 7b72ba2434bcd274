"""Private: the record file."""
