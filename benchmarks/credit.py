"""Who is credited with a sentence, against the model-labelled sample in training/labels/credit.txt.

python benchmarks/credit.py --data FOLDER [--errors]

The sample is the first 370 sentences of `drawn`, less one that is only the tag of a quotation.
A label is an article's hash, a sentence's offsets, and the offsets of each accepted name of its speaker: a
surname, a body's name, or the noun of a description. A sentence that credits nobody has none. Each article
is read alone, and a sentence's credit is the origin of the sourced statement that covers most of it.
"""

import argparse
import hashlib
import json
import lzma
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import hitherto

LABELS = Path(__file__).parents[1] / "training" / "labels" / "credit.txt"
SENTENCES_AN_ARTICLE, FEWEST_WORDS = 4, 5
SENTENCE = re.compile(
    r"""\S.*?(?:(?<![A-Z])(?<!\b[A-Z][a-z])(?<!\b[A-Z][a-z]{2})[.?!]["”]?(?= ["“A-Z])|$)""", re.M
)
AFTER_THE_NOUN = re.compile(r" (?:of|in|at|on|for|from|by|with|to|and|close|familiar) .*")

Span = tuple[int, int]


def key(text: str) -> str:
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:10]


def articles(data: Path) -> dict[str, list[str]]:
    """The texts of each story with an even number. The rules were written on those with an odd one."""
    stories = defaultdict(list)
    with lzma.open(data / "stories" / "practice-stories.jsonl.xz", "rt", encoding="utf-8") as lines:
        for report in map(json.loads, lines):
            if int(report["story"][-3:]) % 2 == 0:
                stories[report["story"]].append(report["text"])
    return stories


def drawn(data: Path) -> Iterator[tuple[str, Span]]:
    """The second draw. The errors in the first were read and mended, so its articles are left out."""
    stories = list(articles(data).values())
    used = {text for text, _ in draw(stories, seed=0)}
    unused = [[text for text in texts if text not in used] for texts in stories]
    return draw(list(filter(None, unused)), seed=1)


def draw(stories: list[list[str]], seed: int) -> Iterator[tuple[str, Span]]:
    """A few sentences at random from one article of each story, cut without the product's help."""
    chance = random.Random(seed)
    for texts in chance.sample(stories, len(stories)):
        text = chance.choice(texts)
        spans = [each.span() for each in SENTENCE.finditer(text) if len(each[0].split()) >= FEWEST_WORDS]
        for span in sorted(chance.sample(spans, min(len(spans), SENTENCES_AN_ARTICLE))):
            yield text, span


def credited(record: dict[str, Any], offset: int, sentence: Span) -> str | None:
    start, end = sentence[0] + offset, sentence[1] + offset
    shared = [
        (min(end, each["end"]) - max(start, each["start"]), each["sources"][0]["name"])
        for each in record["statements"]
        if each["sources"] and each["start"] < end and start < each["end"]
    ]
    return max(shared, key=lambda each: each[0])[1] if shared else None


def is_named(name: str, label: str) -> bool:
    """ "Roe" is "Ida Roe", but not "Roe's lawyer" or "a lawyer for Roe"."""
    initials = "".join(word[0] for word in name.split() if word[0].isupper())
    name = re.sub(r",? (?:Jr|Sr|II|III)\.?$", "", name)
    whole, end = (" " + each.lower().replace("’", "'").replace("-", " ") for each in (name, label))
    is_a_long_name = " " in label and whole.endswith(end)
    return label == initials or is_a_long_name or AFTER_THE_NOUN.sub("", whole).endswith(end)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure who is credited with a sentence.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds stories/")
    parser.add_argument("--errors", action="store_true", help="print each sentence that is wrong")
    args = parser.parse_args()
    texts = {key(text): text for story in articles(args.data).values() for text in story}
    labels = defaultdict(list)
    for article, *spans in map(str.split, LABELS.read_text().splitlines()):
        labels[article].append([(int(a), int(b)) for a, b in (each.split("-") for each in spans)])
    tally: Counter[str] = Counter()
    for article, rows in labels.items():
        text = texts[article]
        record = hitherto.read([{"text": text}], quick=True).to_dict(withhold=False)
        for sentence, *parties in rows:
            words, names = text[slice(*sentence)], [text[slice(*each)] for each in parties]
            nth = text.count(words, 0, sentence[0])
            stored = [each.start() for each in re.finditer(re.escape(words), record["documents"][0]["text"])]
            found = credited(record, stored[nth] - sentence[0], sentence) if nth < len(stored) else None
            if not names:
                outcome = "invented" if found else "rightly none"
            elif found is None:
                outcome = "missed"
            else:
                outcome = "right" if any(is_named(found, name) for name in names) else "wrong"
            tally[outcome] += 1
            if args.errors and outcome in ("invented", "missed", "wrong"):
                print(f"{outcome}: {found} for {names}: {words}")
    given, bare = tally["right"] + tally["wrong"], tally["invented"] + tally["rightly none"]
    print(f"Credited: {given} of {given + tally['missed']}. The right party: {tally['right']} of {given}.")
    print(f"Given a source though they credit nobody: {tally['invented']} of {bare}.")


if __name__ == "__main__":
    main()
