"""Train the nets that weigh the brief's lines, with PyTorch, and put their weights in the form that ships."""

import json
from collections import Counter
from dataclasses import dataclass

import numpy as np
import torch
from common import WEIGHTS
from line_labels import Labels
from safetensors.numpy import save_file
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits, dropout, relu

from hitherto.judges.brief import net
from hitherto.judges.brief.story_features import story_features

WIDTH, DIMENSIONS, EPOCHS, STORIES_A_STEP = 48, 48, 10, 4
COMMON = 0.2
"""A word is known only if so many of the stories have it, so that no net knows a story by its names."""
OF_A_READING = ("lead", "latest", "key", "best", "gone")
GRADES = "LTKDXM"
OUTCOMES = {
    "leads": {"lead": 1, "L": 0.5},
    "is_latest": {"latest": 1, "T": 0.4},
    "is_key": {"key": 1},
    "is_best": {"best": 1},
    "is_gone": {"gone": 1},
    "misleads": {"M": 1},
    "leans": {"D": 1},
    "is_needless": {"X": 1},
}
"""Each of `net.Odds`, as a sum of what the nets are trained to predict."""
_HEADS = (*OF_A_READING, *GRADES)


@dataclass
class Example:
    """A story at its end, with a row for each sentence."""

    labels: Labels
    importance: float
    """What the story counts for. Its lead counts for the cube of this."""
    sentences: list[str]
    is_fit: np.ndarray
    own: np.ndarray
    story: np.ndarray
    words: list[list[str]]
    directions: np.ndarray | None

    def among(self, sentences) -> torch.Tensor:
        return torch.tensor([each in sentences for each in self.sentences])


class _Inputs:
    """Scales the story's features, keeps the main directions of the vectors, and numbers the common words."""

    def __init__(self, examples: list[Example]) -> None:
        counts = Counter(word for each in examples for word in set().union(*each.words))
        self.words = sorted(word for word, count in counts.items() if count >= COMMON * len(examples))
        story = np.concatenate([each.story for each in examples])
        self.mean, self.spread = story.mean(0), story.std(0) + 0.02
        self.centre, self.axes = np.zeros(1, np.float32), np.zeros((1, 1), np.float32)
        if examples[0].directions is not None:
            directions = np.concatenate([each.directions[::4] for each in examples])
            sizes, axes = np.linalg.eigh(np.cov(directions.T))
            self.centre = directions.mean(0)
            self.axes = (axes[:, -DIMENSIONS:] / np.sqrt(sizes[-DIMENSIONS:].mean())).astype(np.float32)

    def of(self, example: Example) -> tuple[torch.Tensor, ...]:
        rows = {word: row for row, word in enumerate(self.words)}
        bags = [[rows[each] for each in words if each in rows] for words in example.words]
        directions = (
            np.zeros((len(bags), 1), np.float32) if example.directions is None else example.directions
        )
        arrays = (
            *(example.own, (example.story - self.mean) / self.spread, (directions - self.centre) @ self.axes),
            np.array([each for bag in bags for each in bag], np.int64),
            np.cumsum([0, *map(len, bags[:-1])]),
        )
        return tuple(map(torch.tensor, arrays))


class _Net(nn.Module):
    def __init__(self, sizes: list[int], words: int) -> None:
        super().__init__()
        self.own, self.story, self.vector = (nn.Linear(each, WIDTH) for each in sizes)
        self.words = nn.EmbeddingBag(words, WIDTH, mode="sum")
        self.second, self.out = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, len(_HEADS))
        nn.init.normal_(self.words.weight, 0, 0.01)

    def forward(self, own, story, vector, words, starts) -> torch.Tensor:
        layer = (
            self.own(dropout(own, 0.1)) + self.story(dropout(story, 0.2)) + self.vector(dropout(vector, 0.3))
        )
        layer = layer + self.words(words, starts, dropout(torch.full((len(words),), 0.5), 0.3))
        first = dropout(relu(layer), 0.15)
        return self.out(first + dropout(relu(self.second(first)), 0.15))


