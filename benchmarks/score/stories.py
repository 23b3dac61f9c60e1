"""Tasks on real files: reading live blogs, and following tolls through labelled stories."""

import json
import re
from collections import Counter
from datetime import datetime
from difflib import SequenceMatcher
from itertools import combinations

from common import Item, Record, Run, Scores, f1, names, overlap, share, value

import hitherto

CASUALTIES = {"dead", "injured", "missing"}
NUMERAL = re.compile(
    r"\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty)\b",
    re.IGNORECASE,
)


def clock(heading: str) -> str:
    m = re.search(r"(\d{1,2}):?(\d\d)?\s*(?:([ap])\.?m)?", heading, re.IGNORECASE)
    assert m, heading
    hour = int(m[1]) % 12 + 12 * (m[3].lower() == "p") if m[3] else int(m[1])
    return f"{hour:02}:{m[2] or '00'}"


def minute(iso: str | None) -> float | None:
    return t.timestamp() // 60 if iso and (t := datetime.fromisoformat(iso)).tzinfo else None


def fault(record: Record, facts: Item) -> str | None:
    found = [u for u in record["updates"] if u["kind"] == "update" and u["time"]]
    times = [u["time"] for u in found]
    if len({record.words(u) for u in found}) <= 0.8 * len(found):
        return "no updates, or updates with no words of their own"
    if any(overlap(a, b) for a, b in combinations(found, 2)):
        return "updates overlap"
    if "headings" in facts:
        step = -1 if facts["newest_heading"] == facts["top_heading"] else 1
        clocks, gold = [t["clock"] for t in times], [clock(h) for h in facts["headings"][::step]]
        if SequenceMatcher(None, clocks, gold, autojunk=False).ratio() < 0.93 or clocks[-1] != gold[-1]:
            return f"read {clocks}, not {gold}"
        return None
    spare = len(times) - facts["updates"]
    if not 0 <= spare <= facts.get("optional_updates", 0):
        return f"{len(times)} updates, not {facts['updates']}"
    first, last = (
        facts.get(f"{end}_update_in_visible_page", facts[f"{end}_update"]) for end in ("first", "last")
    )
    minutes = [minute(t["iso"]) for t in times]
    if (
        minute(first) not in minutes[: 1 + spare]
        or minutes[-1] != minute(last)
        or len(set(minutes)) < len(minutes) / 3
    ):
        return (
            f"{len(set(minutes))} times from {times[0]['iso']} to {times[-1]['iso']}; want {first} to {last}"
        )
    return None


def updates(run: Run) -> Scores:
    """The share of live blogs split into the right updates with the right times."""
    expected = json.loads((run.data / "inputs" / "expected.json").read_text(encoding="utf-8"))
    results: dict[str, list[bool]] = {"text": [], "markup": []}
    for name, facts in expected.items():
        if name.startswith("liveblog"):
            try:
                problem = fault(Record(hitherto.read([run.data / "inputs" / name])), facts)
            except Exception as error:  # one unreadable file must not hide the rest
                problem = repr(error)
            results["text" if name.endswith(".txt") else "markup"].append(problem is None)
            if problem:
                run.miss(f"{name}: {problem}")
    return {kind: share(sum(ok), len(ok)) for kind, ok in results.items()}


