"""TrAdaBoost.R2 on the simulated oven, beside the same algorithm in NumPy. The savings must agree within 10%."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .timing import Comparison, Values, fastest, require_agreement, run

Array = NDArray[np.float32]

COMMISSIONING_ROWS = 20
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


def saving(rows: Values) -> float:
    source = len(rows) - COMMISSIONING_ROWS
    mean, spread = rows[:source].mean(0), rows[:source].std(0)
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
    even = np.full(source, 1 / source, np.float32)
    baseline = descend(start, inputs[:, :source].copy(), targets[:source], even, FIRST_STEPS)

    weights = np.full(len(targets), 1 / len(targets), np.float32)
    source_beta = 1 + float(np.sqrt(2 * np.log(source) / ROUNDS))
    votes: list[float] = []
    values: list[float] = []
    for number in range(1, ROUNDS + 1):
        network = descend(baseline, inputs, targets, weights, ROUND_STEPS)
        errors = np.abs(predict(network, inputs) - targets)
        errors /= errors.max()
        error = float(np.clip(np.average(errors[source:], weights=weights[source:]), 1e-10, 0.9))
        beta = error / ((1 if error < 0.5 else 2) - error)
        if 2 * number >= ROUNDS:
            votes.append(-np.log(beta))
            values.append(float(predict(network, point)[0]))
        weights[:source] *= source_beta ** -errors[:source]
        weights[source:] *= beta ** -errors[source:]
        weights /= weights.sum()
    return float((predict(baseline, point)[0] - np.average(values, weights=votes)) * spread[-1])


def compare(seed: int) -> Iterator[Comparison]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rows.csv"
        for source, target in [(500, 10), (5000, 2)]:
            ours = run("bench_savings", "time", path, source, seed)
            theirs, result = fastest(partial(saving, np.loadtxt(path, delimiter=",")))
            require_agreement("TrAdaBoost.R2", ours["saving"], result, 0.1)
            size = f"{source + COMMISSIONING_ROWS:,} rows, {ROUNDS} rounds"
            yield Comparison("TrAdaBoost.R2", size, "NumPy", ours["seconds"], theirs, target)
