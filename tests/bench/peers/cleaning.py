"""Cleaning beside the usual pandas recipe, both on one core.

The recipe does less than Wattbench: a rolling median and deviation for spikes, run lengths for stuck meters,
and a spline for short gaps.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd  # type: ignore[import-untyped]

from .timing import Comparison, Values, fastest, run_on, simulated_load

DAY = 86400


def faulty_load(days: int, step: int, seed: int) -> Values:
    day = DAY // step
    values = simulated_load(days * day, seed, 3600 // step)
    random = np.random.default_rng(seed)
    for start in range(20 * day, values.size - 30 * day, 90 * day):
        values[start : start + day] = values[start]
        values[start + 9 * day : start + 30 * day] *= 0.5
    values[random.integers(values.size, size=days // 4)] *= 20
    values[random.integers(values.size, size=days // 4)] = np.nan
    return values


def clean_with_pandas(values: Values, step: int) -> Values:
    series = pd.Series(values)
    window = {"window": DAY // step + 1, "center": True, "min_periods": 3}
    distance = (series - series.rolling(**window).median()).abs()
    spike = distance > 9 * distance.rolling(**window).median()
    stuck = series.groupby(series.ne(series.shift()).cumsum()).transform("size") >= 6
    kept = series.mask(spike | stuck)
    return np.asarray(kept.interpolate("cubicspline", limit=6 * 3600 // step, limit_area="inside"))


def compare(seed: int) -> Iterator[Comparison]:
    for size, days, step in [("A year of hours", 365, 3600), ("Ten years of quarter hours", 3650, 900)]:
        values = faulty_load(days, step, seed)
        theirs, _ = fastest(partial(clean_with_pandas, values, step))
        yield Comparison("Cleaning", size, "pandas, SciPy", run_on(values, "bench_cleaning", step)["seconds"], theirs)
