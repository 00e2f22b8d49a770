"""Import beside pandas.read_csv and polars.read_csv, both parsing the dates.

The files hold a time and four columns of readings at 5 minutes. The peers are told the separator, the decimal
mark and the date format; Wattbench works them out, and also checks the grid and guesses roles. All must agree on
the rows, the last time and a column's sum.
"""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd  # type: ignore[import-untyped]
import polars as pl

from .timing import Comparison, fastest, require_agreement, run


@dataclass(frozen=True)
class Dialect:
    name: str
    separator: str
    decimal: str
    date_format: str


ISO = Dialect("ISO", ",", ".", "%Y-%m-%d %H:%M:%S")
GERMAN = Dialect("German", ";", ",", "%d.%m.%Y %H:%M")


def write_sample(path: Path, rows: int, dialect: Dialect, seed: int) -> None:
    random = np.random.default_rng(seed)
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


def read_pandas(path: Path, dialect: Dialect) -> dict[str, float]:
    frame = pd.read_csv(
        path, sep=dialect.separator, decimal=dialect.decimal, parse_dates=["time"], date_format=dialect.date_format
    )
    return {"rows": len(frame), "last": frame["time"].iloc[-1].timestamp(), "sum": frame["electricity_kW"].sum()}


def read_polars(path: Path, dialect: Dialect) -> dict[str, float]:
    frame = pl.read_csv(path, separator=dialect.separator, decimal_comma=dialect.decimal == ",").with_columns(
        pl.col("time").str.to_datetime(dialect.date_format, cache=False)
    )
    return {"rows": len(frame), "last": frame["time"][-1:].dt.epoch("s")[0], "sum": float(frame["electricity_kW"].sum())}


def compare(seed: int) -> Iterator[Comparison]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sample.csv"
        for rows, dialect in [(10_000, ISO), (1_000_000, ISO), (350_000, GERMAN)]:
            write_sample(path, rows, dialect, seed)
            ours = run("bench_import", path)
            for peer, read in [("pandas", read_pandas), ("Polars", read_polars)]:
                theirs, found = fastest(partial(read, path, dialect))
                for key, value in found.items():
                    require_agreement(f"Import, {key}", ours[key], value, 1e-10)
                yield Comparison("CSV import", f"{rows:,} rows, {dialect.name}", peer, ours["seconds"], theirs)
