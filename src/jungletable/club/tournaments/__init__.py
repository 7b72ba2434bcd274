"""A club's Swiss tournament. Like a table, it is its list of entries."""
