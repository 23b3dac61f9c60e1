"""Tasks on public corpora that people labelled. Each corpus's README gives the credit and the known noise."""

import random
import re
from collections import Counter
from itertools import combinations

from common import Item, Record, Run, Scores, by, f1, macro_f1, share

import hitherto


def report(row: Item, *fields: str) -> Item:
    return {k: row[k] for k in ("text", *fields) if row[k]}


def toll_f1(rows: list[tuple[int | None, range | set[int]]]) -> float:
    """Each row is a prediction and the counts accepted. Zero and no answer are the same."""
    right = sum(bool(p) and p in gold for p, gold in rows)
    return f1(
        right,
        sum(bool(p) for p, _ in rows),
        sum(0 not in gold or (bool(p) and p in gold) for p, gold in rows),
    )


def tolls(run: Run) -> Scores:
    """The headline toll of each incident. `big` incidents have four casualties or more."""
    rows: dict[str, list[tuple[int | None, range | set[int]]]] = {}
    for corpus in ("gva",) if run.split == "train" else ("gva", "wikimpacts"):
        for story, reports in by(run.corpus(corpus), "story").items():
            record, gold = (
                Record(hitherto.read([report(r, "title", "published") for r in reports])),
                reports[0]["gold"],
            )
            for measure in ("dead", "injured"):
                accepted: range | set[int]
                if corpus == "gva":  # the archive counts attackers too; reports mostly do not
                    accepted = {gold[measure], gold[measure] - gold[f"suspects_{measure}"]}
                    keys = [f"gva_{measure}"] + [f"gva_big_{measure}"] * (gold["dead"] + gold["injured"] >= 4)
                else:
                    low, high = gold[measure] or (0, 0)
                    accepted, keys = range(int(low), int(high) + 1), [f"wikimpacts_{measure}"]
                found = int(record.current(measure) or 0)
                for key in keys:
                    rows.setdefault(key, []).append((found, accepted))
                if found not in accepted:
                    run.miss(f"{story}: {measure} is {found}, not {accepted}")
    return {key: toll_f1(rows[key]) for key in sorted(rows)}


def attribution(run: Run) -> Scores:
    """One-to-one matches whose cues and sources overlap, and whose contents share half their words."""
    right = found = gold = 0
    for row in run.corpus("polnear"):
        word = {k: i for i, m in enumerate(re.finditer(r"\w+", row["text"])) for k in range(*m.span())}
        predicted = [a for a in Record(hitherto.read([report(row)]))["attributions"] if not a["nested"]]
        golds, guesses = (
            [
                {
                    r: {word[k] for s, e in a[r] for k in range(s, e) if k in word}
                    for r in ("source", "cue", "content")
                }
                for a in side
            ]
            for side in (row["gold"]["attributions"], predicted)
        )
        fits = [
            (share(len(g["content"] & p["content"]), len(g["content"] | p["content"])), i, j)
            for i, g in enumerate(golds)
            for j, p in enumerate(guesses)
            if g["cue"] & p["cue"] and (g["source"] & p["source"] or not g["source"] | p["source"])
        ]
        matched: dict[int, int] = {}
        for fit, i, j in sorted(fits, reverse=True):
            if fit >= 0.5 and i not in matched and j not in matched.values():
                matched[i] = j
        for i, a in enumerate(row["gold"]["attributions"]):
            if i not in matched:
                run.miss(
                    " | ".join(
                        " … ".join(row["text"][s:e] for s, e in a[r]) for r in ("source", "cue", "content")
                    )
                )
        right, found, gold = right + len(matched), found + len(guesses), gold + len(golds)
    return {"f1": f1(right, found, gold), "precision": share(right, found)}


def times(run: Run) -> Scores:
    """Expressions that name a calendar day: the spans overlap and the day is the same."""
    day = re.compile(r"\d{4}-\d\d-\d\d")
    right = found = gold = 0
    for row in run.corpus("tempeval3"):
        guesses = [
            t
            for t in Record(hitherto.read([report(row, "published")]))["times"]
            if day.match(t["value"] or "")
        ]
        found += len(guesses)
        for g in (g for g in row["gold"]["times"] if day.match(g["value"])):
            here = [t for t in guesses if t["start"] < g["end"] and g["start"] < t["end"]]
            gold += 1
            if hit := next(
                (t for t in here if t["value"][:10] == g["value"][:10] and t["end"] - t["start"] <= 80), None
            ):
                guesses.remove(hit)
                right += 1
            else:
                run.miss(
                    f"{row['published']}: {g['text']!r} is {g['value']}, got {[t['value'] for t in here]}"
                )
    return {"day_f1": f1(right, found, gold)}


def certainty(run: Run) -> Scores:
    """Each event takes the certainty of the shortest statement around it; with none, it is asserted."""
    pairs = []
    for row in run.corpus("uwfact"):
        statements = sorted(
            Record(hitherto.read([report(row)]))["statements"], key=lambda s: s["end"] - s["start"]
        )
        for event in row["gold"]["events"]:
            said = next(
                (s["certainty"] for s in statements if s["start"] <= event["start"] < s["end"]), "asserted"
            )
            pairs.append((event["label"], said if said in {"asserted", "denied"} else "uncertain"))
            if len(set(pairs[-1])) > 1:
                run.miss(f"{event['text']!r} is {event['label']}, got {said}: {row['text']}")
    return {"macro_f1": macro_f1(pairs)}


def rumours(run: Run) -> Scores:
    """A rumour is the draft and a headline the only report. The gravest verdict counts; none is a miss."""
    stances = {
        "contradicted": "against",
        "stale": "against",
        "overstated": "observing",
        "misattributed": "observing",
        "supported": "for",
    }
    pairs = []
    for row in run.corpus("emergent"):
        claim, headline = (row["text"][slice(*row["gold"][k])] for k in ("claim", "evidence"))
        verdicts = {r.to_dict()["verdict"] for r in hitherto.read([{"text": headline}]).check(claim)}
        pairs.append((row["gold"]["label"], next((s for v, s in stances.items() if v in verdicts), "none")))
        if len(set(pairs[-1])) > 1:
            run.miss(f"{claim!r} / {headline!r}: {pairs[-1][0]}, got {verdicts}")
    return {"macro_f1": macro_f1(pairs)}


def grouping(run: Run) -> Scores:
    """Sorting shuffled reports into stories: F1 over the pairs of reports put together."""
    scores = {}
    for corpus in ("ecbplus", "gva"):
        rows = run.corpus(corpus)
        random.Random(0).shuffle(rows)
        groups = hitherto.group([report(r, "title", "published") for r in rows])
        assert sorted(i for g in groups for i in g) == list(range(len(rows))), (
            "each report must be in one group"
        )
        together = [rows[a]["story"] == rows[b]["story"] for g in groups for a, b in combinations(g, 2)]
        gold = sum(n * (n - 1) // 2 for n in Counter(r["story"] for r in rows).values())
        scores[corpus] = f1(sum(together), len(together), gold)
    return scores
