"""Keep a second reader up with a watched story. Its failure stops neither the polls nor the alerts.

A second reader reads what is new before it is shown or posted, and each alert ends by saying how far it has
read. If it fails, that is said once. The reports are kept, and their alerts go out from the built-in reading
and say so. It is asked again after waits that double up to 15 minutes; `--once` exits with 2. If it then
rules that a count was not the toll, that a person does not stand so accused, or that there was no such
dispute, the alert is taken back.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from hitherto.model.errors import HithertoError
from hitherto.model.meaning import ModelUnavailableError
from hitherto.model.progress import Progress
from hitherto.model.second_reader import SecondReader
from hitherto.service.additions import Addition
from hitherto.service.story_file import StoryFileService
from hitherto.views.wording.second_reader import dropped

LONGEST_BACK_OFF = 900
"""A reply that is of no use is paid for too, so a reader that keeps failing is asked less often."""


@dataclass
class WatchReader:
    file: StoryFileService
    """With no reader of its own, so that an addition is over before anything is sent."""
    reader: SecondReader
    warn: Callable[[str], None]
    every: float
    progress: Callable[[], Progress]
    """Gives the callback for one more job."""
    trouble: str | None = None
    """Why it last failed, unless it has read since."""
    _revision: int = 0
    _due: float = 0
    _back_off: float = 0

    def tend(self, now: Callable[[], float]) -> None:
        """Have it read whatever any writer has added."""
        try:
            if now() < self._due or (revision := self.file.revision()) == self._revision:
                return
            held = len(self.file.follow().built.sittings)
            story = self.file.sit(self.reader, self.progress())
        except ModelUnavailableError:
            raise
        except HithertoError as error:
            if error.cause != self.trouble:
                self.warn(f"{error} Until it answers, new updates have the built-in reading, and say so.")
            self._back_off = min(2 * self._back_off or self.every, LONGEST_BACK_OFF)
            self.trouble, self._due = error.cause, now() + self._back_off
            return
        if self.trouble:
            self.warn(f"{self.reader}: the second reading has caught up")
        for notice in dropped(story.built.sittings[held:]):
            self.warn(notice)
        self._revision, self._back_off, self.trouble = revision, 0, None

    def as_read(self, added: Addition) -> Addition:
        """An addition with the rulings that have come since."""
        was = added.story.gate
        story = self.file.follow().masking(was.withholds)
        updates = frozenset(was.real_ids.get(each, each) for each in added.update_ids)
        notices = (*story.gate.shown(added.notices), *story.mask_notices(updates))
        overtaken = (*story.gate.shown(added.overtaken), *self.file.pieces.news(story)[0])
        return replace(
            added, story=story, update_ids=story.gate.shown(updates), notices=notices, overtaken=overtaken
        )

    def require_read(self) -> None:
        """For the end of a single round."""
        if self.trouble:
            remedy = "See the reason above. The reports are kept, and the next run goes on from there."
            raise HithertoError(str(self.file.path), "the second reader has not read everything", remedy)
