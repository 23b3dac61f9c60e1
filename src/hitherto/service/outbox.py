"""What a story's watchers have been told, and what they are still owed, as the story file keeps it."""

from collections.abc import Collection, Container, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import pbkdf2_hmac
from typing import Any
from uuid import uuid4

import msgspec

from hitherto.model.ledger import toll_id
from hitherto.model.terms import TOLLS
from hitherto.query.alerts.alert import Alert, Kind, Reason, Retraction, of_figure
from hitherto.query.alerts.news import news
from hitherto.query.alerts.reviewing import AlertReviewer
from hitherto.query.pieces.lapses import piece_of

FEED_ENTRIES = 200
LONGEST_BACKLOG = 20
"""Of alerts from runs in which a destination was not given. Corrections that it is owed are not counted."""
_KEY_ROUNDS, _KEY_BYTES = 100_000, 4
_TOLL_OF_SERIES = {toll_id(each): each for each in TOLLS}


def _new_id() -> str:
    """Not from content, since a hash of the words would confirm a guess at a withheld name."""
    return uuid4().urn


class Post(StrEnum):
    """How one alert stands with one destination."""

    UNSURE = "unsure"
    """Sent with no answer: it is still owed, and yet may have been read."""
    OWED = "owed"
    REFUSED = "refused"
    POSTED = "posted"
    SKIPPED = "skipped"


WAITING = (Post.UNSURE, Post.OWED)
_PERHAPS_READ = (Post.UNSURE, Post.POSTED)


@dataclass
class Entry:
    kind: Kind
    time: str
    alert: Alert | None
    """None once it is taken back. For a correction that takes a figure back, the figure that stands."""
    retracts: Retraction | None = None
    taken_back: str | None = None
    """When that was."""
    is_lapsed: bool = False
    """True while its words stand but give no such alert. It is kept in case they are killed."""
    in_feed: bool = False
    posts: dict[str, Post] = field(default_factory=dict)
    """By the destination's key. One that is missing has not been given since the alert was made."""
    id: str = field(default_factory=_new_id)
    lapse: str | None = None
    """In place of an alert: the subject of an overtaken sentence, for as long as it is overtaken."""

    @property
    def readers(self) -> list[str]:
        return [key for key, post in self.posts.items() if post in _PERHAPS_READ]

    @property
    def was_told(self) -> bool:
        return self.in_feed or bool(self.readers)

    def stop_posting(self) -> None:
        readers = self.readers
        self.posts = {key: Post.POSTED if key in readers else Post.SKIPPED for key in self.posts}


@dataclass
class Delivery:
    retry_at: float = 0
    """Until when the destination has asked to be left alone."""
    failures: int = 0
    """Of the first post that it is owed."""


