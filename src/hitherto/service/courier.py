"""Carry the alerts that one destination is owed, in order and one at a time.

Alerts wait in the story file. Each destination gets them in order and at its own pace, as does each channel
or mailbox of an address.

- A post fails: It is tried again after waits that double up to 5 minutes. `--once` tries three times and
  leaves it to the next run.
- A plain webhook sends `Retry-After`: It is heeded for up to an hour, also by later runs. apprise does not
  pass that header on, so a chat's HTTP 429 means a minute.
- A post is too long for the service, or is refused (HTTP 400, 413 or 422): It loses whole quotations, the
  longest first, then the story's title and the link. If it is still refused, it is set aside with a notice.
- A post has failed five times: A later one is tried too. If that is taken and the first still is not, the
  first is set aside with a notice.
- A destination is new, or was left out of some runs: It gets the latest 20 alerts that it missed, such as
  those of runs with `--feed` alone, and every correction that it is owed.
- A new address is given, and one from the last run is not: It is taken for the replacement, and goes on from
  where that one stood.
- A run is killed while posting, or a post gets no answer: The post may be repeated, with the same id.
"""

import math
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from hitherto.fetch.deadline import in_background
from hitherto.fetch.posting import Recipient, RefusedError, UnansweredError
from hitherto.fetch.refusals import PassingError
from hitherto.model.errors import HithertoError
from hitherto.service.outbox import WAITING, Delivery, Outbox, Post
from hitherto.views.exports.posts import bodies
from hitherto.views.wording.alerts import WordedAlert

LONGEST_BACK_OFF = 300
LONGEST_RETRY_AFTER = 3600
FAILURES_BEFORE_PASSING = 5
"""After so many, a later post is tried too. If that is taken, the fault lies with the first."""


@dataclass(frozen=True, slots=True)
class Parcel:
    alert: WordedAlert
    subject: str | None
    """Shared by alerts of which the later overtakes the earlier."""


class Courier:
    def __init__(self, recipient: Recipient, key: str, warn: Callable[[str], None]) -> None:
        self.key, self.place, self._recipient, self._warn = key, recipient.place, recipient, warn
        self._story = ""
        self._queue: list[Parcel] = []
        self._sent: tuple[Parcel, Post] | None = None
        """What is being posted, and how it stood before."""
        self._refusals: Counter[str] = Counter()
        self._passing: str | None = None
        """The first alert, while a later one is tried in its place."""
        self._on_last_try: str | None = None
        self._trouble: str | None = None
        self._retry_at = 0.0
        self.failures = 0
        """In a row, in this run."""
        self.set_aside = 0
        self.posting: Future[None] | None = None

    @property
    def due(self) -> float:
        """When the next post may be tried."""
        return self._retry_at if self._queue and not self.posting else math.inf

    def resume(self, delivery: Delivery, now: float) -> None:
        self._retry_at = min(delivery.retry_at, now + LONGEST_RETRY_AFTER)
        if self._retry_at > now:
            self._warn(f"{self.place}: it asked to be left for another {self._retry_at - now:.0f} seconds")

    def load(self, story: str, parcels: list[Parcel]) -> None:
        self._story, self._queue = story, parcels

    def send(self, outbox: Outbox, keep: Callable[[], None]) -> None:
        """The try is stored first, so that a run which dies in it still knows that it may have been read."""
        parcel = self._next(outbox.destinations[self.key])
        entry = next(each for each in outbox.entries if each.id == parcel.alert.id)
        self._sent = parcel, entry.posts[self.key]
        entry.posts[self.key] = Post.UNSURE
        keep()
        forms = self._bodies(parcel)
        body = forms[min(self._refusals[entry.id], len(forms) - 1)]
        self.posting = in_background(partial(self._recipient.post, parcel.alert.title, body))

    def finish(self, outbox: Outbox, now: float) -> None:
        """Take note of the answer to the post that was under way, if it has come."""
        if not (self.posting and self._sent and self.posting.done()):
            return
        posted, self.posting = self.posting, None
        parcel, before = self._sent
        try:
            posted.result()
        except RefusedError as error:
            self._mark(outbox, parcel, before)
            self._refusals[parcel.alert.id] += 1
            if self._refusals[parcel.alert.id] >= len(self._bodies(parcel)):
                self._give_up(outbox, parcel, f"{error.cause}, even when shortened")
        except PassingError as error:
            if not isinstance(error, UnansweredError):
                self._mark(outbox, parcel, before)
            self._failed(outbox, parcel, error, now)
        else:
            self._taken(outbox, parcel)

    def _bodies(self, parcel: Parcel) -> list[str]:
        return bodies(self._recipient.channel, self._story, parcel.alert, self._recipient.longest)

    def _next(self, delivery: Delivery) -> Parcel:
        first, *rest = self._queue
        if first.alert.id != self._passing or not rest:
            self._passing = None
            return first
        earliest: dict[str, Parcel] = {}
        for each in rest:
            earliest.setdefault(each.subject or each.alert.id, each)
        return list(earliest.values())[(delivery.failures - FAILURES_BEFORE_PASSING) % len(earliest)]

    def _taken(self, outbox: Outbox, parcel: Parcel) -> None:
        self._mark(outbox, parcel, Post.POSTED)
        if self._trouble:
            self._warn(f"{self.place}: it takes posts again")
        if self._refusals[parcel.alert.id]:
            self._warn(f"{self.place}: it refused {_named(parcel)} in full, so it was posted shortened")
        if first := next((each for each in self._queue if each.alert.id == self._passing), None):
            self._on_last_try = first.alert.id
            if first.subject and first.subject == parcel.subject:
                self._give_up(outbox, first, "it took a later post on the same subject, but not this one")
        self.failures, self._trouble, self._passing = 0, None, None
        outbox.destinations[self.key] = Delivery()

    def _failed(self, outbox: Outbox, parcel: Parcel, error: PassingError, now: float) -> None:
        delivery, was_passing = outbox.destinations[self.key], self._passing is not None
        self._passing = None
        if error.retry_after:
            delivery.retry_at = now + min(error.retry_after, LONGEST_RETRY_AFTER)
        elif parcel.alert.id == self._on_last_try:
            self._give_up(outbox, parcel, f"{error.cause}, though it took a later one")
            return
        elif not was_passing:
            delivery.failures += 1
            if delivery.failures >= FAILURES_BEFORE_PASSING and len(self._queue) > 1:
                self._passing = parcel.alert.id
        self._complain(error)
        if not self._passing:
            self._retry_at = max(now + min(2**self.failures, LONGEST_BACK_OFF), delivery.retry_at)
            self.failures += 1

    def _give_up(self, outbox: Outbox, parcel: Parcel, cause: str) -> None:
        self._mark(outbox, parcel, Post.REFUSED)
        self.set_aside += 1
        self._warn(f"{self.place}: {_named(parcel)} is set aside: {cause}. Pass it on by other means.")

    def _mark(self, outbox: Outbox, parcel: Parcel, post: Post) -> None:
        """An alert that was taken back while it was being posted is past marking."""
        for entry in outbox.owed(self.key):
            if entry.id == parcel.alert.id:
                entry.posts[self.key] = post
        if post not in WAITING:
            self._queue = [each for each in self._queue if each.alert.id != parcel.alert.id]

    def _complain(self, error: HithertoError) -> None:
        if error.cause != self._trouble:
            self._warn(str(error))
        self._trouble = error.cause


def _named(parcel: Parcel) -> str:
    return f"the {parcel.alert.kind} alert {parcel.alert.id}"
