"""Private: the page's calls, each written once. The server and the app's worker both mount `CALLS`.

A call is a function whose first parameter is the `BackEnd`. Its other parameters come from its path
or else from its JSON body, and its annotations are all that the server needs to check and describe
it. The worker trusts the page, and has no pydantic.
"""

from jungletable.calls import history, links, play, real, requests, seats, study, teaching

# The busiest first, since a request is matched against each in turn.
CALLS = [
    call
    for part in (play, seats, requests, real, study, teaching, history, links)
    for call in part.calls
]
