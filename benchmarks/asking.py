"""An answer against the check of one sentence, on warm ten-report stories and one core.

python benchmarks/asking.py --data FOLDER
"""

import argparse
import json
import os
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import hitherto

STORIES, REPORTS = 3, 10


def seconds(work: Callable[[str], object], text: str) -> float:
    start = time.process_time()
    work(text)
    return time.process_time() - start


def main() -> int:
    parser = argparse.ArgumentParser(description="Time a question against a check.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds stories/dev")
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    asking, checking, labelled = [], [], []
    for path in (parser.parse_args().data / "stories" / "dev").glob("*.jsonl"):
        labels = json.loads(path.with_suffix(".json").read_text("utf-8"))
        if "questions" in labels and "drafts" in labels:
            labelled.append(([*map(json.loads, path.read_text("utf-8").splitlines())][:REPORTS], labels))
    for reports, labels in sorted(labelled, key=lambda each: (-len(each[0]), each[0][0]["text"]))[:STORIES]:
        story = hitherto.read(reports, workers=1)
        story.ask("What did the mayor say?")
        story.check("The mayor said nothing.")
        asking += [seconds(story.ask, each["ask"]) for each in labels["questions"]]
        checking += [seconds(story.check, each["text"]) for each in labels["drafts"]]
    ask, check = statistics.fmean(asking), statistics.fmean(checking)
    print(f"an answer {ask:.2f} s, a check {check:.2f} s: {ask / check:.2f} times as long (at most 1)")
    return int(ask > check)


if __name__ == "__main__":
    sys.exit(main())
