"""The proposals that wait for an editor, as a story file's settings keep them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import msgspec

from hitherto.model.decisions import Anchor, Decision
from hitherto.model.documents import Document
from hitherto.model.errors import HithertoError
from hitherto.model.ids import post_key
from hitherto.model.proposals import MOST_WAITING, Proposal
from hitherto.store import settings
from hitherto.store.database import Database, revision

_SETTING = "proposals"


@dataclass
class _Queue:
    issued: int = 0
    """No number is given twice, so that a late click cannot accept another proposal."""
    waiting: list[Proposal] = field(default_factory=list)


class Proposals:
    def __init__(self, database: Database) -> None:
        self._database = database

    def waiting(self, documents: Iterable[Document]) -> list[Proposal]:
        """Oldest first."""
        with self._database.reading() as connection:
            queue = _decoded(settings.get(connection, _SETTING))
        return _resting_on(queue.waiting, documents)

    def add(self, item: str, decision: Decision, grounds: Anchor, at_revision: int) -> Proposal | None:
        """None if there is no room. The same decision twice is one proposal."""
        with self._changing(at_revision) as queue:
            for each in queue.waiting:
                if replace(each.decision, reason=decision.reason) == decision:
                    return each
            if len(queue.waiting) >= MOST_WAITING:
                return None
            queue.issued += 1
            queue.waiting.append(Proposal(f"proposal-{queue.issued}", item, decision, grounds))
            return queue.waiting[-1]

    @contextmanager
    def taking(self, wanted: str) -> Iterator[Proposal]:
        """It leaves the queue first, so that two editors cannot both accept it, and returns on a failure."""
        with self._changing() as queue:
            proposal = next((each for each in queue.waiting if each.id == wanted), None)
            if proposal is None:
                raise HithertoError(wanted, "no such proposal is waiting", "`hitherto log` lists them.")
            queue.waiting.remove(proposal)
        try:
            yield proposal
        except BaseException:
            with self._changing() as queue:
                queue.waiting.insert(0, proposal)
            raise

    def keep_to(self, documents: Iterable[Document]) -> None:
        """Erase those that quote any other report."""
        with self._changing() as queue:
            queue.waiting = _resting_on(queue.waiting, documents)

    @contextmanager
    def _changing(self, at_revision: int | None = None) -> Iterator[_Queue]:
        with self._database.writing() as connection:
            if at_revision not in (None, revision(connection)):  # The quoted report may have been removed.
                raise HithertoError(self._database.place, "it changed meanwhile", "Try again.")
            queue = _decoded(settings.get(connection, _SETTING))
            yield queue
            settings.put(connection, _SETTING, msgspec.json.encode(queue).decode() if queue.issued else None)


def _decoded(text: str | None) -> _Queue:
    try:
        return msgspec.json.decode(text or "{}", type=_Queue)
    except msgspec.DecodeError:  # They are only suggestions, and must not keep an editor from the queue.
        return _Queue()


def _resting_on(proposals: list[Proposal], documents: Iterable[Document]) -> list[Proposal]:
    if not proposals:
        return []
    posts = {post_key(each.words(update)) for each in documents for update in each.updates}
    return [each for each in proposals if each.posts <= posts]
