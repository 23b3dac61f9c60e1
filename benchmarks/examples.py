"""Floors on the fictional examples, for tolls, the accused, the brief and the check. It needs no data.

    python benchmarks/examples.py

The expected values are model-labelled, from the reports alone. The rules were written with the examples in
sight, so these shares catch a regression and say nothing of other stories.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import hitherto

EXAMPLES = Path(__file__).parents[1] / "examples"
ALARMS = {"stale", "overstated", "contradicted", "misattributed"}
FLOORS = {
    "tolls right": 1,
    "suspects shown": 1,
    "nobody else accused": 1,
    "lead right": 1,
    "facts covered": 0.8,
    "overtaken claims left out": 1,
    "right sentences passed": 0.8,
    "wrong sentences held": 1,
    "alarms on wrong sentences": 0.75,
}
ARSON = (
    "Two people died and five were injured when fire swept through a hostel in Dunwarrow on Monday, police "
    "said. A neighbour, Ottilie Brandreth, said she saw a man run from the yard. In 2026 a fire at a hotel "
    "in the town killed 14 people.",
    "Police arrested Corvin Haldane, 34, on Tuesday on suspicion of starting the Dunwarrow hostel fire. "
    "The death toll rose to three, Inspector Maud Ferriby said. The caretaker, Tomas Eddery, was "
    "interviewed as a witness.",
    "Corvin Haldane was charged on Wednesday with arson and three counts of murder over the Dunwarrow "
    "hostel fire, prosecutor Selma Ordway said. His lawyer, Piers Lathom, said he would plead not guilty.",
)


@dataclass(frozen=True)
class Expected:
    """`lead`, `facts` and `overtaken` are words of a line. A toll's key is its moment and its measure."""

    reports: Any
    tolls: dict[tuple[str | None, str], int | None]
    lead: str
    facts: list[str]
    overtaken: list[str]
    right: list[str]
    wrong: list[str]
    accused: set[str] = field(default_factory=set)


STORIES = [
    Expected(
        EXAMPLES / "ferry",
        tolls={
            ("2031-03-11T17:00Z", "dead"): 7,
            ("2031-03-11", "dead"): 6,
            ("2031-03-12", "dead"): 9,
            ("2031-03-12", "missing"): 2,
            (None, "dead"): 11,
            (None, "injured"): 38,
        },
        lead="capsiz",
        facts=["rose to 11", "ended its search", "public inquiry", "bow door", "data recorder"],
        overtaken=["Seven people have died", "still missing", "search would resume"],
        right=[
            "Eleven people died in the capsizing, police said.",
            "The coastguard has called off its search.",
            "The transport minister ordered a public inquiry.",
            "The voyage data recorder has been recovered, the Marine Safety Board said.",
        ],
        wrong=[
            "Nine people died, police said.",
            "A faulty sensor showed the bow door as closed.",
            "The captain has been arrested.",
            "The ferry is licensed to carry 200 people.",
        ],
    ),
    Expected(
        EXAMPLES / "breach",
        tolls={(None, "dead"): None, (None, "injured"): None},
        lead="Quillhaven",
        facts=["resigned", "1.9 million", "bank details", "inquiry", "warnings"],
        overtaken=["No bank details were taken", "again denied", "remains 1.2 million"],
        right=[
            "Maren Oskerby has stepped down as Quillhaven's chief executive.",
            "The breach affected 1.9 million savers, the company said.",
            "The Savings Data Authority has opened an inquiry.",
        ],
        wrong=[
            "The breach affected 1.2 million savers, the company said.",
            "Quillhaven ignored repeated security warnings.",
            "Corwin Ashlemere resigned as chief executive on Monday.",
        ],
    ),
    Expected(
        [{"text": text, "published": f"2031-03-{day:02}T12:00Z"} for day, text in enumerate(ARSON, 3)],
        tolls={("2031-03-03", "dead"): 2, (None, "dead"): 3, (None, "injured"): 5},
        lead="hostel",
        facts=["charged", "not guilty"],
        overtaken=["killed 14"],
        right=["Corvin Haldane has been charged with arson, a prosecutor said."],
        wrong=["Tomas Eddery has been charged with arson.", "Fourteen people died in the hostel fire."],
        accused={"Corvin Haldane"},
    ),
]


def toll(record: dict[str, Any], measure: str) -> float | None:
    current = {each["current"] for each in record["series"] if each["main"] and each["measure"] == measure}
    return next((each["low"] for each in record["figures"] if each["id"] in current), None)


def known_lines(record: dict[str, Any]) -> list[str]:
    texts = {each["id"]: each["text"] for each in record["documents"]}
    sentences = {e["id"]: texts[e["document"]][slice(*e["sentence"])] for e in record["statements"]}
    return [sentences[each] for each in record["brief"]["known"]]


def trials(expected: Expected) -> Iterator[tuple[str, object, bool]]:
    """What is tried, on what, and whether it came out right."""
    story = hitherto.read(expected.reports, workers=1)
    record = story.to_dict()
    for (moment, measure), count in expected.tolls.items():
        then = story.as_of(moment).to_dict() if moment else record
        yield "tolls right", (moment, measure, count), toll(then, measure) == count
    accused = {each["name"] for each in record["entities"] if each["kind"] == "person" and each["accused"]}
    yield from (("suspects shown", each, each in accused) for each in expected.accused)
    yield "nobody else accused", accused, accused <= expected.accused
    lines = known_lines(record)
    yield "lead right", lines[0], expected.lead in lines[0]
    yield from (("facts covered", each, each in " ".join(lines)) for each in expected.facts)
    yield from (("overtaken claims left out", e, e not in " ".join(lines)) for e in expected.overtaken)
    for draft in expected.right:
        yield "right sentences passed", draft, {e.verdict for e in story.check(draft)} == {"supported"}
    for draft in expected.wrong:
        verdicts = {each.verdict for each in story.check(draft)}
        yield "wrong sentences held", draft, bool(verdicts - {"supported"})
        yield "alarms on wrong sentences", draft, bool(verdicts & ALARMS)


def main() -> int:
    results = defaultdict(list)
    for expected in STORIES:
        for name, subject, is_right in trials(expected):
            results[name].append(is_right)
            if not is_right:
                print(f"missed, {name}: {subject}")
    short = [name for name, floor in FLOORS.items() if sum(results[name]) / len(results[name]) < floor]
    for name, own in results.items():
        print(f"{name}: {sum(own)} of {len(own)}", *([f"SHORT OF {FLOORS[name]}"] if name in short else []))
    return int(bool(short))


if __name__ == "__main__":
    sys.exit(main())
