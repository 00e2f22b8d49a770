"""VMD beside sktime's vmdpy, which has one thread. The centre frequencies must agree."""

from collections.abc import Iterator

import numpy as np
from scipy.signal import hilbert  # type: ignore[import-untyped]
from scipy.stats import entropy  # type: ignore[import-untyped]
from sktime.libs.vmdpy import VMD  # type: ignore[import-untyped]

from .timing import YEAR, Comparison, Values, fastest, require_agreement, run_on, simulated_load

WINDOW = 168
EVALUATIONS = 600


def centres_by_iteration(values: Values) -> Values:
    """One row per iteration that ran: the centres before it."""
    return np.asarray(VMD(values, 633, 0, 5, False, 1, 1e-3)[2])


def require_same_centres(values: Values, centres: Values) -> None:
    # vmdpy returns the state before its last iteration.
    answer = run_on(values, "bench_vmd", "vmd", len(centres) - 1)["check"]
    require_agreement("VMD", answer, float(np.sort(centres[-1])[1]), 1e-5)


def one_series(rows: int, seed: int) -> Comparison:
    values = simulated_load(rows, seed)
    theirs, centres = fastest(lambda: centres_by_iteration(values))
    require_same_centres(values, centres)
    ours = run_on(values, "bench_vmd", "vmd", len(centres))["seconds"]
    return Comparison("One VMD", f"{rows:,} points, {len(centres)} iterations", "vmdpy", ours, theirs, 150)


def trailing_windows(years: int, seed: int) -> Comparison:
    """vmdpy runs on 44 of the windows, and its time is scaled to all of them."""
    count = 3 * YEAR * years
    values = simulated_load(count + WINDOW - 1, seed)
    windows = [values[first : first + WINDOW] for first in range(0, count, 600 * years)]
    sample, runs = fastest(lambda: [centres_by_iteration(window) for window in windows])
    require_same_centres(windows[0], runs[0])
    total = sum(map(len, runs))
    iterations = round(total / len(runs))
    ours = run_on(values, "bench_vmd", "windows", iterations)["seconds"]
    size = f"{count:,} windows of {WINDOW}"
    return Comparison("Trailing-window VMD", size, "vmdpy", ours, sample * count * iterations / total, 500)


def swarm(rows: int, seed: int) -> Comparison:
    """Ours is a whole search. vmdpy judges one candidate for each K, and its time is scaled to 600."""
    values = simulated_load(rows, seed)
    candidates = list(zip(range(2, 11), np.random.default_rng(seed).permutation(np.geomspace(100, 3000, 9))))

    def fitness(modes: int, alpha: float) -> float:
        return float(entropy(np.abs(hilbert(VMD(values, alpha, 0, modes, False, 1, 1e-7)[0])), axis=1).min())

    sample, _ = fastest(lambda: [fitness(*candidate) for candidate in candidates], runs=1)
    ours = run_on(values, "bench_vmd", "swarm", EVALUATIONS)["seconds"]
    size = f"{rows:,} points, {EVALUATIONS} evaluations"
    return Comparison("Swarm tuning", size, "vmdpy", ours, sample * EVALUATIONS / len(candidates), 300)


def compare(seed: int) -> Iterator[Comparison]:
    yield from (one_series(rows, seed) for rows in (1000, YEAR, 35_136, 50_000))
    yield from (trailing_windows(years, seed) for years in (1, 10))
    yield from (swarm(rows, seed) for rows in (1000, YEAR))
