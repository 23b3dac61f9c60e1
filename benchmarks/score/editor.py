"""Tasks on labels/editor: other quantities than casualties, what a brief must say, and drafts to check."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from common import Item, Record, Run, Scores, share, value

import hitherto

ALARMS = {"stale", "overstated", "contradicted", "misattributed"}


def labelled(run: Run) -> Iterator[tuple[Item, Any]]:
    for path in sorted((run.data / "labels" / "editor").glob("*.json"))[:: run.every]:
        labels = json.loads(path.read_text(encoding="utf-8"))
        yield labels, hitherto.read([run.data / "inputs" / name for name in labels["files"]])


def quantities(run: Run) -> Scores:
    """Mentions read with the right value; mentions that share one series; and that series' latest value."""
    n: Counter[str] = Counter()
    for labels, story in labelled(run):
        record = Record(story)
        for gold in labels["quantities"]:
            hits = [
                next(
                    (
                        f
                        for f in record.at("figures", m["quote"], m["file"])
                        if m["value"] in (f["low"], f["high"])
                    ),
                    None,
                )
                for m in gold["mentions"]
            ]
            series, size = next(
                iter(Counter(f["series"] for f in hits if f and f["series"]).most_common(1)), (None, 0)
            )
            current = series and record.ids[series]["current"]
            latest = current and value(record.ids[current])
            n.update(
                mentions=len(hits), found=sum(map(bool, hits)), links=len(hits) - 1, linked=max(0, size - 1)
            )
            n.update(series=1, latest=size > 1 and latest in gold["latest"])
            if size < len(hits) or latest not in gold["latest"]:
                run.miss(
                    f"{labels['files'][0]}: {gold['what']}: {size} of {len(hits)} in one series; "
                    f"latest {latest}, want {gold['latest']}"
                )
    return {
        "found": share(n["found"], n["mentions"]),
        "linked": share(n["linked"], n["links"]),
        "latest_right": share(n["latest"], n["series"]),
    }


def briefs(run: Run) -> Scores:
    """The share of a story's key facts in 12 lines of its brief: 50 words a line, two unknowns at most."""
    covered = []
    for labels, story in labelled(run):
        record = Record(story)
        unknown = [record.ids[i]["statement"] for i in record["brief"].get("unknown", [])[:2]]
        lines = [
            " ".join(record.words(record.ids[i]).lower().split()[:50])
            for i in (unknown + record["brief"]["known"])[:12]
        ]
        for gold in labels["facts"]:
            covered.append(
                any(all(word in line for word in words) for words in gold["any"] for line in lines)
            )
            if not covered[-1]:
                run.miss(f"{labels['files'][0]}: the brief leaves out: {gold['fact']}")
    return {"facts_covered": share(sum(covered), len(covered))}


def drafts(run: Run) -> Scores:
    """Right sentences passed and wrongly alarmed at; faulty ones given an alarm; invented ones not passed."""
    n: Counter[str] = Counter()
    for labels, story in labelled(run):
        for gold in labels["drafts"]:
            verdicts = {result.to_dict()["verdict"] for result in story.check(gold["text"])}
            kind = "faulty" if gold["verdict"] in ALARMS else gold["verdict"]
            passed, alarmed = verdicts == {"supported"}, bool(verdicts & ALARMS)
            n.update({kind: 1, f"{kind}_passed": passed, f"{kind}_alarmed": alarmed})
            if not (passed if kind == "supported" else gold["verdict"] in verdicts):
                run.miss(f"{labels['files'][0]}: {gold['text']!r} is {gold['verdict']}, got {verdicts}")
    return {
        "right_passed": share(n["supported_passed"], n["supported"]),
        "false_alarms": share(n["supported_alarmed"], n["supported"]),
        "faults_caught": share(n["faulty_alarmed"], n["faulty"]),
        "wrong_passed": share(n["faulty_passed"] + n["unsupported_passed"], n["faulty"] + n["unsupported"]),
    }
