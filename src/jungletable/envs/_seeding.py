"""Validates an environment's seed, or picks a random one."""

import secrets

from jungletable.support.fields import Field


def checked_seed(seed: int | None) -> int:
    return secrets.randbits(63) if seed is None else Field(seed, "seed").integer(0, 2**63)
