"""The careful reading's speed targets, as ratios from one run on one core, with the models loaded.

python benchmarks/careful.py --data FOLDER [--scale]
"""

import argparse
import os
import statistics
import sys
from pathlib import Path

from speed import Cost, Reports, afresh, corpus, cost_of, plain, spacy_alone

import hitherto

REPORTS = 30
LEAST_SPEED, MOST_GB, MOST_FOR_TEN_TIMES = 0.25, 1.5, 11
WARM_UP = [{"text": "The union said the pumps failed."}, {"text": "The owner denied that the pumps failed."}]


def careful(stories: list[Reports]) -> Cost:
    hitherto.read(WARM_UP)
    return cost_of(lambda: [hitherto.read(each, workers=1) for each in stories])


def longest_story(path: Path) -> Reports:
    rows = corpus(path)
    longest = statistics.mode(row["story"] for row in rows)
    return plain(sorted((row for row in rows if row["story"] == longest), key=lambda row: row["published"]))


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the careful reading.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds corpora/")
    parser.add_argument("--scale", action="store_true", help="also read ten times the reports")
    options = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    many = longest_story(options.data / "corpora/t17/dev.jsonl.gz")[: 10 * REPORTS]
    few = many[::10]
    theirs = afresh("nlp.pipe", spacy_alone, few)
    costs = [afresh(f"the careful reading of {len(few)} reports", careful, [few])]
    speed = theirs.cpu / costs[0].cpu
    print(f"{speed:.2f} times the speed of nlp.pipe (at least {LEAST_SPEED})")
    growth = 0.0
    if options.scale:
        costs.append(afresh(f"the careful reading of {len(many)} reports", careful, [many]))
        growth = costs[1].cpu / costs[0].cpu
        print(f"ten times the reports take {growth:.1f} times as long (at most {MOST_FOR_TEN_TIMES})")
    peak = max(each.peak_gb for each in costs)
    print(f"{peak:.2f} GB at the peak (at most {MOST_GB})")
    return int(speed < LEAST_SPEED or peak > MOST_GB or growth > MOST_FOR_TEN_TIMES)


if __name__ == "__main__":
    sys.exit(main())
