"""Refusals that have an HTTP status of their own. Any other refusal is 422."""

from jungletable.support.errors import Refusal


class Denial(Refusal):
    status = 400


class Unauthorised(Denial):
    status = 401


class Forbidden(Denial):
    status = 403


class NotFound(Denial):
    status = 404


class TooSlow(Denial):
    status = 408


class Conflict(Denial):
    status = 409


class Damaged(Denial):
    status = 500


class Unavailable(Denial):
    status = 503


class TooLarge(Denial):
    status = 413


class TooMany(Denial):
    status = 429
