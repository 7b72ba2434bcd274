"""Private: a table as its list of entries, what may be done at it, and what each seat is sent.

Nothing here knows HTTP, SQL or the time of day. The caller passes the clock and the dice in.
"""
