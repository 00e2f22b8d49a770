"""Checks that every include points down the layers of docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)


def layers() -> list[str]:
    listed = re.search(r"set\(WB_CORE_LAYERS ([^)]+)\)", (ROOT / "core/CMakeLists.txt").read_text())
    assert listed, "core/CMakeLists.txt lists no layers"
    return [f"core/{name}/" for name in listed[1].split()] + ["ui/", "app/", "tests/"]


def faults(order: list[str]) -> Iterator[str]:
    def rank(path: str) -> int:
        return next((index for index, layer in enumerate(order) if path.startswith(layer)), -1)

    for folder in ("core", "ui", "app"):
        for file in sorted((ROOT / folder).rglob("*")):
            if file.suffix not in (".h", ".cpp"):
                continue
            path = file.relative_to(ROOT).as_posix()
            in_neural = path.startswith("core/neural/")
            for included in INCLUDE.findall(file.read_text(encoding="utf-8")):
                if rank(included) > rank(path):
                    yield f"{path} includes {included}, from a later layer"
                if included.startswith(("torch/", "ATen/", "c10/")) and not in_neural:
                    yield f"{path} includes LibTorch outside core/neural"
                if included.startswith("Q") and in_neural:
                    yield f"{path} includes Qt inside core/neural"


if __name__ == "__main__":
    found = list(faults(layers()))
    print("\n".join(found) or "Includes follow the layers.")
    sys.exit(bool(found))
