"""Speed and size, each beside its baseline. `make bench` runs them all."""

import statistics
from collections.abc import Iterable

# What was measured, its baseline, our figure and the target.
Row = tuple[str, str, str, str]


def percentile(times: Iterable[float], rank: int) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[rank - 1]
