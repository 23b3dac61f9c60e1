"""What an assistant may do to a story file: read it without the withheld names, and propose."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from hitherto.model.decisions import Action, Anchor
from hitherto.model.documents import Span, Update
from hitherto.model.errors import HithertoError, require_unicode
from hitherto.model.ids import post_key
from hitherto.model.meaning import ModelUnavailableError
from hitherto.model.moment import Moment
from hitherto.model.proposals import MOST_WAITING, wording
from hitherto.model.record import Record
from hitherto.reconcile.decisions.items import FIND_IDS, items_of
from hitherto.reconcile.decisions.making import make_decision
from hitherto.service.masked import blinded
from hitherto.service.story import StoryService
from hitherto.service.story_file import StoryFileService
from hitherto.service.typed_words import lapses_for, marked_with
from hitherto.views.wording.pieces import OwnLapse

FEWEST_QUOTED = 3
FEWEST_REPEATED = 7
"""In words."""


class Assistance:
    """No message of its errors holds anything but the masked story's words and the caller's own."""

    def __init__(self, file: StoryFileService) -> None:
        self.file = file
        self._stories: tuple[StoryService, StoryService] | None = None
        self._lapses: dict[Moment | None, dict[int, list[OwnLapse]]] = {}

    def current(self) -> StoryService:
        """The story, blind to the masked names."""
        return self.whole_and_blind()[1]

    def whole_and_blind(self) -> tuple[StoryService, StoryService]:
        """The first knows the masked names, and must not meet the assistant's words."""
        with discreetly():
            whole = self.file.follow()
            if self._stories is None or self._stories[0] is not whole:
                self._stories, self._lapses = (whole, blinded(whole)), {}
        if not whole.built.documents:
            raise HithertoError("The story", "it has no reports", "Ask the editor to add one.")
        return self._stories

    def marked(self, record: Record) -> Record:
        """A record of the blind story, with a mark on the editor's words that no longer hold."""
        if not (self._stories and (record.heading or record.notes)):
            return record
        whole = self._stories[0]
        if record.as_of not in self._lapses:
            with discreetly():
                self._lapses[record.as_of] = lapses_for(record, whole, None)
        return marked_with(record, self._lapses[record.as_of], whole)

    def propose(self, action: str, item: str, quote: str, reason: str, values: Mapping[str, object]) -> str:
        """Gives the proposal's id. The item of an addition is some words within the quotation."""
        for text in (item, quote, reason):
            require_unicode(text)
        with discreetly():
            revision = self.file.revision()
        whole, blind = self.whole_and_blind()
        seen, record, real_ids = blind.record, whole.unmasked.record, whole.gate.real_ids
        _require_own_words(seen, reason)
        # Only an id is taken: a name would tell whether it is the masked one.
        if action != Action.ADD and item not in items_of(seen):
            raise HithertoError(f'item "{item}"', "the story has no such item", "Search for its id again.")
        about = seen.figures.get(item) or seen.statements.get(item)
        # The same words may be in several reports: the item's own is the likeliest to be meant.
        places = _places(seen, quote)
        shown, quoted = next((each for each in places if about and each[0].id == about.update), places[0])
        update, real = record.updates[real_ids.get(shown.id, shown.id)], real_ids.get(item, item)
        text, (start, end) = (
            record.documents[update.document].text,
            whole.gate.real_span(update.document, quoted),
        )
        if action == Action.ADD:
            added = whole.gate.real_span(update.document, _selection(seen, shown, quoted, item))
            real = f"{update.document} {added[0]}-{added[1]}"
        try:
            decision = make_decision(record, action, [real], values)
        except HithertoError as error:
            place = f'item "{item}"' if real in error.place else error.place
            remedy = "Give the id of another kind of item." if FIND_IDS in error.remedy else error.remedy
            raise HithertoError(place, error.cause, remedy) from None
        post = post_key(text[update.body : update.end])
        grounds = Anchor(post, start - update.body, end - update.body, text[start:end])
        with discreetly():
            proposal = self.file.proposals.add(real, replace(decision, reason=reason), grounds, revision)
        if proposal is None:
            cause = f"{MOST_WAITING} are waiting already"
            raise HithertoError("The proposal", cause, "Ask the editor to review them first.")
        return proposal.id


@contextmanager
def discreetly() -> Iterator[None]:
    """The file's name, or that of a report in it, may be the withheld one."""
    try:
        yield
    except ModelUnavailableError:  # It names only a model's file.
        raise
    except HithertoError as error:
        remedy = "Try again. If it lasts, the editor should run `hitherto verify`."
        raise HithertoError("The story file", "it cannot be used just now", remedy) from error


def _places(record: Record, quote: str) -> list[tuple[Update, Span]]:
    """Each update that has the words, with their span."""
    if len(quote.split()) < FEWEST_QUOTED:
        raise HithertoError("quote", "it is too short to rest on", f"Quote {FEWEST_QUOTED} words or more.")
    pattern = wording(quote)
    places = [
        (update, found.span())
        for update in record.updates.values()
        if (found := pattern.search(record.documents[update.document].text, update.body, update.end))
    ]
    if not places:
        raise HithertoError("quote", "no report has exactly these words", "Copy them from `quoted_sentence`.")
    return places


def _selection(seen: Record, update: Update, quoted: Span, words: str) -> Span:
    found = list(wording(words).finditer(seen.documents[update.document].text, *quoted))
    if len(found) != 1 or not words.strip():
        cause = "these words do not stand once in the quote"
        raise HithertoError(f'item "{words}"', cause, "Give the words to add, exactly as they are quoted.")
    return found[0].span()


def _require_own_words(record: Record, reason: str) -> None:
    """The log keeps a reason for good, even if the report that it copies has to be erased."""
    words = re.findall(r"\w+", reason)
    if not words:
        raise HithertoError("reason", "it has no words", "Tell the editor why.")
    runs = [r"\W+".join(words[at : at + FEWEST_REPEATED]) for at in range(len(words) - FEWEST_REPEATED + 1)]
    if runs and any(re.search("|".join(runs), e.text, re.IGNORECASE) for e in record.documents.values()):
        raise HithertoError("reason", "it repeats a report", "Use your own words, and put theirs in `quote`.")
