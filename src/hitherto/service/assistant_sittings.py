"""An assistant as the second reader: it takes a sitting, previews its reply and submits it.

- An assistant can see the whole story, so its rulings hold from the latest update that the file had when it
  submitted them. No view of an earlier moment uses them. Reports that are added later stay unread until the
  next sitting.
- Removing a report erases each waiting sitting that read it, and those built on that one. Waiting sittings
  lapse if another reader's are stored, or if those on which they build are discarded.
- A reply is verified against the masked words, so a guessed name is dropped whether it is right or wrong. A
  reply that would lift a mask, by accusing somebody whose naming was withdrawn, is refused.
"""

from dataclasses import dataclass

from hitherto.model.errors import HithertoError
from hitherto.model.second_reader import named_context, require_context
from hitherto.model.sittings import Sitting
from hitherto.second.requests import BadReply
from hitherto.service.assisting import Assistance, discreetly
from hitherto.service.masked import blinded
from hitherto.service.relaying import Relay
from hitherto.service.story import StoryService

UNNAMED = "an assistant"


@dataclass(frozen=True)
class Portion:
    """Some of the next sitting's text. It has none if everything has been read."""

    story: StoryService
    text: str
    next_offset: int | None
    sittings_left: int
    """With this one."""
    waiting: int


@dataclass(frozen=True)
class Outcome:
    story: StoryService
    """Blind to the masked names: as it would be after a preview, and as it is after a submission."""
    kept: int
    dropped: tuple[str, ...]
    sittings_left: int
    proposal: str | None = None
    """What an editor has to accept."""


class AssistantSittings:
    """Nothing that it gives or refuses depends on whether a guess at a masked name is right.

    So the user names the `model`, and not the assistant: a name that came back masked would be confirmed.
    """

    def __init__(self, assistance: Assistance, model: str = UNNAMED, *, is_trusted: bool = False) -> None:
        if not model.strip() or not model.isprintable():
            raise HithertoError("The assistant's model", "it has no usable name", "Name it in one line.")
        self._assistance, self._file, self._model = assistance, assistance.file, model
        self.is_trusted = is_trusted
        self._context = named_context()
        require_context(self._context)
        self._given = "", 0
        """The text that was last taken, and how much of it."""

    def take(self, offset: int, room: int) -> Portion:
        """Whole lines from an offset on, in at most `room` characters."""
        whole, blind = self._assistance.whole_and_blind()
        waiting = self._waiting(whole)
        relay = Relay(whole, self._context, waiting)
        text = relay.text or ""
        reached = self._given[1] if self._given[0] == text else 0
        if offset > reached:
            cause = "the sitting has changed, or the part before this was not taken"
            raise HithertoError(f"offset {offset}", cause, "Take the sitting again, from offset 0.")
        end = offset + room
        end = len(text) if end >= len(text) else text.rfind("\n", offset, end) + 1 or end
        self._given = text, max(reached, end)
        next_offset = end if end < len(text) else None
        return Portion(blind, text[offset:end], next_offset, relay.cost.requests, len(waiting))

    def preview(self, reply: str) -> Outcome:
        """Nothing is stored."""
        whole = self._assistance.whole_and_blind()[0]
        sittings, tried = self._tried(whole, reply)
        return self._outcome(blinded(tried), whole, sittings)

    def submit(self, reply: str) -> Outcome:
        """It joins those that wait for an editor, or holds at once if the assistant is trusted."""
        with discreetly():
            revision = self._file.revision()
        whole, proposal = self._assistance.whole_and_blind()[0], None
        sittings, _ = self._tried(whole, reply)
        with discreetly():
            if self.is_trusted:
                self._file.add_sittings(sittings)
            else:
                proposal = self._file.proposals.add_sitting(sittings[-1], whole.built.ledger.posts, revision)
        return self._outcome(self._assistance.current(), whole, sittings, proposal)

    def _waiting(self, whole: StoryService) -> tuple[Sitting, ...]:
        """To trust this assistant is not to accept what an earlier one left."""
        with discreetly():
            reading = None if self.is_trusted else self._file.proposals.reading(whole.built.documents)
        return reading.seated_in(whole.built.ledger) if reading else ()

    def _tried(self, whole: StoryService, reply: str) -> tuple[tuple[Sitting, ...], StoryService]:
        """The waiting sittings with the reply's, and the story that they would make."""
        waiting = self._waiting(whole)
        relay = Relay(whole, self._context, waiting)
        try:
            sittings = (*waiting, relay.sitting(reply, self._model, has_seen_all=True))
        except BadReply as error:
            remedy = "Take the sitting again, and answer that in the form that it asks for."
            raise HithertoError("The assistant", error.cause, remedy) from None
        text = relay.text or ""
        if self._given != (text, len(text)):  # What it has not seen would count as read.
            remedy = "Take it, and follow `next_offset` to its end."
            raise HithertoError("The sitting", "it has not been taken whole", remedy)
        with discreetly():
            tried = self._file.trying(whole, sittings)
        _require_same_masks(whole, tried)
        return sittings, tried

    def _outcome(
        self, shown: StoryService, whole: StoryService, new: tuple[Sitting, ...], proposal: str | None = None
    ) -> Outcome:
        left = Relay(whole, self._context, new).cost.requests
        return Outcome(shown, len(new[-1].rulings), new[-1].dropped, left, proposal)


def _require_same_masks(story: StoryService, tried: StoryService) -> None:
    """Somebody whose naming was withdrawn is masked only until they stand accused again."""
    for before, after in zip(story.documents, tried.documents, strict=True) if story.gate.is_masking else ():
        pairs = (before.text, after.text), (before.title, after.title), (before.author, after.author)
        if any(new != old and story.gate.shown(new) != new for old, new in pairs):
            remedy = (
                "Accuse nobody whose naming was withdrawn, and let the withdrawal stand. If a sitting that "
                "waits is the cause, ask the editor to dismiss it."
            )
            raise HithertoError("The reply", "it would lift a mask, which only an editor may do", remedy)
