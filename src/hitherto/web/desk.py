"""One story file, and the work that the desk does on it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from hitherto.model.capture import Capture
from hitherto.model.decisions import Decision
from hitherto.model.errors import HithertoError
from hitherto.service.story import StoryService
from hitherto.service.story_file import Addition, StoryFileService
from hitherto.views.desk import cards
from hitherto.views.desk.marking import marked_up
from hitherto.views.wording.decisions import described
from hitherto.web.bodies import Delivery, Ruling
from hitherto.web.intake import Survey, is_undated_article, survey
from hitherto.web.phrasing import for_desk

Answer = TypeVar("Answer")


@dataclass
class _Edition:
    """The story at one revision of its file."""

    revision: int
    story: StoryService
    log: list[Decision]

    @cached_property
    def view(self) -> dict[str, Any]:
        html = self.story.page_fragment() if self.story.documents else ""
        return {"revision": self.revision, "html": html, "notices": list(map(for_desk, self.story.notices))}

    @cached_property
    def review(self) -> dict[str, Any]:
        log = cards.decisions(self.log, self.story.applied_decisions)
        return {"revision": self.revision, **cards.queue(self.story.record), "decisions": log}


class Desk:
    """Its methods block, and may use the language model, which is not thread-safe: give them to `run`."""

    def __init__(self, file: StoryFileService, author: str | None = None) -> None:
        file.create()
        self.file = file
        self.progress: dict[str, Any] | None = None
        self._author = author
        self._edition: _Edition | None = None
        self._worker = ThreadPoolExecutor(1, "desk")
        self._is_closing = False

    async def run(self, job: Callable[..., Answer], *arguments: object) -> Answer:
        def work() -> Answer:
            try:
                self._stop_if_closing()
                return job(*arguments)
            finally:
                self.progress = None

        return await asyncio.wrap_future(self._worker.submit(work))

    def close(self) -> None:
        """Ends the job in hand at its next step. Nothing is half written, as a change is one transaction."""
        self._is_closing = True

    def view(self) -> dict[str, Any]:
        return self._current().view

    def review(self) -> dict[str, Any]:
        return self._current().review

    def receive(self, captures: list[Capture], delivery: Delivery) -> dict[str, Any]:
        if not captures:
            raise HithertoError("The desk", "there is nothing to add", "Give text, files or an address.")
        found = survey(captures, delivery)
        if delivery.preview == "only" or (
            delivery.preview == "if-needed" and (found.needs or (found.problems and found.usable))
        ):
            return {"preview": found.preview(delivery.date)}
        if not found.usable:
            causes = " ".join(map(str, found.problems[1:]))
            first = found.problems[0]
            raise HithertoError(first.place, first.cause, f"{first.remedy} {causes}".strip())
        added = self.file.add(
            found.usable,
            delivery.date if found.has_blog else None,
            delivery.tz,
            date_order=delivery.date_order,
            progress=self._advance,
        )
        self._label(added, found, delivery)
        skipped = [f"{each.place}: skipped: {each.cause}. {each.remedy}" for each in found.problems]
        notices = [for_desk(each) for each in dict.fromkeys((*skipped, *added.notices))]
        counts = {"reports": added.reports, "versions": added.versions, "updates": added.updates}
        return {"added": counts | {"notices": notices}}

    def decide(self, ruling: Ruling) -> dict[str, Any]:
        made = self.file.decide(
            ruling.action,
            ruling.items,
            ruling.values,
            author=self._author,
            reason=ruling.reason,
            progress=self._advance,
        )
        return {"number": made.number, "words": described(made)}

    def check(self, draft: str) -> dict[str, Any]:
        if not draft.strip():
            raise HithertoError("The draft", "it is empty", "Paste the words to check.")
        revision, story = self._current().revision, self._story()
        results = story.check(draft, progress=self._advance)
        return {"revision": revision, **marked_up(draft, results, story.record)}

    def export(self, form: str) -> str:
        return self._story().page() if form == "page" else self._story().export(form)

    def _label(self, added: Addition, found: Survey, delivery: Delivery) -> None:
        """Gives the delivered reports the date and outlet that they do not state themselves."""
        delivered = {each.document.id for each in found.reports}
        for document in added.story.documents:
            is_new = document.version == 1 and any(each.id in added.update_ids for each in document.updates)
            if is_new or document.id in delivered:
                takes_date = not found.has_blog and all(map(is_undated_article, document.updates))
                date = delivery.date if takes_date else None
                outlet = None if document.outlet else delivery.outlet or None
                if date or outlet:
                    self.file.set(document.id, date=date, outlet=outlet, progress=self._advance)

    def _story(self) -> StoryService:
        story = self._current().story
        if not story.documents:
            raise HithertoError(self.file.path.name, "the story has no reports", "Add one first.")
        return story

    def _current(self) -> _Edition:
        # Taken first: if another process writes meanwhile, this edition counts as old, never as new.
        revision = self.file.revision()
        if self._edition is None or self._edition.revision != revision:
            log = self.file.log()
            self._edition = _Edition(revision, self.file.read(progress=self._advance), log)
        return self._edition

    def _advance(self, task: str, done: int, total: int) -> None:
        self._stop_if_closing()
        self.progress = {"task": task, "done": done, "total": total}

    def _stop_if_closing(self) -> None:
        if self._is_closing:
            raise HithertoError("The desk", "it was closed before this was done", "Start it again.")
