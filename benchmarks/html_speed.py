"""How fast web pages are read, against trafilatura in the same run.

pip install trafilatura
python benchmarks/html_speed.py FOLDER
"""

import argparse
import sys
import time
from collections.abc import Callable
from pathlib import Path

import trafilatura

from hitherto.readers.formats import read_raw
from hitherto.readers.raw import Raw


def with_hitherto(page: bytes) -> object:
    return list(read_raw(Raw.of(page, "page")))


def with_trafilatura(page: bytes) -> object:
    return trafilatura.bare_extraction(page, with_metadata=True, include_comments=False)


def seconds(read: Callable[[bytes], object], pages: list[bytes]) -> float:
    start = time.process_time()
    for page in pages:
        read(page)
    return time.process_time() - start


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the reading of web pages against trafilatura.")
    parser.add_argument("folder", type=Path, help="searched for .html files, at any depth")
    parser.add_argument("--rounds", type=int, default=3, help="the best of these is taken")
    options = parser.parse_args()
    pages = [path.read_bytes() for path in sorted(options.folder.rglob("*.html"))]
    if not pages:
        parser.error(f"there is no .html file in {options.folder}")
    rounds = [
        (seconds(with_hitherto, pages), seconds(with_trafilatura, pages)) for _ in range(options.rounds)
    ]
    ours, theirs = map(min, zip(*rounds, strict=True))
    print(
        f"{len(pages)} pages, from bytes to text and metadata: {theirs / ours:.1f} times trafilatura's speed"
    )
    return int(ours > theirs)


if __name__ == "__main__":
    sys.exit(main())
