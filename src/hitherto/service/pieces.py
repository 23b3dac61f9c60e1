"""Keep drafts and published pieces in a story file, and find which of their sentences are overtaken."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from uuid import uuid4

import msgspec

from hitherto.model.errors import HithertoError
from hitherto.model.meaning import ModelUnavailableError
from hitherto.model.pieces import Cause, Overtaken, Piece
from hitherto.model.progress import Progress
from hitherto.model.verdicts import Result, Verdict
from hitherto.pipeline.extraction import extract_here
from hitherto.query.pieces.bearing import bears_on, later_updates, new_sentences
from hitherto.query.pieces.kept import Kept, Sentence, cited_by, place_of, statement_at
from hitherto.query.pieces.lapses import Lapses, has_lost_its_source
from hitherto.query.pieces.resting import sentences_of
from hitherto.readers.draft import prose_of
from hitherto.service.story import StoryService
from hitherto.store import pieces
from hitherto.store.captures import digest
from hitherto.store.database import Database
from hitherto.views.wording.lines import Lines
from hitherto.views.wording.pieces import overtaken

LONGEST_NAME = 100
_AGAINST = (Verdict.STALE, Verdict.CONTRADICTED, Verdict.OVERSTATED)
"""Whom a sentence credits cannot be told apart from those around it, and no later report changes it."""
_LISTED = "`hitherto pieces list` names those that are."
_DAMAGED = "it is damaged, and is not watched"
_KEEP_AGAIN = "Forget it, or keep it again in its own place."


class Pieces:
    """The pieces of one story file. What it gives has passed the gate of the story that it is handed."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def __bool__(self) -> bool:
        return bool(self._rows())

    def keep(
        self, name: str, text: str, story: StoryService, *, replacing: bool, progress: Progress | None = None
    ) -> Piece:
        name = _valid(name)
        self._database.require_writable()
        self._require_free(name, self._rows().get(name), story, replacing=replacing)
        if not prose_of(text).text.strip():
            raise HithertoError("The piece", "it is empty", "Give the words to keep watch on.")
        if text.encode(errors="replace").decode() != text:
            raise HithertoError("The piece", "it is not valid Unicode", "Give it as UTF-8.")
        if not story.built.documents:
            raise HithertoError(self._database.place, "the story has no reports", "Add one first.")
        kept = taken_down(text, story, progress)
        with self._database.writing() as connection:
            self._require_free(name, pieces.get(connection, name), story, replacing=replacing)
            pieces.put(connection, name, encoded(kept))
        return _shown(name, kept, story)

    def forget(self, name: str) -> None:
        name = _valid(name)
        with self._database.writing() as connection:
            if pieces.get(connection, name) is None:
                raise HithertoError("The piece", "none of that name is kept", _LISTED)
            pieces.put(connection, name, None)

    def states(
        self, story: StoryService, name: str | None = None, progress: Progress | None = None
    ) -> list[Piece]:
        """How each stands, or only the one of a `name`. Nothing is written."""
        rows = self._rows()
        if name is not None and (name := _valid(name)) not in rows:
            raise HithertoError("The piece", "none of that name is kept", _LISTED)
        found = []
        for each in rows if name is None else [name]:
            if (kept := decoded(rows[each])) is None:
                raise HithertoError(f"The piece “{story.gate.shown(each)}”", _DAMAGED, _KEEP_AGAIN)
            found.append(_shown(each, brought_up_to_date(kept, story, progress), story))
        return found

    def overtaken(self, story: StoryService) -> tuple[dict[str, Overtaken], set[str]]:
        """Every overtaken sentence by its subject, and the ids of the pieces. Nothing is written."""
        found: dict[str, Overtaken] = {}
        ids = set()
        for name, row in self._rows().items():
            if kept := decoded(row):
                with suppress(ModelUnavailableError):  # The addition has said so, and the ledger still tells.
                    kept = brought_up_to_date(kept, story, None)
                found |= overtaken_in(name, kept, story)
                ids.add(kept.id)
        return found, ids

    def news(
        self, story: StoryService, progress: Progress | None = None
    ) -> tuple[list[Overtaken], list[str]]:
        """The overtaken sentences that no addition has given yet, and notices. From now on they are told."""
        news: list[Overtaken] = []
        notices = []
        for name, row in self._rows().items():
            place = f"The piece “{story.gate.shown(name)}”"
            if (kept := decoded(row)) is None:
                notices.append(f"{place}: {_DAMAGED}. {_KEEP_AGAIN}")
                continue
            try:
                kept = brought_up_to_date(kept, story, progress)
            except ModelUnavailableError as error:  # The reports are in, and the next addition tries again.
                notices.append(f"{place} could not be checked again. {error}")
            found = overtaken_in(name, kept, story)
            with self._database.writing() as connection:
                if pieces.get(connection, name) == row:  # Else another writer has replaced it, or has told.
                    pieces.put(connection, name, encoded(replace(kept, told=tuple(found))))
                    news += [each for subject, each in found.items() if subject not in kept.told]
        return news, notices

    def faults(self) -> list[str]:
        return [f"the piece “{name}”: {_DAMAGED}" for name, row in self._rows().items() if not decoded(row)]

    def _rows(self) -> dict[str, str]:
        with self._database.reading() as connection:
            return pieces.rows(connection)

    def _require_free(self, name: str, row: str | None, story: StoryService, *, replacing: bool) -> None:
        if row is not None and not replacing:
            place = f"The piece “{story.gate.shown(name)}”"
            raise HithertoError(
                place, "one of that name is kept already", "Replace it, or give another name."
            )


