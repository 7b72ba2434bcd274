"""The request that is open at a table, and how the last one ended. `consent.py` makes them."""

from dataclasses import dataclass

from jungletable.tables.entries import Request, RequestChange, RequestResult


@dataclass(frozen=True)
class ClosedRequest:
    request: Request
    result: RequestResult
    refused_by: int | None


@dataclass(frozen=True)
class Requests:
    open: Request | None = None
    last: ClosedRequest | None = None

    def changed(self, change: RequestChange) -> "Requests":
        if self.open and change.outcome:
            closed = ClosedRequest(self.open, change.outcome, change.refused_by)
            return Requests(change.request, closed)
        if change.outcome == "granted":  # at once, so an older refusal is no longer the last word
            return Requests(change.request)
        return Requests(change.request, self.last)

    def refused_hash(self, change: RequestChange) -> str | None:
        """Of the token that will never work, if this change ends a reissue without granting it."""
        is_refused = self.open is not None and change.outcome not in (None, "granted")
        return self.open.token_hash if self.open and is_refused else None