class _Targets:
    def __init__(self, example: Example) -> None:
        labels, fit = example.labels, torch.tensor(example.is_fit)
        marked = {"lead": labels.lead} | {
            name: each for name, each in labels.marked.items() if each or name == "gone"
        }
        wanted = marked | {e: {i for i, own in labels.grades.items() if e in own} for e in GRADES}
        self.wanted = torch.stack([example.among(wanted.get(each, ())) for each in _HEADS], 1).float()
        self.weights = torch.zeros_like(self.wanted)
        self.weights[:, [_HEADS.index(each) for each in marked]] = 1 / 30
        self.weights[:, _HEADS.index("gone")] *= 2
        self.weights[:, _HEADS.index("lead")] *= example.importance**2
        self.weights[example.among(labels.grades), len(OF_A_READING) :] = 2 / 30
        self.weights[example.among(set().union(*labels.traps)), _HEADS.index("gone")] *= 3
        # Some telling of each of these should come first, whichever it is.
        choices = [(each, marked.get(each, ())) for each in ("lead", "latest")]
        choices += [("key", each) for each in (labels.facts if example.importance > 1 else ())]
        rights = ((_HEADS.index(head), example.among(right) & fit) for head, right in choices)
        self.choices, self.fit, self.importance = [e for e in rights if e[1].any()], fit, example.importance

    def loss(self, odds: torch.Tensor) -> torch.Tensor:
        loss = binary_cross_entropy_with_logits(odds, self.wanted, self.weights, reduction="sum")
        for head, right in self.choices:
            weight = 0.3 * (self.importance**2 if _HEADS[head] == "lead" else 1)
            loss = loss + weight * (odds[self.fit, head].logsumexp(0) - odds[right, head].logsumexp(0))
        return self.importance * loss


def trained(examples: list[Example], count: int) -> tuple[dict[str, np.ndarray], list[str]]:
    """The weights of some nets that differ in their seeds, and the words that they know."""
    inputs = _Inputs(examples)
    stories = [(inputs.of(each), _Targets(each)) for each in examples]
    # Every second net is blind to likeness in meaning, so that the nets err in different ways.
    in_words = len(story_features(is_careful=False))
    nets = [
        _trained(stories, len(inputs.words), seed, in_words if seed % 2 else None) for seed in range(count)
    ]

    def side_by_side(name: str) -> np.ndarray:
        return np.concatenate([each.state_dict()[name].numpy() for each in nets]).T

    def stacked(name: str) -> np.ndarray:
        return np.stack([np.atleast_2d(each.state_dict()[name].numpy().T) for each in nets])

    story = side_by_side("story.weight") / inputs.spread[:, None]
    vector = inputs.axes @ side_by_side("vector.weight")
    bias = sum(side_by_side(f"{each}.bias") for each in ("own", "story", "vector"))
    sums = np.array([[OUTCOMES[name].get(head, 0) for name in net.Odds._fields] for head in _HEADS])
    weights = {
        "own": side_by_side("own.weight"),
        "story": story,
        "vector": vector,
        "bias": bias - inputs.mean @ story - inputs.centre @ vector,
        "words": np.concatenate([each.state_dict()["words.weight"].numpy() for each in nets], 1) / 2,
        "second": stacked("second.weight"),
        "second bias": stacked("second.bias"),
        "out": stacked("out.weight") @ sums,
        "out bias": stacked("out.bias") @ sums,
    }
    return {name: np.ascontiguousarray(each, np.float16) for name, each in weights.items()}, inputs.words


def _trained(stories: list, words: int, seed: int, seen: int | None) -> _Net:
    """It weighs only the first `seen` of the story's features."""
    torch.manual_seed(seed)
    model, starts = (
        _Net([each.shape[1] for each in stories[0][0][:3]], words),
        range(0, len(stories), STORIES_A_STEP),
    )
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.1, fused=True)
    rate = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, EPOCHS * len(starts), pct_start=0.15)
    for order in (torch.randperm(len(stories)).tolist() for _ in range(EPOCHS)):
        for start in starts:
            optimiser.zero_grad()
            batch = (stories[each] for each in order[start : start + STORIES_A_STEP])
            sum(targets.loss(model(*inputs)) for inputs, targets in batch).backward()
            nn.utils.clip_grad_norm_(model.parameters(), 20)
            optimiser.step()
            rate.step()
            if seen:
                model.story.weight.data[:, seen:] = 0
    return model


def save_nets(weights: dict[str, np.ndarray], words: list[str], *, is_careful: bool) -> None:
    names = json.dumps({"features": net.feature_names(is_careful=is_careful), "words": words})
    save_file(weights, WEIGHTS / net.weights_file(is_careful=is_careful), {"names": names})
