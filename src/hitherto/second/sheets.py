"""Plan a second reader's sittings, and write the sheet of numbered sentences that it is shown at each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from hitherto.model.documents import UpdateKind
from hitherto.model.findings import Form
from hitherto.model.ledger import Said
from hitherto.model.moment import DAY_SECONDS
from hitherto.model.second_reader import Cost
from hitherto.model.sittings import Sitting, part_of
from hitherto.second.account import Item, account
from hitherto.second.replies import Reply
from hitherto.second.requests import CHARACTERS_A_TOKEN, Request, task
from hitherto.second.texts import Texts

DENSE_CHARACTERS_A_TOKEN = 3.3
"""What must fit is measured for a tokenizer that packs less into a token than most."""
MOST_REPLY_TOKENS = 5000
MOST_ACCOUNT = 6400
"""In characters. It does not grow, so that a story costs in proportion to its length."""
REMINDING_WORDS = 45
MOST_OTHERS, FEWEST_OTHERS = 14, 3
_FRAMING = 14
"""Characters around a sentence of the account: its number, and its share of the dates."""


@dataclass(frozen=True)
class Sheet:
    request: Request[Reply]
    sentences: Sequence[Said]
    """Number 1 first."""
    account: Sequence[Item]
    new: Sequence[Said]
    posts: tuple[str, ...]
    """As a `Sitting` has them."""
    last_seen: str


class Sheets:
    """`by_day` gives each day of publication sittings of its own, so that an earlier moment has them too.

    With `steps`, only so many of the story's first updates are shown.
    """

    def __init__(self, texts: Texts, context: int, *, by_day: bool = True, steps: int | None = None) -> None:
        self._texts, self._by_day = texts, by_day
        self._steps = len(texts.ledger.updates) if steps is None else steps
        room = (context - min(MOST_REPLY_TOKENS, context // 4)) * DENSE_CHARACTERS_A_TOKEN
        self._account_room = int(min(MOST_ACCOUNT, room / 3))
        self._task = task(
            "sitting", most_others=MOST_OTHERS if self._account_room == MOST_ACCOUNT else FEWEST_OTHERS
        )
        self._room = int(room - self._account_room - len(self._task))
        self._new: dict[int, list[Said]] = {}

    def after(self, held: Sequence[Sitting]) -> Sheet | None:
        """That of the next sitting. None once everything has been read."""
        ledger, read = self._texts.ledger, {post for each in held for post in each.posts}
        new, posts = next(self._portions(read), ([], []))
        if not posts:
            return None
        steps = (ledger.steps_by_post.get(each.partition(":")[0], [-1])[0] for each in (*read, *posts))
        last_seen = ledger.updates[max(steps)].id
        items = self._fitting(account(self._texts, held))
        earlier = {each.whole: ledger.said[each.whole] for item in items for each in item.statements}
        old = sorted(earlier.values(), key=lambda each: (each.step, each.statement.start))
        sentences = [*old, *new]
        numbers = {each.whole: number for number, each in reversed(list(enumerate(sentences, 1)))}
        parts = [*self._earlier(old, items, numbers), *self._unread(new, len(old) + 1)]
        return Sheet(
            Request(self._task, "\n".join(parts), Reply), sentences, items, new, tuple(posts), last_seen
        )

    def cost(self, held: Sequence[Sitting]) -> Cost:
        read = {post for each in held for post in each.posts}
        portions = [new for new, _ in self._portions(read) if new]
        sizes = [len("\n".join(self._unread(new, 100))) for new in portions]
        reminders = (
            min(self._account_room, sum(sizes[:at]) + self._account_room * bool(held))
            for at in range(len(sizes))
        )
        fixed = Request(self._task, "", Reply).tokens
        return Cost(len(sizes), len(sizes) * fixed + (sum(sizes) + sum(reminders)) // CHARACTERS_A_TOKEN)

    def _portions(self, read: set[str]) -> Iterator[tuple[list[Said], list[str]]]:
        """The new sentences of each sitting to come, with the posts that it finishes or begins."""
        ledger = self._texts.ledger
        for steps in self._days(read):
            new, posts, size = list[Said](), list[str](), 0
            for step in steps:
                post, own = ledger.posts[step], self._sentences(step, read)
                if new and size + sum(map(self._size, own)) > self._room:
                    yield new, posts
                    new, posts, size = [], [], 0
                size += len(self._texts.source(step)) + 4
                for sentence in own:
                    if new and size + self._size(sentence) > self._room:
                        yield new, [*posts, part_of(post, sentence.clause.position)]
                        new, posts, size = [], [], len(self._texts.source(step)) + 4
                    new.append(sentence)
                    size += self._size(sentence)
                posts.append(post)
            yield new, posts

    def _days(self, read: set[str]) -> list[list[int]]:
        """A report that came late joins the next day. A blog's introduction has no day, and is not shown."""
        ledger = self._texts.ledger
        firsts = [
            each[0]
            for each in ledger.steps_by_post.values()
            if ledger.updates[each[0]].kind is not UpdateKind.FRAME
        ]
        begun = {each.partition(":")[0] for each in read}
        if any(each >= self._steps and ledger.posts[each] in begun for each in firsts):
            return []  # A sitting would repeat those later words, and could not hold before them.
        unread = [each for each in firsts if each < self._steps and ledger.posts[each] not in read]
        reached = max((each for each in firsts if ledger.posts[each] in read), default=-1)
        next_step = next((each for each in unread if each > reached), reached)

        def day(step: int) -> object:
            time = ledger.updates[max(step, next_step)].time
            return time and (time.day or time.start // DAY_SECONDS) if self._by_day else None

        return [list(steps) for _, steps in groupby(unread, day)]

    def _sentences(self, step: int, read: set[str]) -> list[Said]:
        """Wire copy is shown only where it first stands, or where it has been read already."""
        texts, ledger = self._texts, self._texts.ledger
        if step not in self._new:
            self._new[step] = list(
                filter(texts.may_show, map(ledger.said.__getitem__, ledger.sentences_by_step[step]))
            )
        positions = (each.clause.position for each in self._new[step])
        begun = max((each for each in positions if part_of(ledger.posts[step], each) in read), default=0)

        def is_new(sentence: Said) -> bool:
            same = (ledger.said[each] for each in ledger.sentences_by_words[sentence.sentence_key])
            copies = [
                each for each in same if each.words.split() == sentence.words.split() and texts.may_show(each)
            ]
            return copies[0].whole == sentence.whole and not any(
                ledger.posts[each.step] in read for each in copies
            )

        return [each for each in self._new[step] if each.clause.position >= begun and is_new(each)]

    def _size(self, sentence: Said) -> int:
        return len(sentence.words) + len("[999] # ")

    def _fitting(self, items: list[Item]) -> list[Item]:
        ledger, kept, shown, size = self._texts.ledger, [], set[str](), 0
        for item in items:
            more = {each.whole for each in item.statements} - shown
            added = len(item.tag) + sum(len(self._reminder(ledger.said[each])) + _FRAMING for each in more)
            if size + added <= self._account_room:
                kept.append(item)
                shown, size = shown | more, size + added
        return kept

    def _reminder(self, sentence: Said) -> str:
        words = self._texts.shown(sentence).split()
        return " ".join(words[:REMINDING_WORDS]) + " …" * (len(words) > REMINDING_WORDS)

    def _earlier(self, old: list[Said], items: list[Item], numbers: dict[str, int]) -> Iterator[str]:
        tags = defaultdict(list)
        for item in items:
            tags[item.statements[0].whole].append(item.tag.format(numbers[item.statements[-1].whole]))
        yield from ["EARLIER"] * bool(old)
        for when, sentences in groupby(old, lambda each: self._texts.when(each.step)):
            yield f"== {when}"
            for each in sentences:
                own = f" <{'; '.join(tags[each.whole])}>" if tags[each.whole] else ""
                yield f"[{numbers[each.whole]}]{own} {_sign(each)}{self._reminder(each)}"

    def _unread(self, new: list[Said], first: int) -> Iterator[str]:
        yield "NEW (# marks a headline)"
        for step, numbered in groupby(enumerate(new, first), lambda each: each[1].step):
            yield f"== {self._texts.source(step)}"
            yield from (f"[{number}] {_sign(each)}{self._texts.shown(each)}" for number, each in numbered)


def _sign(sentence: Said) -> str:
    return "# " * (sentence.clause.position == 0 and Form.HEADLINE in sentence.clause.forms)
