"""The public `StoryFile`."""

import datetime
from collections.abc import Iterable
from os import PathLike

from hitherto.api.story import PathOrReport, Story
from hitherto.model.added import Added
from hitherto.model.capture import Capture
from hitherto.model.decisions import Decision
from hitherto.model.errors import HithertoError
from hitherto.model.pieces import Piece
from hitherto.model.progress import Progress
from hitherto.model.second_reader import ReaderChoice, chosen_reader
from hitherto.service.relaying import Relay, discard
from hitherto.service.sittings import take_reply
from hitherto.service.story_file import StoryFileService


class StoryFile:
    """A story in one SQLite file. Each call is one transaction, so processes and threads may share it."""

    def __init__(
        self, path: str | PathLike[str], *, quick: bool = False, reader: ReaderChoice = None
    ) -> None:
        """With `quick`, every call reads with the parser and rules alone, and no model of meaning.

        `reader`, as for `hitherto.read`, reads what is added. Its rulings are stored.
        """
        self._file = StoryFileService(path, quick=quick, reader=chosen_reader(reader))
        self.path = self._file.path

    def add(
        self,
        sources: PathOrReport | Capture | Iterable[PathOrReport | Capture],
        date: str | datetime.date | None = None,
        tz: str | None = None,
        *,
        date_order: str | None = None,
        captured: str | datetime.date | None = None,
        progress: Progress | None = None,
        workers: int | None = None,
        scheduler: str | None = None,
    ) -> Added:
        """Add reports, given as to `hitherto.read`, creating the file if need be.

        `captured` is when they were saved, for those that do not say; by default, now.
        """
        added = self._file.add(
            sources,
            date,
            tz,
            date_order=date_order,
            captured=captured,
            progress=progress,
            workers=workers,
            scheduler=scheduler,
        )
        return added.summary

    def read(self, *, progress: Progress | None = None) -> Story:
        """The story as the file now holds it. Nothing is written."""
        return Story(self._file.read(progress=progress))

    def set(
        self,
        document: str,
        *,
        date: str | datetime.date | None = None,
        tz: str | None = None,
        outlet: str | None = None,
        progress: Progress | None = None,
    ) -> None:
        """Give a document, named by its id, origin or address, a date, a zone or an outlet."""
        self._file.set(document, date=date, tz=tz, outlet=outlet, progress=progress)

    def part(self, document: str, *, progress: Progress | None = None) -> None:
        """Make a report of its own of a version, named by its id or origin, that is really another report."""
        self._file.part(document, progress=progress)

    def remove(self, document: str, *, progress: Progress | None = None) -> None:
        """Erase a document, with all its versions and copies, from the file."""
        self._file.remove(document, progress=progress)

    def verify(self, *, progress: Progress | None = None) -> list[str]:
        """Check every hash and span. Gives the faults, so an empty list means that the file is whole."""
        return self._file.verify(progress=progress)

    def decide(
        self,
        action: str,
        *items: str,
        author: str | None = None,
        reason: str = "",
        progress: Progress | None = None,
        **values: object,
    ) -> Decision:
        """Log a decision on items of the story, given by id, name or words.

        `hitherto decide --help` explains the actions. `values` are its options, such as `value=8`.
        """
        return self._file.decide(action, items, values, author=author, reason=reason, progress=progress)

    def undo(
        self, number: int, *, author: str | None = None, reason: str = "", progress: Progress | None = None
    ) -> Decision:
        """Take a decision back by logging another. An undo can itself be undone."""
        return self._file.undo(number, author=author, reason=reason, progress=progress)

    def log(self, *, withhold: bool = True) -> list[Decision]:
        """Every decision, oldest first, undone ones too. Names are masked, unless `withhold` is false."""
        return self._file.log(withhold=withhold)

    def keep(
        self,
        name: str,
        text: str,
        *,
        replace: bool = False,
        withhold: bool = True,
        progress: Progress | None = None,
    ) -> Piece:
        """Keep watch on a draft or a published piece: `add` then gives each sentence that is overtaken.

        A name that is taken is refused, unless `replace` is true.
        """
        story = self._file.read(progress=progress).masking(withhold)
        return self._file.pieces.keep(name, text, story, replacing=replace, progress=progress)

    def pieces(self, *, withhold: bool = True, progress: Progress | None = None) -> list[Piece]:
        """How each kept piece stands, by name. Names are masked, unless `withhold` is false."""
        return self._file.pieces.states(self._file.read(progress=progress).masking(withhold), None, progress)

    def piece(self, name: str, *, withhold: bool = True, progress: Progress | None = None) -> Piece:
        """How the kept piece of a name stands."""
        story = self._file.read(progress=progress).masking(withhold)
        return self._file.pieces.states(story, name, progress)[0]

    def forget(self, name: str) -> None:
        """Erase a kept piece."""
        self._file.pieces.forget(name)

    def sit(self, *, progress: Progress | None = None) -> Story:
        """Send what is unread to the file's `reader`, and store its rulings. Gives the story as it then is.

        Each sitting is stored as soon as it is over, so after a failure this goes on from there.
        """
        if self._file.reader is None:
            remedy = "Give StoryFile a `reader`, or set HITHERTO_READER_URL and HITHERTO_READER_MODEL."
            raise HithertoError("The second reader", "none is named", remedy)
        return Story(self._file.sit(self._file.reader, progress))

    def sitting(self, *, context: int | None = None, progress: Progress | None = None) -> str | None:
        """The next sitting, to give to any chatbot that has a `context` of so many tokens. Nothing is sent.

        None if there is nothing new to read. Withheld names are masked.
        """
        return Relay(self._file.read(progress=progress), context).text

    def reply(
        self, text: str, *, model: str, context: int | None = None, progress: Progress | None = None
    ) -> list[str]:
        """Verify a `model`'s reply to `sitting`, and store its rulings. Gives why any were dropped.

        Give the same `context` as for the sitting.
        """
        sat = take_reply(self._file, text, model, context, progress)
        return [why for each in sat.sittings for why in each.dropped]

    def discard_sittings(self, *, progress: Progress | None = None) -> None:
        """Erase every ruling of a second reader. The editor's decisions stay."""
        discard(self._file, progress)