@dataclass
class Outbox:
    started: str
    told: dict[str, Alert]
    """The last that is known of each subject, whether by an alert or from before there were any."""
    entries: list[Entry] = field(default_factory=list)
    destinations: dict[str, Delivery] = field(default_factory=dict)
    last_given: list[str] = field(default_factory=list)
    """The destinations of the last run that had any."""
    id: str = field(default_factory=_new_id)

    @classmethod
    def starting_from(cls, reviewer: AlertReviewer, time: str) -> "Outbox":
        """What a story holds before it first has alerts is not news."""
        return cls(time, dict(news(reviewer, {})[1]))

    @classmethod
    def decoded(cls, text: str) -> "Outbox":
        """Raises `msgspec.DecodeError` or `msgspec.ValidationError` if it is damaged."""
        fields = msgspec.json.decode(text, type=dict[str, Any])
        if "destinations" not in fields:
            first = msgspec.convert(fields, _FirstForm)
            fields |= {"entries": [each.as_entry() for each in first.entries], "last_given": [_UNKEYED]}
            fields = msgspec.to_builtins(fields)
        return msgspec.convert(fields, cls)

    def key_of(self, address: str) -> str:
        """Slow, salted and short, since an address may hold a password that could be guessed."""
        secret = address.encode(errors="replace")
        return pbkdf2_hmac("sha256", secret, self.id.encode(), _KEY_ROUNDS, _KEY_BYTES).hex()

    def enrol(self, keys: Sequence[str]) -> None:
        """A new address that comes as another goes is taken for its replacement, and goes on from there."""
        replaced = [each for each in self.last_given if each not in keys]
        for key in (each for each in keys if each not in self.destinations):
            self.destinations[key] = Delivery()
            is_overtaken = False
            for entry in reversed(self.entries):
                posts = [entry.posts[each] for each in replaced if each in entry.posts]
                if post := min(posts, key=list(Post).index, default=None):
                    is_overtaken |= post is Post.POSTED
                    entry.posts[key] = Post.OWED if post is Post.REFUSED and not is_overtaken else post
        self.last_given = list(keys) or self.last_given

    def offer(self, key: str, most: int | None = None) -> int:
        """Owe a destination the latest of the alerts that are new to it. Gives how many were too old."""
        unoffered = [each for each in self.entries if key not in each.posts]
        alerts = [each for each in unoffered if not (each.retracts or each.taken_back or each.is_lapsed)]
        latest = alerts if most is None else alerts[-most:]
        for entry in unoffered:
            entry.posts[key] = Post.SKIPPED
        for entry in latest:
            entry.posts[key] = Post.OWED
        return len(alerts) - len(latest)

    def owed(self, key: str) -> list[Entry]:
        return [each for each in self.entries if each.posts.get(key) in WAITING]

    def for_feed(self) -> list[Entry]:
        """One that is taken back stays if a feed reader may have it, so that their copy is overwritten."""
        shown = [
            each for each in self.entries if not each.is_lapsed and (each.in_feed or not each.taken_back)
        ]
        return shown[-FEED_ENTRIES:]

    def catch_up(self, reviewer: AlertReviewer, time: str) -> None:
        """By comparing states, so that nothing is missed if a run ends between an addition and this."""
        fallen = list(self._review(reviewer))
        taken_back = {alert.subject for entry, alert, _ in fallen if entry.was_told and not entry.retracts}
        for entry, alert, reason in fallen:
            if entry.was_told and not (entry.retracts and alert.subject in taken_back):
                self.entries.append(_correction(reviewer, entry, alert, reason, time))
        for entry, alert, _ in reversed(fallen):
            if not entry.retracts:
                self._untell(reviewer, entry, alert)
                entry.taken_back = time
                entry.stop_posting()
        self.entries = [each for each in self.entries if each.was_told or not each.taken_back]
        alerts, told = news(reviewer, self.told)
        self.entries += [Entry(each.kind, time, each) for each in alerts]
        self.told = dict(told)

    def catch_up_with_pieces(self, lapses: Collection[str], pieces: Container[str], time: str) -> None:
        """Given the subjects of the sentences that are now overtaken, and the ids of the kept pieces."""
        for entry in [each for each in self.entries if each.lapse and each.lapse not in lapses]:
            is_still_kept = piece_of(entry.lapse or "") in pieces
            if is_still_kept and entry.was_told:
                retraction = Retraction(
                    entry.id, entry.kind, entry.time, Reason.HOLDS_AGAIN, entry.kind, None
                )
                posts = dict.fromkeys(entry.readers, Post.OWED)
                self.entries.append(Entry(Kind.CORRECTION, time, None, retraction, posts=posts))
            # That a piece has been mended or forgotten leaves it true that it was overtaken.
            entry.lapse, entry.is_lapsed = None, not is_still_kept
            entry.taken_back = time if is_still_kept else None
            entry.stop_posting()
        told = {each.lapse for each in self.entries}
        self.entries += [Entry(Kind.PIECE, time, None, lapse=each) for each in lapses if each not in told]

    def _review(self, reviewer: AlertReviewer) -> Iterator[tuple[Entry, Alert, Reason]]:
        """Bring each entry's ids up to date, and take the alert out of each whose words are gone."""
        for entry in self.entries:
            if (alert := entry.alert) is None:
                continue
            found = reviewer.review(alert)
            if isinstance(found, Alert):
                entry.alert, entry.is_lapsed = found, False
                if found.subject != alert.subject and alert.subject in self.told:
                    self.told.setdefault(found.subject, self.told[alert.subject])
            elif found:
                entry.alert, entry.is_lapsed = None, False
                yield entry, alert, found
            elif entry.retracts:
                entry.alert = None
            elif not entry.is_lapsed:
                if not entry.readers and any(each in WAITING for each in entry.posts.values()):
                    self.told.pop(alert.subject, None)  # Other words may now say the same.
                entry.is_lapsed = True
                entry.stop_posting()

    def _untell(self, reviewer: AlertReviewer, entry: Entry, alert: Alert) -> None:
        """Go back to what was known before, so that whatever stands now is news if it differs from that."""
        subject = alert.subject
        if subject not in self.told or self.told[subject].state != alert.state:
            return
        left = (each.alert for each in reversed(self.entries) if not (each.retracts or each.is_lapsed))
        earlier = next((each for each in left if each and each.subject == subject), None)
        if alert.kind is Kind.FIGURE and entry.was_told and not earlier:
            all_had_it = all(each is Post.POSTED for each in entry.posts.values())
            if all_had_it and alert.before and reviewer.may_quote(alert.before):
                earlier = of_figure(reviewer.record.figures[alert.before], subject)
            elif (now := reviewer.current_figure(subject)) and now.state != alert.state:
                return  # The alert of that figure will say that it follows one which was taken back.
        if earlier:
            self.told[subject] = earlier
        else:
            del self.told[subject]


def _correction(reviewer: AlertReviewer, entry: Entry, alert: Alert, reason: Reason, time: str) -> Entry:
    """Owed to just those who may have read the earlier alert, whether or not this run posts to them."""
    toll = _TOLL_OF_SERIES.get(alert.subject)
    retraction = Retraction(entry.id, entry.kind, entry.time, reason, alert.kind, toll)
    posts = dict.fromkeys(entry.readers, Post.OWED)
    return Entry(Kind.CORRECTION, time, reviewer.current_figure(alert.subject), retraction, posts=posts)


_UNKEYED = ""
"""Stands for the one webhook of the first form of outbox, which the next to be given replaces."""


@dataclass
class _FirstEntry:
    alert: Alert
    time: str
    is_owed: bool
    id: str

    def as_entry(self) -> Entry:
        """Whether a feed had it was not kept, and a needless correction does less harm than a missed one."""
        posts = {_UNKEYED: Post.OWED if self.is_owed else Post.POSTED}
        return Entry(self.alert.kind, self.time, self.alert, in_feed=True, posts=posts, id=self.id)


@dataclass
class _FirstForm:
    entries: list[_FirstEntry]
