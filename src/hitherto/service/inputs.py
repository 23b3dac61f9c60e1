"""Looking at inputs without making a story of them."""

from collections.abc import Callable, Iterable, Iterator

from hitherto.fetch import is_address
from hitherto.model.capture import Capture
from hitherto.model.errors import HithertoError
from hitherto.model.inspection import Inspection
from hitherto.pipeline.inspecting import inspections
from hitherto.readers import Input
from hitherto.readers.reports import Anchors
from hitherto.store.database import is_story_file as is_story_file


def require_valid_times(date: str | None, tz: str | None, date_order: str | None) -> None:
    Anchors.of(date, tz, date_order)


def inspect(
    inputs: Iterable[Input],
    date: str | None,
    tz: str | None,
    date_order: str | None,
    *,
    withhold: bool = True,
) -> Iterator[Inspection | HithertoError]:
    """How each report is read, or why it cannot be. A story file among them brings its masks."""
    inputs = list(inputs)
    stories, gate = [each for each in inputs if is_story_file(each)], None
    if stories and withhold:
        from hitherto.service.story import read

        gate = read(stories, quick=True).gate
    for each in inspections(inputs, Anchors.of(date, tz, date_order)):
        yield gate.shown_apart(each, each.document) if gate and isinstance(each, Inspection) else each


def page_fetcher(*, allow_private: bool) -> Callable[[str], Capture]:
    """Fetches an address that somebody is waiting for, so it tries only once."""
    from hitherto.fetch.client import Fetcher  # Slow to import, and most runs read only files.
    from hitherto.fetch.guard import public_addresses

    fetcher = Fetcher(tries=1, guard=None if allow_private else public_addresses)

    def fetch(address: str) -> Capture:
        if not is_address(address):
            raise HithertoError(address, "this is not a web address", "Give one that starts with https://.")
        return fetcher.get(address)

    return fetch