def count_figures(record: Record, labels: Item, n: Counter[str], run: Run) -> None:
    found = [f for f in record["figures"] if f["measure"] in CASUALTIES and NUMERAL.search(record.words(f))]
    labelled = set()
    for gold in labels["figures"]:
        places = record.places(gold["quote"], gold["file"])
        here = [f for f in found if any(overlap(f, p) for p in places)]
        labelled |= {f["id"] for f in here}
        if gold["optional"]:
            continue
        right = [f for f in here if all(f[k] == gold[k] for k in ("measure", "low", "high"))]
        readings = {(f["measure"], f["low"], f["high"], f["scope"]) for f in here}
        totals = sum(scope == "total" for *_, scope in readings)
        n.update(
            gold=1,
            found=len({r[:3] for r in readings}),
            gold_total=gold["scope"] == "total",
            found_total=totals,
        )
        if not right:
            run.miss(
                f"{gold['quote']}: want {gold['measure']} {gold['low']}..{gold['high']}, "
                f"got {readings or 'nothing'}"
            )
            continue
        origin = right[0]["sources"][:1]
        credited = bool(origin) and names(origin[0], gold["source"]) if gold["source"] else not origin
        kind = "sourced" if gold["source"] else "unsourced"
        n.update(
            {
                "right": 1,
                "right_total": gold["scope"] == right[0]["scope"] == "total",
                kind: 1,
                f"{kind}_right": credited,
            }
        )
        if (gold["scope"] == "total") != (right[0]["scope"] == "total"):
            run.miss(f"{gold['quote']}: want scope {gold['scope']}, got {right[0]['scope']}")
        if not credited:
            run.miss(f"{gold['quote']}: want source {gold['source']}, got {origin}")
    for extra in (f for f in found if f["id"] not in labelled):
        n.update(found=1, found_total=extra["scope"] == "total")
        around = record.words({**extra, "start": max(0, extra["start"] - 40), "end": extra["end"] + 40})
        run.miss(f"not a count of the {extra['measure']}: {value(extra)} in {around!r}")


def count_story(record: Record, labels: Item, n: Counter[str], run: Run) -> None:
    for measure, accepted in labels["current"].items():
        n.update(tolls=1, tolls_right=record.current(measure) in accepted)
        if record.current(measure) not in accepted:
            run.miss(
                f"{labels['files'][0]}: latest {measure} is {record.current(measure)}, not one of {accepted}"
            )
    suspects = [set(re.findall(r"\w\w+", name.lower())) for name in labels["accused"]]
    named = [set(re.findall(r"\w\w+", name.lower())) or {"?"} for name in record.accused()]
    elsewhere = [set(re.findall(r"\w\w+", name.lower())) for name in labels.get("accused_optional", [])]
    n.update(
        suspects=len(suspects), suspects_found=sum(any(s <= x or x <= s for x in named) for s in suspects)
    )
    for name in named:
        if not any(name <= s or s <= name for s in suspects + elsewhere):
            n.update(wrongly_accused=1)
            run.miss(f"{labels['files'][0]}: accuses {sorted(name)}")


def count_corrections(record: Record, labels: Item, n: Counter[str], run: Run) -> None:
    flagged = [
        record.ids[c["after"]]
        for c in record["changes"]
        if c["kind"] in {"correction", "retraction"} and not c["suggested"]
    ]
    labelled = set()
    for gold in labels["corrections"]:
        near = [
            {**p, "start": p["start"] - 150, "end": p["end"] + 150}
            for p in record.places(gold["quote"], gold["file"])
        ]
        here = {f["id"] for f in flagged if f["end"] - f["start"] <= 500 and any(overlap(f, p) for p in near)}
        labelled |= here
        if not gold["optional"]:
            n.update(corrections=1, corrections_found=bool(here))
            if not here:
                run.miss(f"correction missed: {gold['quote']}")
    for extra in (f for f in flagged if f["id"] not in labelled):
        n.update(false_corrections=1)
        run.miss(f"not a correction: {record.words(extra)!r}")


def figures(run: Run) -> Scores:
    """Counts of the dead, injured and missing that are written with a numeral."""
    n: Counter[str] = Counter()
    for path in sorted((run.data / "labels").glob("*.json")):
        labels = json.loads(path.read_text(encoding="utf-8"))
        record = Record(hitherto.read([run.data / "inputs" / name for name in labels["files"]]))
        count_figures(record, labels, n, run)
        count_story(record, labels, n, run)
        count_corrections(record, labels, n, run)
    return {
        "mention_f1": f1(n["right"], n["found"], n["gold"]),
        "total_f1": f1(n["right_total"], n["found_total"], n["gold_total"]),
        "total_precision": share(n["right_total"], n["found_total"]),
        "source_right": share(n["sourced_right"], n["sourced"]),
        "no_source_right": share(n["unsourced_right"], n["unsourced"]),
        "latest_right": share(n["tolls_right"], n["tolls"]),
        "suspects_found": share(n["suspects_found"], n["suspects"]),
        "wrongly_accused": n["wrongly_accused"],
        "corrections_found": share(n["corrections_found"], n["corrections"]),
        "false_corrections": n["false_corrections"],
    }
