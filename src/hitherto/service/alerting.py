"""Tell chats, webhooks, mailboxes and a feed of the changes that matter, between the polls of a watch."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from datetime import UTC, datetime

import msgspec

from hitherto.fetch.recipients import recipients_at
from hitherto.model.errors import HithertoError
from hitherto.model.meaning import ModelUnavailableError
from hitherto.model.pieces import Overtaken
from hitherto.model.second_reader import SecondReader
from hitherto.query.alerts.reviewing import AlertReviewer
from hitherto.service.courier import Courier, Parcel
from hitherto.service.outbox import LONGEST_BACKLOG, Entry, Outbox
from hitherto.service.story import StoryService
from hitherto.service.story_file import StoryFileService
from hitherto.views.exports import alerts
from hitherto.views.wording.alerts import WordedAlert, worded_alert, worded_retraction, worded_taken_back
from hitherto.views.wording.lines import Lines, heading_words
from hitherto.views.wording.phrases import counted
from hitherto.views.wording.pieces import worded_overtaking
from hitherto.views.wording.second_reader import how_far

_SETTING, _FEED = "outbox", "feed"


class Alerting:
    def __init__(
        self,
        file: StoryFileService,
        warn: Callable[[str], None],
        addresses: Iterable[str],
        write_feed: Callable[[str], None] | None,
        reader: SecondReader | None = None,
    ) -> None:
        """If a `reader` is named, an alert says so also when it has read nothing."""
        self._reader = reader
        self._file, self._warn, self._write_feed = file, warn, write_feed
        self._recipients = recipients_at(addresses)
        self._outbox = Outbox("", {})
        self._stored = ""
        self._revision: int | None = None
        self._feed = self._feed_written = ""
        self._troubles: dict[str, str] = {}
        self.couriers: list[Courier] = []

    def start(self, now: float) -> None:
        self._file.create()
        if self._file.setting(_SETTING) is None:
            self._outbox = Outbox.starting_from(_reviewer(self._file.read()), _written(now))
        else:
            self._load()
        outbox = self._outbox
        couriers = [Courier(each, outbox.key_of(each.address), self._warn) for each in self._recipients]
        outbox.enrol([each.key for each in couriers])
        for courier in couriers:
            courier.resume(outbox.destinations[courier.key], now)
            if skipped := outbox.offer(courier.key, LONGEST_BACKLOG):
                self._warn(
                    f"{courier.place}: of the alerts from runs without it, the latest {LONGEST_BACKLOG} "
                    f"are posted and the {skipped} before them are not"
                )
        self._keep()
        self.couriers = couriers

    def tend(self, now: float) -> None:
        """Never waits for a destination."""
        try:
            self._finish_posts(now)
            # Any writer counts: an editor may have withheld a name that is waiting to be posted.
            if (revision := self._file.revision()) != self._revision:
                self._revision = revision
                self._catch_up(now)
            for courier in (each for each in self.couriers if each.due <= now):
                courier.send(self._outbox, self._keep)
            self._troubles.pop(_SETTING, None)
        except ModelUnavailableError:
            raise
        except HithertoError as error:
            self._revision = None
            for courier in self.couriers:
                courier.load("", [])
            self._complain(_SETTING, error)
        if self._write_feed and self._feed != self._feed_written:
            try:
                self._write_feed(self._feed)
                self._feed_written = self._feed
                self._troubles.pop(_FEED, None)
            except HithertoError as error:
                self._complain(_FEED, error)

    def require_delivered(self, now: float) -> None:
        """For the end of a watch. Raises if any alert has not reached a place that it was meant for."""
        with suppress(HithertoError):  # At worst the next run repeats a post.
            self._finish_posts(now)
        faults = [
            f"{courier.place} has not taken {counted(missed, 'alert')}"
            for courier in self.couriers
            if (missed := len(self._outbox.owed(courier.key)) + courier.set_aside)
        ]
        faults += ["the alerts could not be brought up to date"] * (_SETTING in self._troubles)
        faults += ["the feed could not be written"] * (_FEED in self._troubles)
        if faults:
            remedy = "See any reasons above. The next run takes up all that was not set aside."
            raise HithertoError(str(self._file.path), "; ".join(faults), remedy)

    def _finish_posts(self, now: float) -> None:
        for courier in self.couriers:
            courier.finish(self._outbox, now)
        if self.couriers:
            self._keep()

    def _catch_up(self, now: float) -> None:
        # On a copy, so that Ctrl-C cannot leave an alert taken back with no correction.
        story, outbox = self._file.read(), deepcopy(self._outbox)
        outbox.catch_up(_reviewer(story), _written(now))
        overtaken, pieces = self._file.pieces.overtaken(story)
        outbox.catch_up_with_pieces(overtaken, pieces, _written(now))
        for courier in self.couriers:
            outbox.offer(courier.key)
        in_feed = outbox.for_feed() if self._write_feed else []
        for entry in in_feed:
            entry.in_feed = True
        self._outbox = outbox
        self._keep()
        owed = [outbox.owed(each.key) for each in self.couriers]
        wanted = {entry.id: entry for entries in (in_feed, *owed) for entry in entries}
        title, worded = _as_published(story, wanted.values(), overtaken, self._reader)
        for courier, entries in zip(self.couriers, owed, strict=True):
            courier.load(title, [Parcel(worded[each.id], _subject(each)) for each in entries])
        self._feed = alerts.feed(title, [worded[each.id] for each in in_feed], outbox.id, outbox.started)

    def _load(self) -> None:
        self._stored = self._file.setting(_SETTING) or ""
        try:
            self._outbox = Outbox.decoded(self._stored)
        except (msgspec.DecodeError, msgspec.ValidationError):
            remedy = f"Delete the row '{_SETTING}' from its table 'setting', and watch again."
            raise HithertoError(str(self._file.path), "its list of alerts is damaged", remedy) from None

    def _keep(self) -> None:
        if (text := msgspec.json.encode(self._outbox).decode()) != self._stored:
            self._file.set_setting(_SETTING, text)
            self._stored = text
            if self._revision is not None:
                self._revision += 1  # This write is no reason to read the story again.

    def _complain(self, about: str, error: HithertoError) -> None:
        if self._troubles.get(about) != error.cause:
            self._warn(str(error))
        self._troubles[about] = error.cause


def _reviewer(story: StoryService) -> AlertReviewer:
    return AlertReviewer(story.built.ledger, story.unmasked.record)


def _as_published(
    story: StoryService,
    entries: Iterable[Entry],
    overtaken: Mapping[str, Overtaken],
    reader: SecondReader | None,
) -> tuple[str, dict[str, WordedAlert]]:
    """The story's title and the alerts by id, masked as the page is. No words leave by any other way."""
    lines = Lines(story.published())
    reading = how_far(lines.record, reader)

    def worded(entry: Entry) -> WordedAlert:
        alert = story.gate.shown(entry.alert)
        if entry.retracts:
            return worded_retraction(lines, entry.retracts, alert, entry.id, entry.time).of_reading(reading)
        if entry.lapse:
            return worded_overtaking(overtaken[entry.lapse], entry.id, entry.time).of_reading(reading)
        if alert:
            return worded_alert(lines, alert, entry.id, entry.time).of_reading(reading)
        return worded_taken_back(entry.kind, entry.id, entry.taken_back or entry.time)

    return heading_words(lines.record), {each.id: worded(each) for each in entries}


def _subject(entry: Entry) -> str | None:
    """Nothing overtakes a correction that takes an alert back."""
    return entry.alert.subject if entry.alert and not entry.retracts else None


def _written(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).isoformat(timespec="seconds")
