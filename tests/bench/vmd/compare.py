"""Time VMD, Spearman and the ACF beside sktime's vmdpy, pandas and statsmodels.

    python tests/bench/vmd/compare.py

Needs numpy, pandas, statsmodels and sktime, and the program built by
`cmake --build build --target bench_vmd`. Both sides get the same simulated load, VMD runs the
same number of iterations on both, and the answers must agree. Each time is the best of several.
Exits with 1 if VMD is less than 100 times as fast as vmdpy.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd  # type: ignore[import-untyped]
from numpy.typing import NDArray
from sktime.libs.vmdpy import VMD  # type: ignore[import-untyped]
from statsmodels.tsa.stattools import acf  # type: ignore[import-untyped]

Values = NDArray[np.float64]
YEAR = 8760
WINDOW = 168


@dataclass(frozen=True)
class Timing:
    seconds: float
    check: float
    mebibytes: float = 0.0


def simulated_load(rows: int, seed: int = 1) -> Values:
    hours = np.arange(rows)
    random = np.random.default_rng(seed)
    cycles = sum(size * np.sin(2 * np.pi * hours / period) for size, period in [(20, YEAR), (6, 168), (12, 24), (4, 12)])
    return np.asarray(100 + cycles + random.normal(0, 3, rows))


def time_ours(program: Path, values: Values, job: str, size: int) -> Timing:
    with tempfile.NamedTemporaryFile() as file:
        values.tofile(file.name)
        output = subprocess.check_output([program, file.name, job, str(size)], text=True)
    return Timing(*map(float, output.split()))


def time_peer(job: Callable[[], float]) -> Timing:
    timings: list[Timing] = []
    while len(timings) < 2 or sum(timing.seconds for timing in timings) < 0.5:
        start = time.perf_counter()
        check = job()
        timings.append(Timing(time.perf_counter() - start, check))
    return min(timings, key=lambda timing: timing.seconds)


def vmdpy_centres(values: Values, tolerance: float) -> Values:
    """One row per iteration that ran: the centres before it."""
    return np.asarray(VMD(values, 633, 0, 5, False, 1, tolerance)[2])


def report(name: str, ours: Timing, peer: Timing, answer: float) -> float:
    if abs(answer - peer.check) > 1e-6:
        sys.exit(f"{name}: Wattbench gives {answer}, the peer {peer.check}")
    ratio = peer.seconds / ours.seconds
    print(f"{name:<52}{ours.seconds * 1e3:>12.3f}{peer.seconds * 1e3:>12.2f}{ratio:>9.1f}x", flush=True)
    return ratio


def compare_series(program: Path, rows: int) -> float:
    values = simulated_load(rows)
    runs: list[Values] = []

    def peer_job() -> float:
        runs.append(vmdpy_centres(values, 1e-3))
        return float(np.sort(runs[-1][-1])[1])

    peer = time_peer(peer_job)
    iterations = len(runs[0])
    # vmdpy returns the state before its last iteration.
    answer = time_ours(program, values, "vmd", iterations - 1).check
    ours = time_ours(program, values, "vmd", iterations)
    return report(f"VMD, {rows:,} points, {iterations} iterations, one thread", ours, peer, answer)


def compare_windows(program: Path) -> float:
    """vmdpy runs on every 200th window, and its time is scaled to all of them."""
    values = simulated_load(YEAR + WINDOW - 1)
    windows = [values[first : first + WINDOW] for first in range(0, YEAR, 200)]
    runs = [vmdpy_centres(window, 1e-3) for window in windows]
    iterations = round(sum(map(len, runs)) / len(runs))
    sample = time_peer(lambda: [float(np.sort(vmdpy_centres(window, 1e-3)[-1])[1]) for window in windows][0])
    peer = Timing(sample.seconds * YEAR * iterations / sum(map(len, runs)), sample.check)
    answer = time_ours(program, windows[0], "windows", len(runs[0]) - 1).check
    ours = time_ours(program, values, "windows", iterations)
    return report(f"VMD, {YEAR:,} windows of {WINDOW}, {iterations} iterations", ours, peer, answer)


def pandas_spearman(frame: pd.DataFrame) -> float:
    return float(frame.corr(method="spearman").iloc[0, 1])


def statsmodels_acf(values: Values) -> float:
    return float(acf(values, nlags=48, fft=True)[-1])


def compare_statistics(program: Path, rows: int) -> None:
    columns = np.array([simulated_load(rows, seed).round(2) for seed in range(10)])
    gappy = np.where(np.random.default_rng(0).random(columns.shape) < 0.01, np.nan, columns)
    for name, values in [("complete", columns), ("1% missing", gappy)]:
        ours = time_ours(program, values, "spearman", 10)
        peer = time_peer(partial(pandas_spearman, pd.DataFrame(values.T)))
        report(f"Spearman, 10 x {rows:,}, {name}", ours, peer, ours.check)
    ours = time_ours(program, columns[0], "acf", 48)
    report(f"ACF, {rows:,} points, 48 lags", ours, time_peer(partial(statsmodels_acf, columns[0])), ours.check)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path(__file__).parents[3] / "build/tests/bench_vmd")
    program: Path = parser.parse_args().program
    print(f"{'Job':<52}{'Ours, ms':>12}{'Peer, ms':>12}{'Ratio':>10}")
    ratios = [compare_series(program, rows) for rows in (1000, YEAR, 50_000)] + [compare_windows(program)]
    for rows in (YEAR, 350_400):
        compare_statistics(program, rows)
    for rows in (250_000, 1_000_000):
        alone = time_ours(program, simulated_load(rows), "vmd", 100)
        print(f"VMD, {rows:,} points, 100 iterations: {alone.seconds:.2f} s, {alone.mebibytes:.0f} MiB at the peak")
    return 0 if min(ratios) >= 100 else 1


if __name__ == "__main__":
    sys.exit(main())
