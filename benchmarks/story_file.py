"""How long `brief` takes on a stored story, against reading its reports afresh in the same run.

python benchmarks/story_file.py FOLDER --reports 50
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TARGET = 1 / 5


def seconds(*arguments: str | Path) -> float:
    """In a new process, as a user meets it: imports count."""
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "hitherto", *map(str, arguments)], check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> int:
    parser = argparse.ArgumentParser(description="Time a stored story against a fresh read.")
    parser.add_argument("folder", type=Path, help="one story, a report to a file, in time order by name")
    parser.add_argument("--reports", type=int, default=50, help="how many of its files to take")
    options = parser.parse_args()
    files = sorted(path for path in options.folder.rglob("*") if path.is_file())[: options.reports]
    if len(files) < 2:
        parser.error(f"there are fewer than two files in {options.folder}")
    with tempfile.TemporaryDirectory() as folder:
        story = Path(folder, "story.hitherto")
        fresh = seconds("brief", *files)
        building = seconds("add", story, *files[:-1])
        one_more = seconds("add", story, files[-1])
        stored = min(seconds("brief", story) for _ in range(3))
    print(f"{len(files)} reports: brief on the story file takes {stored / fresh:.1%} of a fresh read")
    print(f"adding one report and showing the brief takes {(one_more + stored) / building:.1%} of the build")
    return int(stored / fresh >= TARGET)


if __name__ == "__main__":
    sys.exit(main())
