"""Time import beside pandas.read_csv and polars.read_csv, both parsing the dates.

    python tests/bench/import/compare.py

Needs numpy, pandas and polars, and the program built by `cmake --build build --target bench_import`.
The files hold a time and four columns of readings at 5 minutes. Each time includes reading the file,
and is the best of several. The peers are told the separator, the decimal mark and the date format;
Wattbench works them out, and also checks the grid and guesses roles. All must agree on the rows, the
last time and a column's sum. Exits with 1 if import is slower than pandas.
"""

import argparse
import math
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
import polars as pl


@dataclass(frozen=True)
class Dialect:
    name: str
    separator: str
    decimal: str
    date_format: str


@dataclass(frozen=True)
class Reading:
    seconds: float
    rows: int
    last_time: int
    total: float


ISO = Dialect("ISO", ",", ".", "%Y-%m-%d %H:%M:%S")
GERMAN = Dialect("German", ";", ",", "%d.%m.%Y %H:%M")
CASES = [(10_000, ISO), (100_000, ISO), (1_000_000, ISO), (5_000_000, ISO), (10_000, GERMAN), (1_000_000, GERMAN)]


def write_sample(path: Path, rows: int, dialect: Dialect) -> None:
    random = np.random.default_rng(1)
    steps = np.arange(rows)
    day = np.sin(2 * np.pi * (steps / 288 - 0.4))
    frame = pl.DataFrame(
        {
            "time": (np.datetime64("1990-01-01", "ms") + steps * np.timedelta64(5, "m")),
            "electricity_kW": (15000 + 3000 * day + random.normal(0, 200, rows)).round(2),
            "cooling_tons": (4000 + 1500 * day + random.normal(0, 100, rows)).round(2),
            "temperature_C": (20 + 8 * day + random.normal(0, 0.5, rows)).round(1),
            "humidity_pct": (50 - 20 * day + random.normal(0, 2, rows)).round(1),
        }
    )
    frame.write_csv(
        path, separator=dialect.separator, decimal_comma=dialect.decimal == ",", datetime_format=dialect.date_format
    )


def read_pandas(path: Path, dialect: Dialect) -> Reading:
    start = time.perf_counter()
    frame = pd.read_csv(
        path, sep=dialect.separator, decimal=dialect.decimal, parse_dates=["time"], date_format=dialect.date_format
    )
    seconds = time.perf_counter() - start
    return Reading(seconds, len(frame), int(frame["time"].iloc[-1].timestamp()), frame["electricity_kW"].sum())


def read_polars(path: Path, dialect: Dialect) -> Reading:
    start = time.perf_counter()
    frame = pl.read_csv(path, separator=dialect.separator, decimal_comma=dialect.decimal == ",").with_columns(
        pl.col("time").str.to_datetime(dialect.date_format, cache=False)
    )
    seconds = time.perf_counter() - start
    return Reading(seconds, len(frame), frame["time"].dt.epoch("s")[-1], float(frame["electricity_kW"].sum()))


def read_wattbench(program: Path, path: Path, repeats: int) -> Reading:
    output = subprocess.run([program, path, str(repeats)], check=True, capture_output=True, text=True).stdout
    seconds, rows, last_time, total = output.split()
    return Reading(float(seconds), int(rows), int(last_time), float(total))


def best_of(read: Callable[[], Reading], repeats: int) -> Reading:
    return min((read() for _ in range(repeats)), key=lambda reading: reading.seconds)


def compare(program: Path, path: Path, rows: int, dialect: Dialect) -> list[float]:
    """The best seconds of Wattbench, pandas and Polars, which take turns."""
    repeats = max(1, 100_000 // rows)
    best = [math.inf] * 3
    for _ in range(3):
        readings = [
            read_wattbench(program, path, repeats),
            best_of(partial(read_pandas, path, dialect), repeats),
            best_of(partial(read_polars, path, dialect), repeats),
        ]
        for reading in readings:
            assert (reading.rows, reading.last_time) == (rows, readings[1].last_time), readings
            assert math.isclose(reading.total, readings[1].total, rel_tol=1e-9), readings
        best = [min(seconds, reading.seconds) for seconds, reading in zip(best, readings, strict=True)]
    return best


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--program", type=Path, default=Path(__file__).parents[3] / "build/tests/bench_import")
    program: Path = parser.parse_args().program
    print(f"pandas {pd.__version__}, Polars {pl.__version__}; milliseconds, and how many times as fast Wattbench is")
    print(f"{'Rows':>10} {'File':<7} {'Wattbench':>10} {'pandas':>9} {'':>6} {'Polars':>9}")
    slower = False
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sample.csv"
        for rows, dialect in CASES:
            write_sample(path, rows, dialect)
            ours, pandas, polars = (1000 * seconds for seconds in compare(program, path, rows, dialect))
            print(
                f"{rows:>10,} {dialect.name:<7} {ours:>10.1f} {pandas:>9.1f} {pandas / ours:>5.1f}x"
                f" {polars:>9.1f} {polars / ours:>5.1f}x",
                flush=True,
            )
            slower = slower or ours > pandas
    return int(slower)


if __name__ == "__main__":
    sys.exit(main())
