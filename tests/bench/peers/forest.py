"""The random forest beside scikit-learn's. Their out-of-bag errors, as means over seeds, must agree within 5%.

Wattbench's time includes its permutation importance; scikit-learn's is the fit and its out-of-bag predictions
alone, on one core or all, whichever is quicker.
"""

import warnings
from collections.abc import Iterator

import numpy as np
from sklearn.ensemble import RandomForestRegressor  # type: ignore[import-untyped]

from .timing import Comparison, fastest, require_agreement, run_on


def on_friedman(rows: int, columns: int, trees: int, runs: int, target: float, seed: int) -> Comparison:
    random = np.random.default_rng(seed)
    x = random.random((rows, columns))
    signal = 10 * np.sin(np.pi * x[:, 0] * x[:, 1]) + 20 * (x[:, 2] - 0.5) ** 2 + 10 * x[:, 3] + 5 * x[:, 4]
    y = signal + random.normal(size=rows)

    def out_of_bag_error(run: int) -> float:
        jobs = 1 if run % 2 else -1
        forest = RandomForestRegressor(trees, max_features=1 / 3, oob_score=True, n_jobs=jobs, random_state=run)
        return float(np.mean((forest.fit(x, y).oob_prediction_ - y) ** 2))

    seconds, errors = zip(*(fastest(lambda: out_of_bag_error(run), 1, 0) for run in range(runs)))
    ours = run_on(np.vstack([x.T, y]), "bench_forest", columns, trees, runs)
    require_agreement("Forest", ours["error"], float(np.mean(errors)), 0.05)
    size = f"{rows:,} x {columns}, {trees} trees"
    return Comparison("Forest with importance", size, "scikit-learn", ours["seconds"], min(seconds), target)


def compare(seed: int) -> Iterator[Comparison]:
    warnings.filterwarnings("ignore", "Some inputs do not have OOB scores")
    yield on_friedman(40, 33, trees=500, runs=8, target=5, seed=seed)
    yield on_friedman(100_000, 12, trees=32, runs=1, target=2, seed=seed)
