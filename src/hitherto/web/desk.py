"""One story file, and the work that the desk does on it."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cached_property, partial
from threading import Lock
from typing import Any

from hitherto.model.capture import Capture, Cut
from hitherto.model.checked_draft import CheckedDraft
from hitherto.model.decisions import Action, Decision
from hitherto.model.errors import HithertoError
from hitherto.model.proposals import AnyProposal, settles_proposal
from hitherto.model.rulings import Party
from hitherto.model.within import Limits
from hitherto.service.additions import Addition
from hitherto.service.asking import question_and_moment
from hitherto.service.checking import draft_text
from hitherto.service.own_words import OwnWords
from hitherto.service.parties import Comparison, rulers_of
from hitherto.service.relaying import Relay, discard
from hitherto.service.second_reading import cost_of
from hitherto.service.shelving import name_of, stem_for
from hitherto.service.story import StoryService
from hitherto.service.story_file import StoryFileService
from hitherto.views.desk import cards, pieces, reports, ruled, sittings
from hitherto.views.desk.answers import answered
from hitherto.views.desk.disagreeing import Parties
from hitherto.views.desk.marking import marked_up
from hitherto.views.page.marked_draft import marked_draft
from hitherto.views.wording.decisions import no_such_name
from hitherto.views.wording.phrases import fold
from hitherto.views.wording.proposals import settled
from hitherto.web.bodies import Delivery, Draft, Keeping, Labels, PastedReply, Question, Recutting, Ruling
from hitherto.web.intake import Survey, is_undated_article, survey
from hitherto.web.lane import Lane
from hitherto.web.phrasing import for_desk
from hitherto.web.reader_settings import ReaderSettings
from hitherto.web.reader_work import ReaderWork

LONGEST_MODEL_NAME = 100


@dataclass
class _Edition:
    """The story at one revision of its file."""

    revision: int
    sent: StoryService
    """For all that is copied or downloaded."""
    log: list[Decision]
    proposals: list[AnyProposal]
    compare: Callable[[StoryService], Parties]
    draw: Callable[[StoryService], str]

    @property
    def story(self) -> StoryService:
        """For the working views, which have every name."""
        return self.sent.unmasked

    @cached_property
    def rulers(self) -> dict[str, Party]:
        return rulers_of(self.story)

    @cached_property
    def view(self) -> dict[str, Any]:
        html = self.draw(self.story) if self.story.documents else ""
        notices, marks = list(map(for_desk, self.story.notices)), ruled.marks(self.story.record, self.rulers)
        return {"revision": self.revision, "html": html, "notices": notices, "ruled": marks}

    @cached_property
    def review(self) -> dict[str, Any]:
        log, masks = cards.decisions(self.log, self.story.applied_decisions), cards.masks(self.story.masks())
        queue = cards.queue(self.story.record, self.proposals, self.rulers, self.compare(self.story))
        return {"revision": self.revision, **queue, "decisions": log, "masks": masks}


class UnknownNameError(HithertoError):
    def __init__(self, name: str, near: list[str]) -> None:
        super().__init__(name, "no such name", "")
        self.near = near

    def __str__(self) -> str:
        return no_such_name(self.place, self.near)


class Desk:
    """Its methods block. Each is run on the lane whose progress it reports."""

    def __init__(
        self, file: StoryFileService, author: str | None = None, settings: ReaderSettings | None = None
    ) -> None:
        file.create()
        self.file = file
        self.reading, self.changing, self.checking = map(Lane, ("reading", "changing", "checking"))
        self.consulting, self.reviewing = Lane("consulting"), Lane("reviewing")
        self._compare = partial(Comparison().parties, progress=self.reviewing.advance)
        self.settings = settings or ReaderSettings()
        self.second = ReaderWork(file, self.settings)
        self.author, self.own_words = author, OwnWords(file, self.checking.start)
        self._edition: _Edition | None = None
        self._editing = Lock()
        self._last_check: tuple[int, CheckedDraft] | None = None
        self._last_ruling: tuple[Ruling, int, dict[str, Any]] | None = None

    @property
    def progress(self) -> dict[str, Any] | None:
        workers = (self.changing, self.consulting, self.second, self.reading, self.checking, self.reviewing)
        return next(filter(None, (each.progress for each in workers)), None)

    def close(self) -> None:
        self.second.stop()
        for lane in (self.reading, self.changing, self.checking, self.consulting, self.reviewing):
            lane.close()

    def view(self) -> dict[str, Any]:
        return self._current(self.reading).view

    def review(self) -> dict[str, Any]:
        return self._current(self.reviewing).review

    def choices(self, item: str) -> dict[str, Any]:
        edition = self._current(self.reading)
        return cards.offered(edition.story.record, item, edition.rulers)

    def reports(self) -> dict[str, Any]:
        return {"reports": reports.listed(self._current(self.reading).story.record)}

    def report(self, document: str) -> dict[str, Any]:
        return reports.opened(self._current(self.reading).story.record, document)

    def for_sending(self, lane: Lane) -> tuple[StoryService, list[Decision]]:
        """The story behind its gate, and the log, which is not."""
        edition = self._with_reports(lane)
        return edition.sent, edition.log

    def relabel(self, document: str, labels: Labels) -> dict[str, Any]:
        self._require_listed(document)
        self.file.set(
            document, date=labels.date, tz=labels.tz, outlet=labels.outlet, progress=self.changing.advance
        )
        return {}

    def part(self, document: str) -> dict[str, Any]:
        self._require_listed(document)
        self.file.part(document, progress=self.changing.advance)
        return {}

    def recut(self, document: str, asked: Recutting) -> dict[str, Any]:
        self._require_listed(document)
        self.file.recut(document, Cut(asked.kind, asked.trimmed), progress=self.changing.advance)
        return {}

    def remove(self, document: str) -> dict[str, Any]:
        self._require_listed(document)
        self.file.remove(document, progress=self.changing.advance)
        return {}

    def receive(self, captures: list[Capture], delivery: Delivery) -> dict[str, Any]:
        if not captures:
            raise HithertoError("The desk", "there is nothing to add", "Give text, files or an address.")
        found = survey(captures, delivery)
        if delivery.preview != "never" and found.is_only_blogs:
            found.held = self.file.times_held_for(found.usable, delivery.date_order)
        if found.is_shown_first(delivery):
            return {"preview": found.preview(delivery)}
        if not found.usable:
            causes = " ".join(map(str, found.problems[1:]))
            first = found.problems[0]
            raise HithertoError(first.place, first.cause, f"{first.remedy} {causes}".strip())
        added = self.file.add(
            found.usable,
            delivery.date if found.has_blog else None,
            delivery.tz,
            date_order=delivery.date_order,
            progress=self.changing.advance,
            withhold=False,
        )
        self._label(added, found, delivery)
        skipped = [f"{each.place}: skipped: {each.cause}. {each.remedy}" for each in found.problems]
        notices = [for_desk(each) for each in dict.fromkeys((*skipped, *added.notices))]
        counts = {
            "reports": added.reports,
            "versions": added.versions,
            "updates": added.updates,
            "withdrawn": added.withdrawn,
        }
        overtaken = [*added.overtaken]
        if self.file.pieces:  # A report may overtake something only now that it has its date.
            overtaken += self.file.pieces.news(self.file.follow().unmasked, self.changing.advance)[0]
        of_pieces = {"overtaken": [each.to_dict() for each in overtaken]} if overtaken else {}
        return {"added": counts | {"notices": notices} | of_pieces}

    def decide(self, ruling: Ruling) -> dict[str, Any]:
        """A ruling that is sent twice, with nothing in between, is logged once."""
        if self._last_ruling and self._last_ruling[:2] == (ruling, self.file.revision()):
            return self._last_ruling[2]
        if ruling.action == Action.WITHHOLD and ruling.items and not ruling.anyway:
            near = self._current(self.changing).story.names_meant(ruling.items[0])
            if near or (near is not None and ruling.anyway is False):
                raise UnknownNameError(ruling.items[0], near)
        signing: dict[str, Any] = {
            "author": self.author,
            "reason": ruling.reason,
            "progress": self.changing.advance,
        }
        if settles_proposal(ruling.action, ruling.items):
            made = self.file.settle(ruling.action, ruling.items[0], ruling.values, **signing)
        else:
            made = self.file.decide(ruling.action, ruling.items, ruling.values, **signing)
        words = (
            cards.confirmation(self.file.log(withhold=False), made.number)
            if made
            else for_desk(settled(ruling.action))
        )
        self._last_ruling = ruling, self.file.revision(), {"number": made and made.number, "words": words}
        return self._last_ruling[2]

    def lane_for(self, asked: Draft | Question) -> Lane:
        """What waits for a second reader holds up no download, and no check by the built-in judges."""
        return self.consulting if asked.second_reader and self.settings.reader else self.checking

    def check(self, draft: Draft, lane: Lane) -> dict[str, Any]:
        if not draft.text.strip():
            raise HithertoError("The draft", "it is empty", "Paste the words to check.")
        edition = self._with_reports(lane)
        story = self._judged_on(lane, edition)
        checked = story.examined(draft.text, lane.advance)
        self._last_check = edition.revision, checked
        marked = marked_up(draft.text, story.report_on(checked), story.record)
        return {"revision": edition.revision, "reader": story.reader and str(story.reader), **marked}

    def marked_draft(self, draft: Draft) -> str:
        """The verdicts that were last shown for these words, masked. Nothing goes to a second reader."""
        edition, last = self._with_reports(self.checking), self._last_check
        if last and (last[0], last[1].draft) == (edition.revision, draft.text):
            return marked_draft(edition.sent.report_on(last[1]))
        return marked_draft(edition.sent.report_on(edition.story.examined(draft.text, self.checking.advance)))

    def ask(self, question: Question, lane: Lane) -> dict[str, Any]:
        words, moment = question_and_moment(question.text)
        story = self._judged_on(lane, self._with_reports(lane))
        for each in filter(None, (question.as_of.strip(), moment)):
            story = story.as_of(each)
        limits = Limits(*(each.strip() or None for each in (question.start, question.end, question.outlet)))
        answers = answered(story.record, story.replies(words, lane.advance, limits))
        return {"reader": story.reader and str(story.reader), **answers}

    def pieces(self) -> dict[str, Any]:
        if not self.file.pieces:
            return {"pieces": []}
        story = self._current(self.reading).story
        states = self.file.pieces.states(story, progress=self.reading.advance)
        return {"pieces": [pieces.card(each, story.record) for each in states]}

    def keep(self, asked: Keeping) -> dict[str, Any]:
        text = draft_text(asked.file.data, fold(asked.file.name)) if asked.file else asked.text
        story, advance = self._with_reports(self.changing).story, self.changing.advance
        kept = self.file.pieces.keep(asked.name, text, story, replacing=asked.replace, progress=advance)
        return pieces.card(kept, story.record)

    def forget(self, name: str) -> dict[str, Any]:
        self.file.pieces.forget(name)
        return {}

    def second_reading(self) -> dict[str, Any]:
        """How far it has come, and what the rest would cost. Nothing is sent."""
        story, context = self._current(self.reading).story, self.settings.context
        record, second = story.record, story.record.second_reading
        cost = cost_of(story.built, context)
        return {
            "settings": self.settings.shown,
            "reading": sittings.reached(record),
            "unread": bool(cost.requests or (second and second.unread)),
            "cost": asdict(cost),
            "by_hand": Relay(story, context).cost.requests,
            "sittings": [sittings.listed(each, record) for each in story.built.sittings],
        }

    def next_sitting(self) -> dict[str, Any]:
        """Its text, with withheld names masked, for the editor to carry to a chatbot."""
        if not (text := Relay(self._with_reports(self.reading).sent, self.settings.context).text):
            raise HithertoError("The sitting", "every update has been read already", "Add reports first.")
        return {"text": text}

    def take_reply(self, pasted: PastedReply) -> dict[str, Any]:
        model, context = pasted.model.strip(), self.settings.context
        if not (0 < len(model) <= LONGEST_MODEL_NAME and model.isprintable()):
            remedy = f"Give the chatbot's name, in up to {LONGEST_MODEL_NAME} characters."
            raise HithertoError("The model", "it has no usable name", remedy)
        sitting = Relay(self._with_reports(self.changing).sent, context).sitting(pasted.reply, model)
        story = self.file.add_sittings([sitting], self.changing.advance)
        kept = sittings.listed(sitting, story.unmasked.record)
        return {"kept": kept, "remaining": Relay(story, context).cost.requests}

    def discard_sittings(self) -> dict[str, Any]:
        self.second.stop()
        discard(self.file, self.changing.advance)
        return {}

    def export(self, form: str) -> tuple[str, str]:
        """A download, and the stem of its name: the story's, unless that gives a masked name away."""
        story, name = self._with_reports(self.checking).sent, name_of(self.file)
        advance = self.checking.advance
        text = story.page(advance) if form == "page" else story.export(form, advance)
        stem = stem_for(name)
        # The gate cannot recognise a masked name that is written in another script.
        is_unreadable = story.gate.is_masking and not stem.isascii()
        return text, "story" if is_unreadable or any(map(story.gate.is_given_away_by, (name, stem))) else stem

    def _label(self, added: Addition, found: Survey, delivery: Delivery) -> None:
        """Gives the delivered reports the date and outlet that they lack, or that the editor insists on."""
        delivered = {each.document.id for each in found.reports}
        for document in added.story.documents:
            is_new = document.version == 1 and any(each.id in added.update_ids for each in document.updates)
            if is_new or document.id in delivered:
                takes_date = not found.has_blog and (
                    delivery.overrule or all(map(is_undated_article, document.updates))
                )
                date = delivery.date if takes_date else None
                outlet = None if document.outlet and not delivery.overrule else delivery.outlet or None
                if date or outlet:
                    self.file.set(document.id, date=date, outlet=outlet, progress=self.changing.advance)

    def _require_listed(self, document: str) -> None:
        reports.states_of(self._current(self.changing).story.record, document)

    def _judged_on(self, lane: Lane, edition: _Edition) -> StoryService:
        story, reader = edition.story, self.settings.reader
        is_consulted = reader and lane is self.consulting
        return StoryService(story.built, gate=story.gate, reader=reader) if is_consulted else story

    def _with_reports(self, lane: Lane) -> _Edition:
        edition = self._current(lane)
        if not edition.story.documents:
            raise HithertoError(name_of(self.file), "the story has no reports", "Add one first.")
        return edition

    def _current(self, lane: Lane) -> _Edition:
        with self._editing:
            # Taken first: if another process writes meanwhile, this edition counts as old, never as new.
            revision = self.file.revision()
            if self._edition is None or self._edition.revision != revision:
                log, story = self.file.log(withhold=False), self.file.read(progress=lane.advance)
                waiting = self.file.proposals.waiting(story.built.documents)
                draw = partial(self.own_words.page_fragment, progress=self.reading.advance)
                self._edition = _Edition(revision, story, log, waiting, self._compare, draw)
            return self._edition
