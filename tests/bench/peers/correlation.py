"""Spearman's matrix beside pandas, and the ACF beside statsmodels. The answers must agree."""

from collections.abc import Iterator

import numpy as np
import pandas as pd  # type: ignore[import-untyped]
from statsmodels.tsa.stattools import acf  # type: ignore[import-untyped]

from .timing import YEAR, Comparison, Values, fastest, require_agreement, run_on, simulated_load


def spearman(columns: Values, size: str) -> Comparison:
    frame = pd.DataFrame(columns.T)
    theirs, matrix = fastest(lambda: frame.corr(method="spearman"))
    ours = run_on(columns, "bench_vmd", "spearman", len(columns))
    require_agreement("Spearman", ours["check"], matrix.iloc[0, 1])
    return Comparison("Spearman matrix", size, "pandas", ours["seconds"], theirs)


def autocorrelation(values: Values) -> Comparison:
    theirs, lagged = fastest(lambda: acf(values, nlags=48, fft=True))
    ours = run_on(values, "bench_vmd", "acf", 48)
    require_agreement("ACF", ours["check"], lagged[-1])
    return Comparison("ACF, 48 lags", f"{len(values):,} points", "statsmodels", ours["seconds"], theirs)


def compare(seed: int) -> Iterator[Comparison]:
    for rows in (YEAR, 40 * YEAR):
        columns = np.array([simulated_load(rows, seed + column).round(2) for column in range(10)])
        yield spearman(columns, f"10 x {rows:,}")
        missing = np.random.default_rng(seed).random(columns.shape) < 0.01
        yield spearman(np.where(missing, np.nan, columns), f"10 x {rows:,}, 1% missing")
        yield autocorrelation(columns[0])
