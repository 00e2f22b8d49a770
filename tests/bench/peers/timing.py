"""What the comparisons share: timing, calling our programs, and a simulated load."""

import json
import math
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]
BUILD = Path(__file__).parents[3] / "build"
PROGRAMS = BUILD / "tests"
CORES = len(os.sched_getaffinity(0))
YEAR = 8760


@dataclass(frozen=True)
class Comparison:
    job: str
    size: str
    peer: str
    ours: float  # Seconds.
    theirs: float
    target: float = 2


def fastest[Result](action: Callable[[], Result], runs: int = 2, seconds: float = 0.5) -> tuple[float, Result]:
    """The least time of at least `runs` runs, which go on for at least `seconds`, and the last result."""
    times: list[float] = []
    while len(times) < runs or sum(times) < seconds:
        start = time.perf_counter()
        result = action()
        times.append(time.perf_counter() - start)
    return min(times), result


def run(program: str, *arguments: object) -> dict[str, float]:
    """The figures that one of our benchmark programs prints."""
    figures: dict[str, float] = json.loads(subprocess.check_output([PROGRAMS / program, *map(str, arguments)]))
    return figures


def run_on(values: Values, program: str, *arguments: object) -> dict[str, float]:
    """Likewise, with a file of raw doubles as the first argument."""
    with tempfile.NamedTemporaryFile() as file:
        values.tofile(file.name)
        return run(program, file.name, *arguments)


def require_agreement(job: str, ours: float, theirs: float, tolerance: float = 1e-6) -> None:
    if not math.isclose(ours, theirs, rel_tol=tolerance, abs_tol=1e-9):
        raise SystemExit(f"{job}: Wattbench gives {ours}, and the peer {theirs}.")


def simulated_load(rows: int, seed: int, per_hour: int = 1) -> Values:
    hours = np.arange(rows) / per_hour
    random = np.random.default_rng(seed)
    values = 100 + random.normal(0, 3, rows)
    for size, period in [(20, YEAR), (6, 168), (12, 24), (4, 12)]:
        values += size * random.uniform(0.7, 1.3) * np.sin(2 * np.pi * (hours / period + random.random()))
    return values
