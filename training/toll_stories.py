"""The stories that the judges of a toll learn from, each with its labels.

A count is labelled T (the story's whole toll), F (that, but former or feared), P (a part), O (another
event's), X (misread), or N (not the toll, by a weak label).
In the fiction, {E} opens a sentence about another event.
"""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import methodcaller
from pathlib import Path

from common import LABELS, key, labelled_stories, practice_stories, readings

from hitherto.model.findings import Count
from hitherto.model.terms import CASUALTIES

SHOOTINGS = 150
SHORTEST = 30
"""In characters. A shorter sentence cannot be found again by its words."""
Tolls = dict[str, list[float]]


@dataclass
class Story:
    collection: str
    name: str
    reports: list
    label: Callable[[str, int, Count], str | None]
    """Of a count, given its sentence and its offset in that."""
    after_report: dict[str, Tolls]
    """The accepted values after a report, by the key of its words."""
    at_the_end: Tolls
    is_elsewhere: Callable[[str], bool | None] | None = None
    """Of a sentence, if all are labelled. Otherwise its counts' labels say."""
    is_telling: Callable[[str], bool] = lambda _: False
    """Whether a sentence tells a key fact."""


def stories(data: Path) -> Iterator[Story]:
    yield from _model_labelled(data)
    yield from _live_blogs(data)
    yield from _fictional()
    yield from _shootings(data)


def _model_labelled(data: Path) -> Iterator[Story]:
    counts, tolls = defaultdict(dict), defaultdict(dict)
    for story, kind, which, *rest in map(str.split, (LABELS / "tolls.txt").read_text().splitlines()):
        if kind == "count":
            counts[story][which] = rest[0]
        else:
            given = (each.split("=") for each in rest if not each.endswith("=v"))
            tolls[story][which] = {
                measure: list(map(float, re.findall(r"\d+", values))) for measure, values in given
            }
    real = [
        ("story-tolls", name, reports)
        for name, reports, labels in labelled_stories(data)
        if "tolls" in labels
    ]
    real += [("practice", *story) for story in practice_stories(data, "toll-stories.txt")]
    for collection, name, reports in real:

        def label(sentence: str, at: int, count: Count, own: dict = counts[name]) -> str | None:
            return own.get(f"{key(sentence)}:{at}:{count.measure}")

        yield Story(collection, name, reports, label, tolls[name], {})
    for name, reports, reading in readings(data):
        yield _read_closely(name, reports, reading, counts[name], tolls[name])


def _read_closely(name: str, reports: list, reading: dict, counts: dict, after: dict[str, Tolls]) -> Story:
    """A story of `readings.jsonl`. One with no toll of its own teaches that none is to be shown."""

    def among(places: list[list[int]]) -> Callable[[str], bool]:
        # The reading cut its sentences otherwise, so one is found by its middle.
        words = "\n".join("".join(reports[each]["text"][start:end].split()) for each, start, end in places)
        return lambda sentence: (e := "".join(sentence.split()))[len(e) // 4 :][:40] in words

    is_aside = among(reading["elsewhere"])
    is_telling = among([each for fact in reading["facts"] for each in fact["told"]])
    tolls = [(each["measure"], each["value"], among([each["sentence"]])) for each in reading["tolls"]]

    def label(sentence: str, at: int, count: Count) -> str | None:
        if any(
            (measure, value) == (count.measure, count.value) and has(sentence)
            for measure, value, has in tolls
        ):
            return "T"
        if is_aside(sentence):
            return "O"
        return counts.get(f"{key(sentence)}:{at}:{count.measure}")

    def is_elsewhere(sentence: str) -> bool | None:
        return is_aside(sentence) and not is_telling(sentence) if len(sentence) > SHORTEST else None

    if not tolls:
        return Story(
            "no toll", name, reports, label, {}, {e: [] for e in CASUALTIES}, is_elsewhere, is_telling
        )
    return Story("readings", name, reports, label, after, {}, is_elsewhere, is_telling)


def _by_quotation(marked: list[tuple[str, str]]) -> Callable[[str, int, Count], str | None]:
    """Each is some words with the numeral in [[ ]], and its label."""

    def squeezed(text: str) -> str:
        return re.sub(r"[\W_]", "", text.lower())

    parts = [
        ([squeezed(each) for each in quote.replace("]]", "").split("[[")], label) for quote, label in marked
    ]

    def label(sentence: str, at: int, _: Count) -> str | None:
        before, after = squeezed(sentence[:at]), squeezed(sentence[at:])
        fitting = (
            e
            for (b, a), e in parts
            if (before.endswith(b) or b.endswith(before)) and (after.startswith(a) or a.startswith(after))
        )
        return next(fitting, None)

    return label


def _live_blogs(data: Path) -> Iterator[Story]:
    for path in sorted((data / "labels").glob("*.json")):
        labels = json.loads(path.read_text())
        marked = [
            (each["quote"], each["scope"][0].upper()) for each in labels["figures"] if not each["optional"]
        ]
        ends = {measure: [each for each in values if each] for measure, values in labels["current"].items()}
        yield Story(
            "figures",
            path.stem,
            [data / "inputs" / each for each in labels["files"]],
            _by_quotation(marked),
            {},
            ends,
        )


def _fictional() -> Iterator[Story]:
    tag = re.compile(r"\{([TFPOE])\}")
    for number, line in enumerate((LABELS / "fictional-tolls.jsonl").read_text().splitlines()):
        reports, marked, asides, tolls = [], [], [], {}
        for day, report in enumerate(json.loads(line)["reports"], 3):
            text = report["text"]
            for found in tag.finditer(text):
                before, after = (tag.sub("", each) for each in (text[: found.start()], text[found.end() :]))
                if found[1] == "E":
                    asides.append(after[:SHORTEST])
                else:
                    marked.append((f"{before[-25:]}[[{after[:25]}", found[1]))
            reports.append({"text": tag.sub("", text), "published": f"2031-03-{day:02}T12:00Z"})
            tolls[key(reports[-1]["text"])] = {each: report[each] for each in CASUALTIES}
        story = Story("fictional", f"fictional-{number}", reports, _by_quotation(marked), tolls, {})
        if asides or all(label != "O" for _, label in marked):
            story.is_elsewhere = methodcaller("startswith", tuple(asides))
        yield story


def _shootings(data: Path) -> Iterator[Story]:
    """The archive's final toll is a weak label for each count."""
    incidents = defaultdict(list)
    for line in gzip.decompress((data / "corpora/gva/train.jsonl.gz").read_bytes()).splitlines():
        row = json.loads(line)
        incidents[row["story"]].append(row)
    for name in sorted(incidents, key=key)[:SHOOTINGS]:
        gold = incidents[name][0]["gold"]
        ends = {m: sorted({gold[m], gold[m] - gold[f"suspects_{m}"]} - {0}) for m in ("dead", "injured")}

        def label(_: str, __: int, count: Count, own: Tolls = ends) -> str | None:
            return (
                ("T" if count.value in own[count.measure] else "N")
                if count.measure in own and count.value
                else None
            )

        reports = [{k: row[k] for k in ("text", "title", "published") if row[k]} for row in incidents[name]]
        yield Story("shootings", name, reports, label, {}, ends)
