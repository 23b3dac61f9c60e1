"""What adding reports to a story file brought."""

from dataclasses import dataclass

from hitherto.model.pieces import Overtaken


@dataclass(frozen=True)
class Added:
    """How much was new to the story.

    It has the numbers of new `reports`, `versions` and `updates`, the number of reports `withdrawn` by a
    kill, the new `notices`, and the sentences of kept pieces that are `overtaken`.
    """

    reports: int
    versions: int
    updates: int
    """New, edited and deleted ones."""
    notices: tuple[str, ...]
    """Those that the story did not have before."""
    withdrawn: int = 0
    """The reports that have left the story, because their publisher has killed or withheld them."""
    overtaken: tuple[Overtaken, ...] = ()
    """The sentences of kept pieces that no longer hold, and that no earlier addition has given."""