def taken_down(text: str, story: StoryService, progress: Progress | None) -> Kept:
    """Some words, with what they rest on in the story as it now is."""
    sentences, _ = _read(text, story, progress)
    now = datetime.now(UTC).isoformat(timespec="seconds")
    known = tuple(dict.fromkeys(story.built.ledger.posts))
    return Kept(uuid4().hex, now, text, digest(text), tuple(sentences), known)


def _valid(name: str) -> str:
    if not (
        isinstance(name, str)
        and 0 < len(name := " ".join(name.split())) <= LONGEST_NAME
        and name.isprintable()
    ):
        raise HithertoError(
            "The piece", "it has no usable name", f"Give one of up to {LONGEST_NAME} characters."
        )
    return name


def encoded(kept: Kept) -> str:
    return msgspec.json.encode(kept).decode()


def decoded(row: str) -> Kept | None:
    """None if it is damaged."""
    try:
        kept = msgspec.json.decode(row, type=Kept)
    except msgspec.DecodeError:
        return None
    return kept if digest(kept.text) == kept.sha256 else None


def _with_real_ids(story: StoryService) -> StoryService:
    """And with no second reader, since a piece is sent to nobody."""
    if story.reader:
        return StoryService(story.built).unmasked
    return story.unmasked if story.gate.withholds else story


def _read(text: str, story: StoryService, progress: Progress | None) -> tuple[list[Sentence], list[Result]]:
    real, prose = _with_real_ids(story), prose_of(text)
    results, findings = real.check(text, progress), extract_here(prose.text, progress)
    found = sentences_of(prose.text, findings, prose.in_draft, results, story.built.ledger, real.record)
    return list(found), results


def brought_up_to_date(kept: Kept, story: StoryService, progress: Progress | None) -> Kept:
    """Check again only the sentences that the ledger has not settled, and that there is cause to doubt."""
    ledger, record, known = story.built.ledger, _with_real_ids(story).record, set(kept.known)
    later, seen, lapses = later_updates(ledger, known), set(kept.seen), Lapses(kept, ledger, record)
    new = new_sentences(ledger, {step for step, key in later.items() if key not in seen})

    def is_in_doubt(sentence: Sentence) -> bool:
        is_touched = any(bears_on(said, sentence, ledger, record) for said in new)
        if has_lost_its_source(ledger, sentence):
            return is_touched or not sentence.is_unsourced
        if sentence.conflict and not statement_at(ledger, sentence.conflict):
            is_touched = True  # Another of the later reports may say the same.
        return is_touched and all(each.cause is Cause.CONFLICT for each in lapses.of(sentence))

    sentences = (_checked_again(e, story, known, progress) if is_in_doubt(e) else e for e in kept.sentences)
    return replace(kept, sentences=tuple(sentences), seen=tuple(later.values()))


def _checked_again(
    sentence: Sentence, story: StoryService, known: Container[str], progress: Progress | None
) -> Sentence:
    """With a later report that is against it, or else with what it now rests on."""
    ledger = story.built.ledger
    parts, results = _read(sentence.words, story, progress)
    faults = (each for each in results if each.verdict in _AGAINST and each.verdict not in sentence.faults)
    against = (cited_by(ledger, each.evidence[0]) for each in faults if each.evidence)
    # Only words that came after the keeping, so that another reading of the same reports is no news.
    later = (place_of(ledger, each) for each in against if ledger.posts[each.step] not in known)
    sentence = replace(sentence, conflict=next(later, None))
    is_lost = has_lost_its_source(ledger, sentence)
    rests = tuple(each for part in parts for each in part.rests)
    is_borne_out = bool(rests) and len(rests) >= len(sentence.rests)
    if (is_lost or not sentence.rests) and is_borne_out and not any(e.verdict.is_fault for e in results):
        numbers = tuple(each for part in parts for each in part.numbers)
        return replace(sentence, rests=rests, numbers=numbers, is_unsourced=False)
    return replace(sentence, is_unsourced=is_lost)


def overtaken_in(name: str, kept: Kept, story: StoryService) -> dict[str, Overtaken]:
    lapses = list(Lapses(kept, story.built.ledger, _with_real_ids(story).record))
    if not lapses:
        return {}
    lines, shown = Lines(story.record), story.gate.shown
    return {each.subject: overtaken(shown(name), shown(each), lines) for each in lapses}


def _shown(name: str, kept: Kept, story: StoryService) -> Piece:
    shown, sentences = story.gate.shown, kept.sentences
    return Piece(
        shown(name),
        kept.time,
        shown(kept.text),
        sentences=len(sentences),
        sourced=sum(bool(each.rests or any(number.figures for number in each.numbers)) for each in sentences),
        conflicts=tuple(shown(each.words) for each in sentences if each.faults),
        overtaken=tuple(overtaken_in(name, kept, story).values()),
    )
