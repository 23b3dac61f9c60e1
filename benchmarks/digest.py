"""How many of the days in editors' timelines the digest picks, beside the days with most reports.

python benchmarks/digest.py --data FOLDER
"""

import argparse
import gzip
import json
import sys
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

import hitherto

TARGET = 0.56


def date_f1(picked: set[str], reference: set[str]) -> float:
    return 2 * len(picked & reference) / (len(picked) + len(reference))


def busiest(published: list[str], days: int, start: str, end: str) -> set[str]:
    """Of two days with as many reports, the earlier."""
    counts = Counter(sorted(day for day in published if start <= day <= end))
    return {day for day, _ in counts.most_common(days)}


def main() -> int:
    parser = argparse.ArgumentParser(description="Score the digest's days against editors' timelines.")
    parser.add_argument("--data", type=Path, required=True, help="the folder with corpora/t17")
    options = parser.parse_args()
    if not (corpus := options.data / "corpora/t17/dev.jsonl.gz").exists():
        parser.error(f"there is no corpora/t17 in {options.data}")
    stories = defaultdict(list)
    for report in map(json.loads, gzip.decompress(corpus.read_bytes()).splitlines()):
        stories[report["story"]].append(report)
    ours, baseline = [], []
    print(f"{'timeline':10}{'days':>6}{'digest':>9}{'busiest':>9}")
    for name, reports in stories.items():
        story = hitherto.read([{"text": each["text"], "published": each["published"]} for each in reports])
        for timeline in reports[0]["gold"]["timelines"]:
            days, start, end = len(timeline), min(timeline), max(timeline)
            picked = {each["day"] for each in story.digest(days, start=start, end=end)}
            crowded = busiest([each["published"] for each in reports], days, start, end)
            ours.append(date_f1(picked, set(timeline)))
            baseline.append(date_f1(crowded, set(timeline)))
            print(f"{name:10}{days:6}{ours[-1]:9.3f}{baseline[-1]:9.3f}", flush=True)
    print(f"{'mean':16}{mean(ours):9.3f}{mean(baseline):9.3f}")
    return int(mean(ours) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
