"""What is said of a second reader: what is sent to it, how far it has read, and what was dropped."""

from collections.abc import Sequence

from hitherto.model.record import Record
from hitherto.model.second_reader import Cost, SecondReader
from hitherto.model.sittings import Sitting
from hitherto.views.wording import phrases


def sending(reader: SecondReader, cost: Cost) -> str:
    return f"Sending {reader} about {cost.tokens:,} tokens in {phrases.counted(cost.requests, 'request')}"


def built_in_reading(*, is_careful: bool) -> str:
    return "careful reading" if is_careful else "quick reading"


def reading(record: Record) -> str:
    """Which reading a record has."""
    built_in = built_in_reading(is_careful=record.is_careful)
    if (second := record.second_reading) is None:
        return built_in
    by = f"second reading by {phrases.fold(second.model)}"
    if not second.unread:
        return f"{by} of every update"
    time = record.updates[second.last_seen].time
    reached = f" up to {phrases.fold(time.label)}" if time else ""
    return f"{by}{reached}, {built_in} of {phrases.counted(second.unread, 'update')}"


def how_far(record: Record, named: SecondReader | None = None) -> str:
    """A sentence for an output with no heading. Empty if no second reader has read, and none is `named`."""
    if not (record.second_reading or named):
        return ""
    unread = f": {phrases.fold(named.model)} has not read it" if named and not record.second_reading else ""
    return f"From the {reading(record)}{unread}."


def for_readers(record: Record) -> str:
    """What a published page says of a second reader. Empty if none has read."""
    if (second := record.second_reading) is None:
        return ""
    rest = f" It has yet to read {phrases.counted(second.unread, 'update')}." * bool(second.unread)
    return f"A language model, {phrases.fold(second.model)}, helped to choose and match these lines.{rest}"


def second_reader_if_any(record: Record) -> dict[str, object]:
    """The record's field of that name, for other JSON to take in. Empty if no second reader has read."""
    if (second := record.second_reading) is None:
        return {}
    return {"second_reader": {"model": second.model, "last_seen": second.last_seen, "unread": second.unread}}


def judged(model: str) -> str:
    return f"judged by {phrases.fold(model)}"


def dropped(sittings: Sequence[Sitting]) -> list[str]:
    """A notice, if any part of their replies failed verification."""
    count = sum(len(each.dropped) for each in sittings)
    said = (
        f"The second reader: {phrases.counted(count, 'ruling')} did not match the reports, and so went unused"
    )
    return [f"{said} (`hitherto reader log` has why)"] if count else []
