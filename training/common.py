"""What the scripts that fit a judge share: the stories, the fitting and the weights file."""

import hashlib
import json
import lzma
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from hitherto.judges.fitted import Features, Fitted, weights_bytes

PACKAGE = Path(__file__).parents[1] / "src" / "hitherto"
WEIGHTS = PACKAGE / "judges" / "weights"
LABELS = Path(__file__).with_name("labels")


def key(text: str) -> str:
    """Stands for some words in a file of labels, which may hold no news text."""
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:10]


def labelled_stories(data: Path) -> Iterator[tuple[str, list[dict], dict]]:
    """Each story's name, reports and labels."""
    for path in sorted((data / "stories" / "dev").glob("*.jsonl")):
        reports = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
        yield path.stem, reports, json.loads(path.with_suffix(".json").read_text("utf-8"))


def readings(data: Path) -> Iterator[tuple[str, list[dict], dict]]:
    """The name, reports and reading of each story to train on. Every eighth is kept for scoring."""
    reports = defaultdict(list)
    with lzma.open(data / "stories" / "practice-stories.jsonl.xz", "rt", encoding="utf-8") as lines:
        for report in map(json.loads, lines):
            reports[report.pop("story")].append(report)
    for reading in map(json.loads, (data / "stories" / "readings.jsonl").read_text("utf-8").splitlines()):
        if int(reading["story"][-3:]) % 8:
            yield reading["story"], reports[reading["story"]], reading


def practice_stories(data: Path, listing: str) -> Iterator[tuple[str, list[dict]]]:
    """The stories that a file in `labels/` makes of the unlabelled articles."""
    with lzma.open(data / "stories" / "practice.jsonl.xz", "rt", encoding="utf-8") as lines:
        articles = {key(article["text"]): article for article in map(json.loads, lines)}
    for line in (LABELS / listing).read_text().splitlines():
        name, *keys = line.split()
        yield name, [articles[each] for each in keys]


def says(text: str, alternatives: list[list[str]]) -> bool:
    """Whether a sentence matches a label's `any`."""

    def plain(words: str) -> str:
        return " ".join(words.lower().replace("’", "'").split())

    return any(all(plain(part) in plain(text) for part in parts) for parts in alternatives)


def fit(
    rows: Sequence[Features],
    answers: Sequence[bool],
    penalty: float,
    threshold: float = 0.5,
    importance: Sequence[float] | None = None,
    signs: Mapping[str, int] | None = None,
) -> Fitted:
    """Logistic regression with a ridge penalty, by Newton's method.

    A feature whose weight comes out against its sign in `signs` is noise, and is left out.
    """
    names = sorted({name for row in rows for name in row})
    table = np.array([[1.0, *(row.get(name, 0) for name in names)] for row in rows])
    wanted, counts = np.array(answers, float), np.array(importance or [1.0] * len(rows))
    ridge, weights = np.diag([1e-6, *[penalty] * len(names)]), np.zeros(len(names) + 1)
    for _ in range(15):
        chances = (1 + np.tanh(table @ weights / 2)) / 2
        slope = table.T @ (counts * (chances - wanted)) + ridge @ weights
        weights -= np.linalg.solve((table.T * counts * chances * (1 - chances)) @ table + ridge, slope)
    bias, *rest = np.round(weights, 3).tolist()
    model = _model(bias, threshold, names, rest)
    if wrong := _against(model, signs or {}):
        return fit(_without(rows, wrong), answers, penalty, threshold, importance, signs)
    return model


def fit_choice(
    choices: Sequence[tuple[Sequence[Features], Sequence[bool]]],
    penalty: float,
    threshold: float,
    signs: Mapping[str, int],
) -> Fitted:
    """A softmax over each choice's rows and a row of zeros, which is right where none of them is."""
    names = sorted({name for rows, _ in choices for row in rows for name in row})
    table = np.array([[1.0, *(row.get(name, 0) for name in names)] for rows, _ in choices for row in rows])
    right = np.array([each for _, answers in choices for each in answers])
    owner = np.repeat(np.arange(len(choices)), [len(rows) for rows, _ in choices])
    ridge, weights = np.diag([1e-6, *[penalty] * len(names)]), np.zeros(len(names) + 1)
    for _ in range(25):
        odds = np.exp(table @ weights)
        chances = odds / (1 + np.bincount(owner, odds))[owner]
        wanted = right * odds / np.maximum(np.bincount(owner, right * odds), 1e-300)[owner]
        means = np.zeros((len(choices), len(weights)))
        np.add.at(means, owner, table * chances[:, None])
        curve = (table.T * chances) @ table - means.T @ means + ridge
        weights -= 0.7 * np.linalg.solve(curve, table.T @ (chances - wanted) + ridge @ weights)
    bias, *rest = np.round(weights, 3).tolist()
    model = _model(bias, threshold, names, rest)
    if wrong := _against(model, signs):
        return fit_choice(
            [(_without(rows, wrong), answers) for rows, answers in choices], penalty, threshold, signs
        )
    return model


def _model(bias: float, threshold: float, names: list[str], weights: list[float]) -> Fitted:
    """A feature that no row had weighs nothing."""
    return Fitted(bias, threshold, defaultdict(float, zip(names, weights, strict=True)))


def known_signs(features: Collection[str], up: Collection[str], down: Collection[str]) -> dict[str, int]:
    """Say which features can only count for a yes, and which against. Each must be a declared one."""
    if unknown := {*up, *down} - set(features):
        raise ValueError(f"Signs are given for features that the judge does not declare: {sorted(unknown)}")
    return dict.fromkeys(up, 1) | dict.fromkeys(down, -1)


def _against(model: Fitted, signs: Mapping[str, int]) -> set[str]:
    return {name for name, sign in signs.items() if sign * model.weights.get(name, 0) < 0}


def _without(rows: Sequence[Features], names: set[str]) -> list[Features]:
    return [{name: value for name, value in row.items() if name not in names} for row in rows]


def folds(stories: Sequence[str], count: int = 10) -> Mapping[str, int]:
    """The fold of each story, so that no story is on both sides of a split."""
    return {story: place % count for place, story in enumerate(sorted(set(stories)))}


def save(model: Fitted, name: str, features: Collection[str]) -> None:
    """Write `judges/weights/NAME.json`, with 0 for each declared feature that the fit dropped."""
    weights = dict.fromkeys(features, 0.0) | model.weights
    ordered = dict(sorted(weights.items(), key=lambda each: -each[1]))
    content = {"bias": model.bias, "threshold": model.threshold, "weights": ordered}
    (WEIGHTS / f"{name}.json").write_text(json.dumps(content, indent=1) + "\n", "utf-8")
    weights_bytes.cache_clear()
