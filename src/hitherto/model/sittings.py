"""Rulings as they are stored: on words, not on ids, which a newer extractor may change."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, field, replace
from enum import StrEnum

from hitherto.model.decisions import Anchor


class Topic(StrEnum):
    """What a stored ruling is about. Each topic has these anchors, and then fields.

    - `tellings`: The statements that tell one fact.
    - `standing`: The best telling, then the statement that caused the standing, if another. Fields:
      `standing`.
    - `elsewhere`: Sentences about another event.
    - `toll`: The number's words. Fields: `measure`, `value`, `bound`; `stands` if it is the latest.
    - `quantity`: The number's words, then a report's words for what it measures. Fields: `quantity` (a key),
      `value`, `bound`, `stands`.
    - `change`: The earlier side, then the later. Fields: `kind`.
    - `person`: A statement, then the name. Fields: `status`, empty if they are not accused; `review` if no
      explicit words say so.
    - `headline`: The opening of the report that names the story.
    - `lead`, `latest`, `line`, `unknown`: A line of the brief.

    A sitting holds from the last update that it or an earlier one had seen. Its last five topics replace
    those of the sitting before.
    """

    TELLINGS = "tellings"
    STANDING = "standing"
    ELSEWHERE = "elsewhere"
    TOLL = "toll"
    QUANTITY = "quantity"
    CHANGE = "change"
    PERSON = "person"
    HEADLINE = "headline"
    LEAD = "lead"
    LATEST = "latest"
    LINE = "line"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class StoredRuling:
    topic: Topic
    anchors: tuple[Anchor, ...]
    values: dict[str, str] = field(default_factory=dict)
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Sitting:
    """What a second reader made of the story, once it had seen some more of its updates."""

    number: int
    author: str
    """The model's name."""
    time: str
    """ISO, in UTC."""
    posts: tuple[str, ...]
    """The `post_key` of each update that it saw for the first time, or the `part_of` one."""
    last_seen: str
    """The id of the latest update that it had seen, now or before. Its rulings hold from there."""
    rulings: tuple[StoredRuling, ...]
    dropped: tuple[str, ...] = ()
    """Why each part of its reply that failed verification was left out."""


def part_of(post: str, position: int) -> str:
    """Stands for the sentences before a position, of an update that is too long for one sitting."""
    return f"{post}:{position}"


def without_posts(sittings: Iterable[Sitting], posts: Set[str]) -> list[Sitting]:
    """With nothing left that points into some updates. A fact keeps its tellings in the others.

    If a toll that stood goes, the last other value that was given for it stands in its place.
    """

    if not posts:
        return list(sittings)

    def left(ruling: StoredRuling) -> StoredRuling | None:
        anchors = tuple(each for each in ruling.anchors if each.post not in posts)
        stays = anchors == ruling.anchors or (anchors and ruling.topic in (Topic.TELLINGS, Topic.ELSEWHERE))
        return replace(ruling, anchors=anchors) if stays else None

    found, last_tolls = [], dict[str, StoredRuling]()
    for sitting in sittings:
        rulings = list(filter(None, map(left, sitting.rulings)))
        tolls = sorted(
            (e for e in rulings if e.topic is Topic.TOLL), key=lambda each: "stands" in each.values
        )
        last_tolls |= {each.values["measure"]: each for each in tolls}
        lost = (e for e in sitting.rulings if e.topic is Topic.TOLL and "stands" in e.values and not left(e))
        for other in filter(None, (last_tolls.get(each.values["measure"]) for each in lost)):
            rulings.append(replace(other, values=other.values | {"stands": "yes"}))
        kept = tuple(each for each in sitting.posts if each.partition(":")[0] not in posts)
        found.append(replace(sitting, posts=kept, rulings=tuple(rulings)))
    return found
