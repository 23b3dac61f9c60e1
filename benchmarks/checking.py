"""The check's speed targets, as ratios from one run on one core, with the models loaded.

python benchmarks/checking.py --data FOLDER [--articles 3]
"""

import argparse
import os
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from speed import Reports, cost_of, longest_story

import hitherto

REPORTS, WORDS = 10, 750
MOST_TIMES_A_READING, MOST_AFTER_AN_EDIT = 2, 0.15
WARM_UP = "The union said the pumps failed."
EDIT = " Officials said that an inquiry would begin next week."


def articles(data: Path) -> Iterator[tuple[Reports, str]]:
    """Ten reports of a story, and the first 750 words of a later one."""
    story = longest_story(data / "corpora/t17/dev.jsonl.gz")
    for start in range(0, len(story), 3 * REPORTS):
        later = (each["text"].split(" ") for each in story[start + REPORTS : start + 3 * REPORTS])
        if words := next((each for each in later if len(each) >= WORDS), None):
            yield story[start : start + REPORTS], " ".join(words[:WORDS])


def costs(reports: Reports, article: str) -> tuple[float, float, float]:
    """CPU seconds to read the reports, to check the article, and to check it with one more sentence."""
    read: list[hitherto.Story] = []
    first, _, rest = article.partition("\n")
    return (
        cost_of(lambda: read.append(hitherto.read(reports, workers=1))).cpu,
        cost_of(lambda: read[0].check(article)).cpu,
        cost_of(lambda: read[0].check(f"{first}{EDIT}\n{rest}")).cpu,
    )


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the check of an article.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds corpora/")
    parser.add_argument("--articles", type=int, default=3, help="how many articles to time")
    options = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    hitherto.read([{"text": WARM_UP}]).check("The pumps broke down.")
    timed = [costs(*each) for each in islice(articles(options.data), options.articles)]
    reading, checking, again = map(sum, zip(*timed, strict=True))
    print(f"reading {reading:.1f} s, checking {checking:.1f} s, checking again {again:.1f} s")
    print(f"a check takes {checking / reading:.2f} times a reading (at most {MOST_TIMES_A_READING})")
    print(f"after one edit it takes {again / checking:.2f} of that (at most {MOST_AFTER_AN_EDIT})")
    return int(checking > MOST_TIMES_A_READING * reading or again > MOST_AFTER_AN_EDIT * checking)


if __name__ == "__main__":
    sys.exit(main())
