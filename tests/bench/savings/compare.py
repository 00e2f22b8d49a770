"""Times TrAdaBoost.R2 (50 rounds, 500 + 20 rows of the oven) against the same algorithm in NumPy.

Usage: python tests/bench/savings/compare.py [path of bench_savings]
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]

SOURCE_ROWS = 500
ROUNDS = 50
UNITS = 5
FIRST_STEPS = 40000
ROUND_STEPS = 200
REFERENCE = [1.5, 300, 340, 0.8]


def predict(network: list[Array], inputs: Array) -> Array:
    """`inputs` has a row per factor, then a row of ones."""
    result: Array = network[1] @ np.tanh(network[0] @ inputs) + network[2]
    return result


def descend(start: list[Array], inputs: Array, targets: Array, weights: Array, steps: int) -> list[Array]:
    network = [part.copy() for part in start]
    velocities = [np.zeros_like(part) for part in start]
    scaled_weights = 2 * 0.01 * weights
    for _ in range(steps):
        hidden = np.tanh(network[0] @ inputs)
        error = (network[1] @ hidden + network[2] - targets) * scaled_weights
        first = network[1][:, None] * (((1 - hidden * hidden) * error) @ inputs.T)
        for part, velocity, gradient in zip(network, velocities, (first, hidden @ error, error.sum())):
            velocity *= 0.9
            velocity -= gradient
            part += velocity
    return network


def saving(rows: NDArray[np.float64]) -> float:
    mean, spread = rows[:SOURCE_ROWS].mean(0), rows[:SOURCE_ROWS].std(0)
    scaled = ((np.vstack([rows, [*REFERENCE, 0]]) - mean) / spread).T.astype(np.float32)
    targets = scaled[-1, :-1].copy()
    scaled[-1] = 1
    inputs, point = np.ascontiguousarray(scaled[:, :-1]), scaled[:, -1:]
    random = np.random.default_rng(1)
    start = [
        random.uniform(-0.3, 0.3, (UNITS, len(inputs))).astype(np.float32),
        random.uniform(-0.7, 0.7, UNITS).astype(np.float32),
        np.zeros(1, np.float32),
    ]
    even = np.full(SOURCE_ROWS, 1 / SOURCE_ROWS, np.float32)
    baseline = descend(start, inputs[:, :SOURCE_ROWS].copy(), targets[:SOURCE_ROWS], even, FIRST_STEPS)

    weights = np.full(len(targets), 1 / len(targets), np.float32)
    source_beta = 1 + float(np.sqrt(2 * np.log(SOURCE_ROWS) / ROUNDS))
    votes: list[float] = []
    values: list[float] = []
    for number in range(1, ROUNDS + 1):
        network = descend(baseline, inputs, targets, weights, ROUND_STEPS)
        errors = np.abs(predict(network, inputs) - targets)
        errors /= errors.max()
        error = float(np.clip(np.average(errors[SOURCE_ROWS:], weights=weights[SOURCE_ROWS:]), 1e-10, 0.9))
        beta = error / ((1 if error < 0.5 else 2) - error)
        if 2 * number >= ROUNDS:
            votes.append(-np.log(beta))
            values.append(float(predict(network, point)[0]))
        weights[:SOURCE_ROWS] *= source_beta ** -errors[:SOURCE_ROWS]
        weights[SOURCE_ROWS:] *= beta ** -errors[SOURCE_ROWS:]
        weights /= weights.sum()
    return float((predict(baseline, point)[0] - np.average(values, weights=votes)) * spread[-1])


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else str(Path(__file__).parents[3] / "build/tests/bench_savings")
    ours: list[tuple[float, ...]] = []
    theirs: list[tuple[float, ...]] = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rows.csv"
        for _ in range(3):
            ours.append(tuple(map(float, subprocess.check_output([program, "time", path], text=True).split())))
            rows = np.loadtxt(path, delimiter=",")
            started = time.perf_counter()
            result = saving(rows)
            theirs.append((1000 * (time.perf_counter() - started), result))
    print(f"{'':10}{'ms':>9}{'saving':>9}")
    for name, (taken, result) in (("Wattbench", min(ours)), ("NumPy", min(theirs))):
        print(f"{name:10}{taken:9.1f}{result:9.4f}")
    print(f"{min(theirs)[0] / min(ours)[0]:.1f} times as fast; the true saving is 0.0651")


if __name__ == "__main__":
    main()
