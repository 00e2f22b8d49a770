"""Time cleaning beside the usual pandas recipe.

    python tests/bench/cleaning/compare.py

Needs numpy, pandas and scipy, and the program built by `cmake --build build --target bench_cleaning`.
Both sides get the same simulated load with faults, on one core. The recipe does less than Wattbench: a
rolling median and deviation for spikes, run lengths for stuck meters, and a spline for short gaps. As of an
origin, it cleans the last 15 days again. Each time is the best of five.
"""

import argparse
import subprocess
import tempfile
import timeit
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd  # type: ignore[import-untyped]
from numpy.typing import NDArray

Values = NDArray[np.float64]
DAY = 86400


def faulty_load(days: int, step: int) -> Values:
    hours = np.arange(days * DAY // step) * step / 3600
    random = np.random.default_rng(1)
    values = 100 + random.normal(0, 2, hours.size)
    for size, period in [(20, 8760), (6, 168), (15, 24)]:
        values += size * np.sin(2 * np.pi * hours / period)
    day = DAY // step
    for start in range(20 * day, values.size - 30 * day, 90 * day):
        values[start : start + day] = values[start]
        values[start + 9 * day : start + 30 * day] *= 0.5
    values[random.integers(values.size, size=days // 4)] *= 20
    values[random.integers(values.size, size=days // 4)] = np.nan
    return np.asarray(values)


def clean_with_pandas(values: Values, step: int) -> Values:
    series = pd.Series(values)
    window = {"window": DAY // step + 1, "center": True, "min_periods": 3}
    distance = (series - series.rolling(**window).median()).abs()
    spike = distance > 9 * distance.rolling(**window).median()
    stuck = series.groupby(series.ne(series.shift()).cumsum()).transform("size") >= 6
    kept = series.mask(spike | stuck)
    return np.asarray(kept.interpolate("cubicspline", limit=6 * 3600 // step, limit_area="inside"))


def best_seconds(values: Values, step: int) -> float:
    return min(timeit.repeat(partial(clean_with_pandas, values, step), number=1, repeat=5))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path("build/tests/bench_cleaning"))
    program = parser.parse_args().program
    print("| Job | Wattbench, ms | pandas, ms | Ratio |\n|---|---|---|---|")
    for name, days, step in [("A year, hourly", 365, 3600), ("Ten years, 15 min", 3650, 900)]:
        values = faulty_load(days, step)
        with tempfile.NamedTemporaryFile() as file:
            values.tofile(file.name)
            whole, window = map(float, subprocess.check_output([program, file.name, str(step)]).split())
        rows = [
            (name, whole, best_seconds(values, step)),
            (f"{name}: 15 days as of one origin", window, best_seconds(values[-15 * DAY // step :], step)),
        ]
        for job, ours, theirs in rows:
            print(f"| {job} | {1e3 * ours:.3g} | {1e3 * theirs:.3g} | {theirs / ours:.1f} |")


if __name__ == "__main__":
    main()
