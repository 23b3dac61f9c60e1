"""The careful reading of ten-report stories against spaCy alone, on one core, with the models loaded.

python benchmarks/careful.py --data FOLDER
"""

import argparse
import json
import os
import sys
from pathlib import Path

from speed import Cost, Reports, afresh, cost_of, spacy_alone

import hitherto

STORIES, REPORTS = 6, 10
MOST_TIMES, MOST_GB = 10, 2
WARM_UP = [{"text": "The union said the pumps failed."}, {"text": "The owner denied that the pumps failed."}]


def careful(stories: list[Reports]) -> Cost:
    hitherto.read(WARM_UP)
    return cost_of(lambda: [hitherto.read(each, workers=1) for each in stories])


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the careful reading.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds stories/dev")
    paths = sorted((parser.parse_args().data / "stories" / "dev").glob("*.jsonl"))
    stories = [[json.loads(line) for line in path.read_text("utf-8").splitlines()] for path in paths]
    stories = [each[:REPORTS] for each in stories if len(each) >= REPORTS]
    stories = stories[:: max(1, len(stories) // STORIES)][:STORIES]
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    theirs = afresh("nlp.pipe", spacy_alone, [report for story in stories for report in story])
    ours = afresh(f"the careful reading of {len(stories)} stories", careful, stories)
    print(f"{ours.cpu / theirs.cpu:.1f} times as long (at most {MOST_TIMES}), in {ours.peak_gb:.2f} GB")
    return int(ours.cpu / theirs.cpu > MOST_TIMES or ours.peak_gb > MOST_GB)


if __name__ == "__main__":
    sys.exit(main())
