"""Reading records and labelled data, and the arithmetic that all tasks share."""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

GAP = r"[\W_]*"

Item = dict[str, Any]
Scores = dict[str, float]


@dataclass(frozen=True)
class Run:
    data: Path
    split: str
    miss: Callable[[str], None]
    every: int = 1

    def corpus(self, name: str) -> list[Item]:
        path = self.data / "corpora" / name / f"{self.split}.jsonl"
        raw = path.read_bytes() if path.exists() else gzip.decompress(Path(f"{path}.gz").read_bytes())
        return [json.loads(line) for line in raw.splitlines()]


def f1(right: float, predicted: float, gold: float) -> float:
    return 2 * right / (predicted + gold) if predicted + gold else 0.0


def share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def macro_f1(pairs: list[tuple[str, str]]) -> float:
    labels = {gold for gold, _ in pairs}
    golds, predictions = [g for g, _ in pairs], [p for _, p in pairs]
    each = [f1(pairs.count((x, x)), predictions.count(x), golds.count(x)) for x in labels]
    return sum(each) / len(each)


def by(items: Iterable[Item], key: str) -> dict[str, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[item[key]].append(item)
    return groups


def value(figure: Item) -> Any:
    return figure["high"] if figure["low"] is None else figure["low"]


class Record:
    """A story's record, searchable by quotation. In a quotation, [[ ]] marks the words meant."""

    def __init__(self, story: Any) -> None:
        self.lists: dict[str, Any] = story.to_dict()
        self.ids = {i["id"]: i for v in self.lists.values() if isinstance(v, list) for i in v if "id" in i}

    def __getitem__(self, name: str) -> Any:
        return self.lists[name]

    def words(self, item: Item) -> str:
        return str(self.ids[item["document"]]["text"][item["start"] : item["end"]])

    def places(self, quote: str, file: str | None = None) -> list[Item]:
        """Where the quotation stands, whatever the case, spacing and punctuation."""
        marked = quote if "[[" in quote else f"[[{quote}]]"
        before, meant, after = (GAP.join(re.findall(r"[^\W_]+", p)) for p in re.split(r"\[\[|\]\]", marked))
        pattern = re.compile(
            rf"(?<![^\W_]){before and before + GAP}({meant}){after and GAP + after}(?![^\W_])", re.IGNORECASE
        )
        return [
            {"document": d["id"], "start": m.start(1), "end": m.end(1)}
            for d in self["documents"]
            if file is None or Path(file).name in (d["origin"] or "")
            for m in pattern.finditer(d["text"])
        ]

    def at(self, name: str, quote: str, file: str | None = None) -> list[Item]:
        """The items of a list that overlap the quotation, shortest first."""
        places = self.places(quote, file)
        found = [item for item in self[name] if any(overlap(item, p) for p in places)]
        return sorted(found, key=lambda item: item["end"] - item["start"])

    def toll(self, measure: str) -> list[Item]:
        """The figures of the headline series, oldest first."""
        return [
            self.ids[i] for s in self["series"] if s["main"] and s["measure"] == measure for i in s["figures"]
        ]

    def current(self, measure: str) -> Any:
        ids = [s["current"] for s in self["series"] if s["main"] and s["measure"] == measure]
        return value(self.ids[ids[0]]) if len(ids) == 1 and ids[0] else None

    def accused(self) -> list[str]:
        return [e["name"] for e in self["entities"] if e["kind"] == "person" and e["accused"]]


def overlap(a: Item, b: Item) -> bool:
    return bool(a["document"] == b["document"] and a["start"] < b["end"] and b["start"] < a["end"])


def names(source: Item, word: str) -> bool:
    return bool(
        re.search(
            rf"(?<!\w){re.escape(word)}(?!\w)", f"{source['name']} | {source['as_written']}", re.IGNORECASE
        )
    )
