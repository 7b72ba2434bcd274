"""The arithmetic of a network, on slices of one list, `work`. `c_vectors.pxd` repeats it in C."""

from operator import mul
from typing import cast

from jungletable.bots.nn.widths import ROW, SUMMARY


def add_rows(
    work: list[float],
    out: int,
    start: int,
    weights: list[float],
    table: int,
    stride: int,
    rows: list[int],
    first: int,
    stop: int,
) -> None:
    """Writes the sum of the 64 values at `start` and of 64 columns of some rows of a table."""
    starts = [table + row * stride for row in rows[first:stop]]
    addends = [work[start : start + ROW], *(weights[at : at + ROW] for at in starts)]
    work[out : out + ROW] = map(sum, zip(*addends, strict=True))


def pool(work: list[float], out: int, start: int) -> None:
    """Adds the positive ones of 64 values to 64 sums, and to the 64 maxima that follow those."""
    for index, value in enumerate(work[start : start + ROW], out):
        if value > 0:
            work[index] += value
            work[index + ROW] = max(work[index + ROW], value)


def dense(
    work: list[float], out: int, start: int, size: int, weights: list[float], layer: int
) -> None:
    """Writes a layer's 32 outputs, for rectified inputs. Its last row is the bias."""
    levels = [*(max(level, 0.0) for level in work[start : start + size]), 1.0]
    for unit in range(SUMMARY):
        work[out + unit] = sum(
            map(mul, levels, weights[layer + unit : layer + size * SUMMARY + SUMMARY : SUMMARY])
        )


def dots(
    work: list[float], out: int, start: int, count: int, weights: list[float], layer: int
) -> None:
    """Writes the dot products of 64 rectified values with each of `count` rows."""
    levels = [max(level, 0.0) for level in work[start : start + ROW]]
    for row in range(count):
        work[out + row] = sum(
            map(mul, levels, weights[layer + row * ROW : layer + row * ROW + ROW])
        )


def as_floats(buffer: bytearray) -> list[float]:
    """Returns a pointer into the buffer, which the caller must keep alive."""
    return cast(list[float], memoryview(buffer).cast("f"))


def as_ints(buffer: bytearray) -> list[int]:
    return cast(list[int], memoryview(buffer).cast("i"))
