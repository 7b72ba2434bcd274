"""The name by which stored environments know `chance_streams`."""

from jungletable.core.chance_streams import ChanceStreams as Luck

__all__ = ["Luck"]
