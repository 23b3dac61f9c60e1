"""How often the comparison of the outlets agrees with a large model's reading of which reports tell a fact.

python benchmarks/coverage.py --data FOLDER --every 16
"""

import argparse
import json
import lzma
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from statistics import mean
from typing import Any

import hitherto
from hitherto.model.rows import CoverageRow

Fields = dict[str, Any]


def trials(reports: list[Fields], reading: Fields) -> Iterator[tuple[str, bool]]:
    """Of each key claim that is worded by a sentence which the reading has as a telling."""
    story = hitherto.read(
        [{name: each[name] for name in ("text", "published", "outlet")} for each in reports]
    )
    record = story.to_dict(withhold=False)
    rows = [each for each in story.coverage(withhold=False) if each.kind == "claim"]
    given = {each["id"]: each["outlet"] for each in record["documents"]}
    statements = {each["id"]: each for each in record["statements"]}
    columns = {given[statements[each.id]["document"]]: each.outlet for each in rows}
    facts = [
        [(reports[at], " ".join(reports[at]["text"][start:end].split())) for at, start, end in fact["told"]]
        for fact in reading["facts"]
    ]
    for _, claim in groupby(rows, key=lambda each: each.claim):
        own = list(claim)
        told = [each for fact in facts if any(_is_worded_by(own[0], w) for _, w in fact) for each in fact]
        days: dict[str, str] = {}
        for report, _ in sorted(told, key=lambda each: each[0]["published"]):
            days.setdefault(columns.get(report["outlet"], report["outlet"]), report["published"][:10])
        if days:
            yield from _judged(own, days)


def _is_worded_by(row: CoverageRow, sentence: str) -> bool:
    return sentence[len(sentence) // 4 : 3 * len(sentence) // 4] in row.about


def _judged(rows: list[CoverageRow], days: dict[str, str]) -> Iterator[tuple[str, bool]]:
    """`days` has the day on which each outlet first tells the fact, by the reading."""
    found = {each.outlet for each in rows}
    similar = set((rows[0].similar_in or "").split("; ")) - {""}
    if len(found) == 1:
        yield "found in one outlet, and is in one", len(days) == 1
    if rows[0].only_here:
        yield "found only here, and is", len(days) == 1
    for each in rows if len(rows) > 1 else ():
        yield "found, and tells it", each.outlet in days
        if each.first:
            is_first = days.get(each.outlet) == min(days.values())
            yield "first, and no outlet has it on an earlier day", is_first
    yield from (("similar, and tells it", each in days) for each in similar)
    for each in days:
        yield "tells it, and is found", each in found
        yield "tells it, and is found or similar", each in found | similar


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the comparison of the outlets.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds stories/")
    parser.add_argument("--every", type=int, default=8, help="take the stories whose number divides by this")
    options = parser.parse_args()
    stories, results = defaultdict(list), defaultdict(list)
    with lzma.open(options.data / "stories/practice-stories.jsonl.xz") as lines:
        for report in map(json.loads, lines):
            stories[report["story"]].append(report)
    for reading in map(json.loads, (options.data / "stories/readings.jsonl").read_bytes().splitlines()):
        if int(reading["story"].rpartition("-")[2]) % options.every == 0:
            for name, is_right in trials(stories[reading["story"]], reading):
                results[name].append(is_right)
    for name, own in sorted(results.items()):
        print(f"{name}: {mean(own):.2f} of {len(own)}")


if __name__ == "__main__":
    main()
