"""The stories that the judges of the brief's lines learn from, with their labels as sets of sentences."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from common import LABELS, key, labelled_stories, readings, says

from hitherto.model.ledger import Ledger

Sentences = set[str]
"""The ids of their statements."""
SHORTEST, LINE_WORDS = 20, 50


@dataclass
class Labels:
    lead: Sentences
    facts: list[Sentences]
    """Those by which the story is scored."""
    traps: list[Sentences] = field(default_factory=list)
    marked: dict[str, Sentences] = field(default_factory=dict)
    """If it was read whole: those that are `latest`, `key`, `best` and `gone`."""
    grades: dict[str, str] = field(default_factory=dict)
    """By sentence, the letters that `labels/README.md` explains."""
    same: list[Sentences] = field(default_factory=list)


def stories(data: Path) -> Iterator[tuple[str, str, list, dict]]:
    """Each story's collection, name, reports and labels as they are kept."""
    yield from (("readings", *each) for each in readings(data) if each[2]["one_story"])
    yield from (("stories", *each) for each in labelled_stories(data))
    for path in sorted((data / "labels" / "editor").glob("*.json")):
        labels = json.loads(path.read_text())
        # A live blog's first fact says what happened.
        files = [data / "inputs" / each for each in labels["files"]]
        yield "blogs", path.stem, files, labels | {"lead": labels["facts"][0]}


def sentences_at(ledger: Ledger, reports: list[dict], spans: list) -> Sentences:
    """Sentence splitters differ, so either may hold the other."""
    wanted = [_plain(reports[report]["text"][start:end]) for report, start, end in spans]
    wanted = [each for each in wanted if len(each) >= SHORTEST]
    ours = ((i, _plain(each.words)) for i, each in ledger.said.items() if each.words)
    return {
        i for i, words in ours if len(words) >= SHORTEST and any(words in e or e in words for e in wanted)
    }


@cache
def _plain(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", text.lower())


def labels_of(ledger: Ledger, name: str, reports: list, kept: dict) -> Labels:
    by_key = defaultdict(set)
    for statement, said in ledger.said.items():
        if said.words:
            by_key[key(said.words)].add(statement)
    labels = _of_a_reading(ledger, reports, kept) if "one_story" in kept else _by_fragments(ledger, kept)
    read = [(kind, [by_key[each] for each in keys]) for kind, *keys in _rows("dev-readings.txt", name)]
    if read:
        live = [told for kind, told in read if kind in ("lead", "latest", "line")]
        key_facts = set().union(*labels.facts, *(each for told in live for each in told))
        gone = (each for kind, told in read if kind in ("gone", "elsewhere") for each in told)
        labels.marked = {
            "latest": set().union(*(each for kind, told in read if kind == "latest" for each in told)),
            "key": key_facts,
            "best": set().union(*(told[0] for told in live)),
            "gone": set().union(*labels.traps, *gone) - key_facts,
        }
    for item in (each for row in _rows("line-grades.txt", name) for each in row):
        if "~" in item:
            labels.same.append(set().union(*(by_key[each] for each in item.split("~"))))
        else:
            labels.grades |= dict.fromkeys(by_key[item[:10]], item[11:])
    return labels


def _rows(file: str, story: str) -> list[list[str]]:
    return [
        line.split()[1:] for line in (LABELS / file).read_text().splitlines() if line.startswith(f"{story} ")
    ]


def _of_a_reading(ledger: Ledger, reports: list[dict], reading: dict) -> Labels:
    live = [each for each in reading["facts"] if each["status"] not in ("overtaken", "refuted")]
    facts = [sentences_at(ledger, reports, each["told"]) for each in live]
    gone = [
        *(span for each in reading["facts"] if each not in live for span in each["told"]),
        *reading["elsewhere"],
    ]
    marked = {
        "latest": facts[1],
        "key": set().union(*facts),
        "best": sentences_at(ledger, reports, [each["told"][0] for each in live]),
        "gone": sentences_at(ledger, reports, gone).difference(*facts),
    }
    return Labels(facts[0], facts, marked=marked)


def _by_fragments(ledger: Ledger, labels: dict) -> Labels:
    lines = {i: " ".join(each.words.split()[:LINE_WORDS]) for i, each in ledger.said.items() if each.words}

    def saying(alternatives: list[list[str]]) -> Sentences:
        return {i for i, words in lines.items() if says(words, alternatives)}

    traps = labels.get("not_known", [])
    return Labels(
        saying(labels["lead"]["any"]),
        [saying(each["any"]) for each in labels.get("facts", [])],
        [saying(each["any"]) - saying([[word] for word in each.get("unless", [])]) for each in traps],
    )
