"""What accuracy.py adds to the data's scorer: samples of a corpus, and a task on unseen whole stories."""

import hashlib
import json
import lzma
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from common import Item, Record, Run, Scores, by, share
from readings import count_story
from whole import name_words, same_person

import hitherto

LABELS = Path(__file__).parents[1] / "training" / "labels"
NOT_FOR_JUDGES_OF_A_STORY = {"fresh-stories.txt", "month-stories.txt"}
NO_LONGER_ACCUSED = {"dropped", "cleared", "acquitted"}
MEASURES = ("dead", "injured", "missing")


@dataclass(frozen=True)
class Sample(Run):
    every: int = 1

    def corpus(self, name: str) -> list[Item]:
        rows = super().corpus(name)
        stories = by(rows, "story").values() if "story" in rows[0] else ([each] for each in rows)
        return rows if self.every == 1 else [row for own in list(stories)[:: self.every] for row in own]


def key(text: str) -> str:
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:10]


def unseen_stories(folder: Path) -> Iterator[tuple[Item, list[Item]]]:
    """Every eighth reading is kept out of training, but some share an article with a story that is not."""
    listings = (e for e in LABELS.glob("*-stories.txt") if e.name not in NOT_FOR_JUDGES_OF_A_STORY)
    seen = {word for each in listings for word in each.read_text().split()}
    for path in (folder / "dev").glob("*.jsonl"):
        seen |= {key(json.loads(line)["text"]) for line in path.read_bytes().splitlines()}
    with lzma.open(folder / "practice-stories.jsonl.xz") as lines:
        stories = by(map(json.loads, lines), "story")
    for reading in map(json.loads, (folder / "readings.jsonl").read_bytes().splitlines()):
        name = reading["story"]
        if int(name[-3:]) % 8 == 0 and not any(key(each["text"]) in seen for each in stories[name]):
            yield reading, [{k: v for k, v in each.items() if k != "story"} for each in stories[name]]


def count_tolls(record: Record, reading: Item, n: Counter[str], run: Run) -> None:
    for measure in MEASURES:
        accepted = {e["value"] for e in reading["tolls"] if e["measure"] == measure and e["stands"]}
        shown = record.current(measure)
        is_wrong = shown is not None and shown not in accepted
        n.update(tolls=bool(accepted), tolls_right=shown in accepted, tolls_wrong=is_wrong)
        if is_wrong or (accepted and shown is None):
            run.miss(f"{reading['story']}: {measure} is {shown}, want {accepted or 'none'}")


def count_accused(record: Record, reading: Item, n: Counter[str], run: Run) -> None:
    shown = [name_words(each) for each in record.accused()]
    suspects = [name_words(e["name"]) for e in reading["accused"] if e["status"] not in NO_LONGER_ACCUSED]
    missed = [each for each in suspects if not any(same_person(each, other) for other in shown)]
    wrong = [each for each in shown if not any(same_person(each, other) for other in suspects)]
    n.update(suspects=len(suspects), suspects_found=len(suspects) - len(missed), wrongly_accused=len(wrong))
    if missed or wrong:
        run.miss(f"{reading['story']}: does not accuse {missed}; wrongly accuses {wrong}")


def unseen(run: Sample) -> Scores:
    """The scorer's `readings`, with the tolls and the accused. Those are too few for shares."""
    n: Counter[str] = Counter()
    for reading, reports in list(unseen_stories(run.data / "stories"))[:: run.every]:
        record = Record(hitherto.read(reports))
        for count in (count_tolls, count_accused):
            count(record, reading, n, run)
        count_story(record, reading, reports, n, run)
    counts = ("stories", "tolls", "tolls_right", "tolls_wrong", "suspects", "suspects_found")
    return {name: n[name] for name in (*counts, "wrongly_accused", "changes")} | {
        "lead": share(n["lead"], n["stories"]),
        "latest_turn": share(n["latest"], n["stories"]),
        "facts_covered": share(n["covered"], n["facts"]),
        "lines_gone": share(n["gone"], n["lines"]),
        "changes_real": share(n["real_changes"], n["changes"]),
        "figures_real": share(n["real_figures"], n["figures"]),
        "joined": share(n["joined"], n["others"]),
        "pure": share(n["pure"], n["tellings"]),
    }
