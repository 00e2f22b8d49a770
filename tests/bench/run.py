"""Time Wattbench beside its peers, and print the tables of docs/benchmarks.md. `./dev bench` runs this."""

import argparse
import importlib
import os
import subprocess

from peers.timing import CORES, PROGRAMS, Comparison

WITH_PEERS = ("networks", "vmd", "forest", "transfer", "reading", "cleaning", "correlation")
PARTS = (*WITH_PEERS, "commands", "window")


def line(row: Comparison) -> str:
    ratio = row.theirs / row.ours
    times = " | ".join(f"{float(f'{1e3 * seconds:.3g}'):,.10g}" for seconds in (row.ours, row.theirs))
    verdict = f"{row.target:g}" + (", missed" if ratio < row.target else "")
    return f"| {row.job} | {row.size} | {row.peer} | {times} | {ratio:.{1 if ratio < 20 else 0}f} | {verdict} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("parts", nargs="*", choices=PARTS, help="default: all")
    parser.add_argument("--seed", type=int, default=1, help="of the generated inputs")
    arguments = parser.parse_args()
    parts = arguments.parts or PARTS
    print(f"{CORES} cores, seed {arguments.seed}")
    compared = [part for part in parts if part in WITH_PEERS]
    if compared:
        print("\n| Job | Size | Peer | Ours, ms | Peer, ms | Times as fast | Target |\n" + "|---" * 7 + "|")
    for part in compared:
        for row in importlib.import_module(f"peers.{part}").compare(arguments.seed):
            print(line(row), flush=True)
    if "commands" in parts:
        importlib.import_module("peers.commands").report(arguments.seed)
    if "window" in parts:
        print(flush=True)
        subprocess.run([PROGRAMS / "bench_window"], env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True)


if __name__ == "__main__":
    main()
