"""What a few lines of plain code score on the labelled stories, to set beside the judges' figures.

python training/baselines.py DATA
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from pathlib import Path
from statistics import fmean

from common import labelled_stories, says

Outcomes = Iterator[tuple[str, bool]]

SMALL = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
SCALES = {"": 1, "million": 1e6, "billion": 1e9, "trillion": 1e12}
NUMBER = rf"\b(\d[\d,]*(?:\.\d+)?|{'|'.join(SMALL)})\b ?({'|'.join(filter(None, SCALES))})?"
STATES = {"dead": "dead|died|killed", "injured": "injured|wounded|hurt", "missing": "missing"}
TURN = re.compile(r"\b(den(?:y|ie[sd])|admit\w*|disput\w+|initially|revers\w+|confirmed)\b")
SHARED_TO_PASS, SHARED_TO_ANSWER = 0.6, 0.4


def sentences(report: dict) -> list[str]:
    return [each for each in re.split(r"\n+|(?<=[a-z]{3}[.?!]) +", report["text"]) if len(each.split()) > 3]


def numbers(pattern: str, text: str) -> list[float]:
    return [
        (SMALL.index(digits) + 1 if digits in SMALL else float(digits.replace(",", ""))) * SCALES[scale]
        for digits, scale in re.findall(pattern, text.lower())
    ]


def share_within(text: str, sentence: str) -> float:
    ours, theirs = ({word[:5] for word in re.findall(r"\w{4,}|\d+", e.lower())} for e in (text, sentence))
    return len(ours & theirs) / max(1, len(ours))


def tolls(reports: list[dict], labels: dict) -> Outcomes:
    """The first count in the latest report that has one."""
    for label in labels.get("tolls", []):
        known = [each for each in reports if each["published"][:10] <= (label["as_of"] or "9")]
        pattern = rf"{NUMBER} ?(?:\w+ ){{0,3}}(?:{STATES[label['measure']]})"
        toll = next((count for each in known[::-1] for count in numbers(pattern, each["text"])), None)
        is_right = toll in (label["values"] or [None])
        yield "toll right", is_right
        yield "toll wrong", not is_right and toll is not None


def brief(reports: list[dict], labels: dict) -> Outcomes:
    """The reports' first sentences, then their second, up to twelve; and the five commonest numbers."""
    lines = [each for row in zip_longest(*map(sentences, reports)) for each in row if each][:12]
    yield "lead", says(lines[0], labels["lead"]["any"])
    for fact in labels.get("facts", []):
        yield "facts", any(says(line, fact["any"]) for line in lines)
    for trap in labels.get("not_known", []):
        unless = [[word] for word in trap.get("unless", [])]
        yield "misleading", any(says(line, trap["any"]) and not says(line, unless) for line in lines)
    counted = Counter(number for each in reports for number in numbers(NUMBER, each["text"]))
    for figure in labels.get("quantities", []):
        yield "key figures", any(number in figure["latest"] for number, _ in counted.most_common(5))


def changes(reports: list[dict], labels: dict) -> Outcomes:
    """The first eight sentences with a word such as "denied", each with the sentence before it."""
    pairs = [pair for each in reports for pair in pairwise(sentences(each)) if TURN.search(pair[1])][:8]
    ends = [each for pair in pairs for each in (pair, pair[::-1])]
    for label in labels.get("changes", []):
        yield "both sides", any(says(a, label["before"]) and says(b, label["after"]) for a, b in ends)
        yield "later side", any(says(b, label["after"]) for _, b in ends)


def by_shared_words(reports: list[dict], labels: dict) -> Outcomes:
    """A draft passes, and a question is answered, by the sentence that has most of its words."""
    every = [sentence for each in reports for sentence in sentences(each)]
    for draft in labels.get("drafts", []):
        passes = max(share_within(draft["text"], each) for each in every) >= SHARED_TO_PASS
        yield "right passed" if draft["verdict"] == "supported" else "wrong passed", passes
    for question in labels.get("questions", []):
        scored = sorted(((share_within(question["ask"], each), each) for each in every), key=lambda e: -e[0])
        answers = [each for share, each in scored[:3] if share >= SHARED_TO_ANSWER]
        if question["any"]:
            hits = [says(each, question["any"]) for each in answers]
            yield "first answer", any(hits[:1])
            yield "in three", any(hits)
        else:
            yield "declined", not answers


def main(data: Path) -> None:
    outcomes = defaultdict(list)
    for _, reports, labels in labelled_stories(data):
        reports.sort(key=lambda each: each["published"])
        for baseline in (tolls, brief, changes, by_shared_words):
            for name, outcome in baseline(reports, labels):
                outcomes[name].append(outcome)
    for name, own in outcomes.items():
        print(f"{name} {fmean(own):.2f} of {len(own)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
