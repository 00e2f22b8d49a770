"""Keeps translations/*.ts in step with the sources: `update` rewrites them, `check` fails unless they are complete."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = "/usr/lib/qt6/bin/lupdate"
# Message has a tr of its own, which looks in this very context.
EXPECTED_COMPLAINT = "Class 'wb::Message' lacks Q_OBJECT macro"
# Arguments, and the patterns of file filters.
KEPT_AS_IS = re.compile(r"%\d|\*\.\w+")


def update(catalogue: Path, *options: str) -> list[str]:
    """Returns lupdate's complaints. Each means a text that the program will look for in another context."""
    command = [LUPDATE, "-silent", "-locations", "none", "-I", ".", *options, "app", "core", "ui"]
    done = subprocess.run([*command, "-ts", catalogue], cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(done.stderr)
    return [line for line in done.stderr.splitlines() if line and EXPECTED_COMPLAINT not in line]


def faults(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            source, text = message.findtext("source", ""), message.findtext("translation", "")
            place = f"{catalogue.name}, {context.findtext('name')}: {source!r}"
            if not text or message.find("translation[@type='unfinished']") is not None:
                yield f"{place} is not translated"
            elif message.find("translation[@type]") is not None:
                yield f"{place} is no longer in the sources"
            elif set(KEPT_AS_IS.findall(source)) != set(KEPT_AS_IS.findall(text)):
                yield f"{place} has other placeholders than its translation"


def main(action: str) -> int:
    found = []
    with tempfile.TemporaryDirectory() as scratch:
        for catalogue in sorted((ROOT / "translations").glob("*.ts")):
            if action == "update":
                found += [*update(catalogue, "-no-obsolete"), *faults(catalogue)]
            else:
                copy = Path(shutil.copy(catalogue, scratch))
                found += [*update(copy), *faults(copy)]
    print("\n".join([*found, "See docs/languages.md."]) if found else "The translations are complete.")
    return bool(found)


if __name__ == "__main__":
    if sys.argv[1:] not in (["update"], ["check"]):
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1]))
