"""Train the weights that find attributions: `python training/attribution.py train.jsonl.gz`.

The data is the training split of PolNeAR (Edward Newell, Drew Margolin and Derek Ruths, "An Attribution
Relations Corpus for Political News", LREC 2018; github.com/networkdynamics/PolNeAR), one article a line:
`text`, and `gold.attributions`, each with `source`, `cue` and `content` as lists of `[start, end)` offsets.
"""

import gzip
import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import spacy

from hitherto.extract.parsing.language_model import locate_model
from hitherto.extract.parsing.parser import shared_parser
from hitherto.extract.speech import find_sayings, learned

WEIGHTS = Path(learned.__file__).with_name("weights.json")
CREDIT = "Trained on PolNeAR (Newell, Margolin and Ruths, LREC 2018) by training/attribution.py"


def labelled(row, sentences):
    """The article's attributions as sets of words."""
    at = {word.start: word for sentence in sentences for word in sentence.words if not word.is_mark}
    return [
        {
            role: {at[i] for start, end in gold[role] for i in range(start, end) if i in at}
            for role in ("source", "cue", "content")
        }
        for gold in row["gold"]["attributions"]
    ]


def cue_lemmas(articles):
    """How often each lemma is a cue, and for each one worth trying, how like a cue its word vector is."""
    seen, cued, verbs = Counter(), Counter(), set()
    for sentences, golds in articles:
        reported = {word for gold in golds for word in gold["content"]}
        solid = {word for each in sentences for word in each.words if word.tag[:2] in ("VB", "NN", "JJ")}
        verbs.update(word.lemma for word in solid if word.is_verb)
        seen.update(word.lemma for word in solid - reported if not word.is_name)
        cued.update(word.lemma for gold in golds for word in gold["cue"] & solid)
    rates = {
        lemma: cued[lemma] / (seen[lemma] + 2) for lemma in sorted({*seen, *verbs} - {"be", "have", "do"})
    }
    vocabulary = spacy.load(locate_model()).vocab
    vectors = np.array([[*vocabulary.get_vector(lemma), 5 * (lemma in verbs), 5] for lemma in rates])
    weighted = vectors.T * [min(seen[lemma], 10) for lemma in rates]
    ridge = weighted @ vectors + 300 * np.eye(vectors.shape[1])
    guesses = vectors @ np.linalg.solve(ridge, weighted @ list(rates.values()))
    return rates, {
        lemma: int(np.clip(10 * guess, 0, 6))
        for (lemma, rate), guess in zip(rates.items(), guesses, strict=True)
        if (rate > 0.08 and cued[lemma] > 1) or (lemma in verbs and guess > 0.15)
    }


def examples(sentences, golds, rates, lemmas):
    """Each choice to learn from: the model's name, and every option's features with how right it is."""
    heads = {
        max(gold["cue"], key=lambda word: (rates.get(word.lemma, 0) + 0.2 * word.is_verb, word.i)): gold
        for gold in golds
        if gold["cue"]
    }
    # Nested attributions are not labelled, so a word inside another's content teaches nothing.
    unknown = {word for gold in golds for word in gold["content"] | gold["cue"]}
    for cue in learned.possible_cues(sentences, find_sayings(sentences), lemmas):
        gold = heads.get(cue.word)
        if gold or cue.word not in unknown:
            yield "cue", [(cue.features(), bool(gold)), ([], not gold)]
        if not gold:
            continue
        sources = cue.sources()
        right = [word for word in sources if word in gold["source"] or not (word or gold["source"])]
        source = min(right, key=lambda word: word and len(list(word.ancestors())), default=None)
        if right:
            yield "source", [(features, word is source) for word, features in sources.items()]
        words, contents = cue.sentence.words, cue.contents(source)
        wanted, fits = gold["content"].intersection(words), {}
        for stretches in contents:
            inside = {word for start, end in stretches for word in words[start:end] if not word.is_mark}
            fits[stretches] = len(inside & wanted) / len(inside | wanted)
        if max(fits.values(), default=0) >= 0.5:
            yield "content", [(features, fits[each] ** 8) for each, features in contents.items()]


def fit(choices, penalty=2.0, steps=150):
    """A softmax over each choice's options, by AdaGrad with momentum on the whole batch."""
    options = [option for choice in choices for option in choice]
    counts = Counter(feature for features, _ in options for feature in features)
    number = {name: i for i, name in enumerate(name for name, count in counts.items() if count > 2)}
    rows, columns = np.array(
        [(row, number[name]) for row, (names, _) in enumerate(options) for name in names if name in number]
    ).T.copy()
    group = np.repeat(np.arange(len(choices)), [len(choice) for choice in choices])
    right = np.array([is_right for _, is_right in options], dtype=float)
    right /= np.bincount(group, right)[group]
    weights, squares = np.zeros(len(number)), np.ones(len(number))
    pace = np.zeros(len(number))
    for _ in range(steps):
        odds = np.exp(np.bincount(rows, weights[columns], len(options)))
        errors = odds / np.bincount(group, odds)[group] - right
        gradient = np.bincount(columns, errors[rows], len(number)) + penalty * weights
        squares += gradient**2
        pace = 0.85 * pace + 0.08 * gradient / np.sqrt(squares)
        weights -= pace
    return {
        name: round(float(weights[i]), 2) for name, i in sorted(number.items()) if abs(weights[i]) >= 0.04
    }


def train(parsed):
    articles = [(sentences, labelled(row, sentences)) for row, sentences in parsed]
    rates, lemmas = cue_lemmas(articles)
    choices = {"cue": [], "source": [], "content": []}
    for sentences, golds in articles:
        for name, choice in examples(sentences, golds, rates, lemmas):
            choices[name].append(choice)
    model = {"credit": CREDIT, "lemmas": lemmas} | {name: fit(own) for name, own in choices.items()}
    WEIGHTS.write_text(json.dumps(model, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    rows = [json.loads(line) for line in gzip.decompress(Path(sys.argv[1]).read_bytes()).splitlines()]
    train((row, shared_parser().parse(row["text"])) for row in rows)
