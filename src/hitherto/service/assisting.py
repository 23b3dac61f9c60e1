"""What an assistant may do to a story file: read it without the withheld names, and propose."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from hitherto.model.decisions import Action, Anchor
from hitherto.model.documents import Span, Update
from hitherto.model.errors import HithertoError, require_unicode
from hitherto.model.ids import post_key
from hitherto.model.proposals import MOST_WAITING, wording
from hitherto.model.record import Record
from hitherto.reconcile.decisions.items import FIND_IDS
from hitherto.reconcile.decisions.making import make_decision
from hitherto.service.masked import MaskedStory
from hitherto.service.story_file import StoryFileService

FEWEST_QUOTED = 3
FEWEST_REPEATED = 7
"""In words."""


class Assistance:
    """No message of its errors holds anything but the masked story's words and the caller's own."""

    def __init__(self, file: StoryFileService) -> None:
        self._file = file
        self._masked: MaskedStory | None = None

    def current(self) -> MaskedStory:
        with _discreetly():
            whole = self._file.follow()
            if self._masked is None or self._masked.whole is not whole:
                self._masked = MaskedStory(whole)
        if not whole.documents:
            raise HithertoError("The story", "it has no reports", "Ask the editor to add one.")
        return self._masked

    def propose(self, action: str, item: str, quote: str, reason: str, values: Mapping[str, object]) -> str:
        """Gives the proposal's id. The item of an addition is some words within the quotation."""
        for text in (item, quote, reason):
            require_unicode(text)
        with _discreetly():
            revision = self._file.revision()
        masked = self.current()
        seen, record = masked.story.record, masked.whole.record
        _require_own_words(seen, reason)
        real = "" if action == Action.ADD else masked.real(item)
        about = record.figures.get(real) or record.statements.get(real)
        # The same words may be in several reports: the item's own is the likeliest to be meant.
        places = [(list(record.updates.values())[step], span) for step, span in _places(seen, quote)]
        update, (start, end) = next((p for p in places if about and p[0].id == about.update), places[0])
        text = record.documents[update.document].text
        if action == Action.ADD:
            real = _selection(seen, record, update, (start, end), item)
        try:
            decision = make_decision(record, action, [real], values)
        except HithertoError as error:
            place = f'item "{item}"' if real in error.place else error.place
            remedy = "Give the id of another kind of item." if FIND_IDS in error.remedy else error.remedy
            raise HithertoError(place, error.cause, remedy) from None
        post = post_key(text[update.body : update.end])
        grounds = Anchor(post, start - update.body, end - update.body, text[start:end])
        with _discreetly():
            proposal = self._file.proposals.add(real, replace(decision, reason=reason), grounds, revision)
        if proposal is None:
            cause = f"{MOST_WAITING} are waiting already"
            raise HithertoError("The proposal", cause, "Ask the editor to review them first.")
        return proposal.id


@contextmanager
def _discreetly() -> Iterator[None]:
    """The file's name, or that of a report in it, may be the withheld one."""
    try:
        yield
    except HithertoError as error:
        remedy = "Try again. If it lasts, the editor should run `hitherto verify`."
        raise HithertoError("The story file", "it cannot be used just now", remedy) from error


def _places(record: Record, quote: str) -> list[tuple[int, Span]]:
    """Each update that has the words, by its step, with their span."""
    if len(quote.split()) < FEWEST_QUOTED:
        raise HithertoError("quote", "it is too short to rest on", f"Quote {FEWEST_QUOTED} words or more.")
    pattern = wording(quote)
    places = [
        (step, found.span())
        for step, update in enumerate(record.updates.values())
        if (found := pattern.search(record.documents[update.document].text, update.body, update.end))
    ]
    if not places:
        raise HithertoError("quote", "no report has exactly these words", "Copy them from `quoted_sentence`.")
    return places


def _selection(seen: Record, record: Record, update: Update, quoted: Span, words: str) -> str:
    masked = list(seen.updates.values())[list(record.updates).index(update.id)]
    found = list(wording(words).finditer(seen.documents[masked.document].text, *quoted))
    if len(found) != 1 or not words.strip():
        cause = "these words do not stand once in the quote"
        raise HithertoError(f'item "{words}"', cause, "Give the words to add, exactly as they are quoted.")
    return f"{update.document} {found[0].start()}-{found[0].end()}"


def _require_own_words(record: Record, reason: str) -> None:
    """The log keeps a reason for good, even if the report that it copies has to be erased."""
    words = re.findall(r"\w+", reason)
    if not words:
        raise HithertoError("reason", "it has no words", "Tell the editor why.")
    runs = [r"\W+".join(words[at : at + FEWEST_REPEATED]) for at in range(len(words) - FEWEST_REPEATED + 1)]
    if runs and any(re.search("|".join(runs), e.text, re.IGNORECASE) for e in record.documents.values()):
        raise HithertoError("reason", "it repeats a report", "Use your own words, and put theirs in `quote`.")
