"""Time the random forest beside scikit-learn's, and compare their out-of-bag errors.

    python tests/bench/annual/compare.py

Needs numpy and scikit-learn, and the program built by `cmake --build build --target bench_forest`.
Wattbench's time includes its permutation importance; scikit-learn's is the fit and its out-of-bag
predictions alone, on one core or all, whichever is quicker. Errors are means over the seeds.
Exits with 1 if an error differs by more than 5%.
"""

import argparse
import subprocess
import sys
import tempfile
import time
import warnings
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestRegressor  # type: ignore[import-untyped]

Values = NDArray[np.float64]


@dataclass(frozen=True)
class Case:
    rows: int
    columns: int
    trees: int
    leaf_rows: int
    runs: int


def friedman(case: Case) -> tuple[Values, Values]:
    random = np.random.default_rng(1)
    x = random.random((case.rows, case.columns))
    signal = 10 * np.sin(np.pi * x[:, 0] * x[:, 1]) + 20 * (x[:, 2] - 0.5) ** 2 + 10 * x[:, 3] + 5 * x[:, 4]
    return x, signal + random.normal(size=case.rows)


def ours(program: Path, case: Case, inputs: Values, target: Values) -> tuple[float, float]:
    with tempfile.NamedTemporaryFile() as file:
        np.vstack([inputs.T, target]).tofile(file.name)
        sizes = (case.columns, case.trees, case.leaf_rows, case.runs)
        seconds, error = subprocess.check_output([program, file.name, *map(str, sizes)], text=True).split()
    return float(seconds), float(error)


def peer(case: Case, inputs: Values, target: Values) -> tuple[float, float]:
    seconds: list[float] = []
    errors: list[float] = []
    for run in range(case.runs):
        forest = RandomForestRegressor(
            case.trees,
            max_features=1 / 3,
            min_samples_leaf=case.leaf_rows,
            oob_score=True,
            n_jobs=1 if run % 2 else -1,
            random_state=run,
        )
        start = time.perf_counter()
        forest.fit(inputs, target)
        seconds.append(time.perf_counter() - start)
        errors.append(float(np.mean((forest.oob_prediction_ - target) ** 2)))
    return min(seconds), float(np.mean(errors))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path(__file__).parents[3] / "build/tests/bench_forest")
    program: Path = parser.parse_args().program
    warnings.filterwarnings("ignore", "Some inputs do not have OOB scores")
    print(f"{'Forest':<34}{'Ours, ms':>10}{'Peer, ms':>10}{'Ratio':>8}{'Our MSE':>10}{'Peer MSE':>10}")
    agree = True
    for case in (Case(40, 33, 500, 1, 8), Case(2000, 12, 100, 1, 4), Case(100_000, 12, 32, 1, 1)):
        inputs, target = friedman(case)
        our_seconds, our_error = ours(program, case, inputs, target)
        peer_seconds, peer_error = peer(case, inputs, target)
        name = f"{case.rows:,} x {case.columns}, {case.trees} trees"
        print(
            f"{name:<34}{our_seconds * 1e3:>10.1f}{peer_seconds * 1e3:>10.1f}{peer_seconds / our_seconds:>7.1f}x"
            f"{our_error:>10.3f}{peer_error:>10.3f}",
            flush=True,
        )
        agree = agree and abs(our_error / peer_error - 1) <= 0.05
    return 0 if agree else 1


if __name__ == "__main__":
    sys.exit(main())
