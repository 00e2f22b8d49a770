"""Whole commands, from the start of the process to its end, on a usual input and a large one. They have no peer."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd  # type: ignore[import-untyped]

from .timing import BUILD, YEAR, Values, simulated_load

PLANT = "--baseline old.csv --commissioning new.csv"
COMMANDS = (
    "import loads.csv --out out.csv",
    "clean loads.csv --out out.csv",
    "explore loads.csv",
    "correlate loads.csv",
    "vmd loads.csv --column electricity_kW",
    "vmd long.csv",
    "train loads.csv --model ridge --save ridge.model",
    "forecast ridge.model loads.csv --out out.csv",
    "train loads.csv --model lstm --epochs 1",
    "metered loads.csv --energy electricity_kW --baseline-to 2013-09-30 --reporting-from 2013-10-01",
    f"savings {PLANT}",
    f"tune {PLANT}",
    "annual years.csv --target consumption",
)


def measure(command: str, folder: str) -> str:
    """By GNU time, because a child of Python inherits Python's peak memory."""
    timed = ["/usr/bin/time", "-f", "%e %M", str(BUILD / "bin/wattbench-cli"), *command.split()]
    result = subprocess.run(timed, cwd=folder, capture_output=True, text=True)
    if result.returncode != 0:
        raise SystemExit(f"{command}: {result.stderr}")
    seconds, kibibytes = result.stderr.split()[-2:]
    return f"{seconds} | {int(kibibytes) / 1024:,.0f}"


def write_readings(path: Path, minutes: int, **columns: Values) -> None:
    frame = pd.DataFrame(columns).round(2)
    frame.index = pd.date_range("2013-01-01", periods=len(frame), freq=f"{minutes}min", name="time")
    frame.to_csv(path)


def write_inputs(folder: str, scale: int, seed: int) -> None:
    first, second, third, weather = (simulated_load(YEAR * scale, seed + column) for column in range(4))
    loads = {"electricity_kW": first, "heating_kW": second, "cooling_kW": third}
    write_readings(Path(folder, "loads.csv"), 60, **loads, temperature_C=(weather - 60) / 3)
    write_readings(Path(folder, "long.csv"), 5, electricity_kW=simulated_load(100_000 * scale, seed, 12))

    drivers = 4 * scale
    growth = np.exp(np.random.default_rng(seed).normal(0.04, 0.02, (40, drivers)).cumsum(0))
    header = ",".join(("year", "consumption", "gdp", *(f"driver_{number}" for number in range(1, drivers))))
    years = np.column_stack([np.arange(1985, 2025), 100 * growth[:, 0] ** 0.8 * growth[:, 1] ** 0.1, growth])
    np.savetxt(Path(folder, "years.csv"), years, "%.6g", ",", header=header, comments="")

    measure(f"oven {PLANT} --baseline-rows {500 * scale} --commissioning-rows {20 * scale} --seed {seed}", folder)


def report(seed: int) -> None:
    print("\n| Command | Usual, s | MiB | Ten times as large, s | MiB |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as usual, tempfile.TemporaryDirectory() as large:
        write_inputs(usual, 1, seed)
        write_inputs(large, 10, seed)
        for command in COMMANDS:
            print(f"| `{command}` | {measure(command, usual)} | {measure(command, large)} |", flush=True)
