"""The careful reading's speed targets, as ratios from one run on one core, with the models loaded.

python benchmarks/careful.py --data FOLDER [--scale]
"""

import argparse
import os
import sys
from pathlib import Path

from speed import (
    FEW,
    MANY,
    MOST_FOR_TEN_TIMES,
    Cost,
    Reports,
    Row,
    in_a_new_process,
    in_turns,
    longest_story,
    verdict,
    words,
)

import hitherto

LEAST_SPEED, MOST_GB = 0.5, 1
WARM_UP = [{"text": "The union said the pumps failed."}, {"text": "The owner denied that the pumps failed."}]


def careful(reports: Reports, sample: Reports) -> tuple[Cost, float]:
    hitherto.read(WARM_UP)
    ours, theirs = in_turns(lambda progress: hitherto.read(reports, workers=1, progress=progress), sample)
    print(
        f"{len(reports)} reports, {words(reports):,} words: {ours.own_cpu:.1f} CPU s, {ours.peak_gb:.2f} GB"
    )
    return ours, theirs


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the careful reading.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds corpora/")
    parser.add_argument("--scale", action="store_true", help="also read ten times the reports")
    options = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    many = longest_story(options.data / "corpora/t17/dev.jsonl.gz")[:MANY]
    few = many[:: MANY // FEW]
    small, parsing = in_a_new_process(careful, few, few)
    rows = [Row("speed against nlp.pipe", parsing / small.own_cpu, ">=", LEAST_SPEED)]
    if options.scale:
        large, _ = in_a_new_process(careful, many, [])
        growth = 10 * (large.own_cpu / words(many)) / (small.own_cpu / words(few))
        rows.append(Row("ten times the words", growth, "<=", MOST_FOR_TEN_TIMES))
        rows.append(Row(f"GB at the peak, {MANY} reports", large.peak_gb, "<=", MOST_GB))
    return verdict(rows)


if __name__ == "__main__":
    sys.exit(main())
