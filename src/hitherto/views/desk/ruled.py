"""Who ruled on an item, in words."""

from collections.abc import Mapping

from hitherto.model.record import Record
from hitherto.model.rulings import Party
from hitherto.views.wording.phrases import fold


def party_name(record: Record, party: Party) -> str:
    if party is Party.READER and record.second_reading:
        return f"the second reader, {fold(record.second_reading.model)}"
    return {Party.EDITOR: "an editor", Party.READER: "a second reader"}.get(party, "the built-in reading")


def ruled_by(record: Record, rulers: Mapping[str, Party], item: str) -> str:
    return f"Ruled by {party_name(record, rulers.get(item, Party.JUDGE))}"


def marks(record: Record, rulers: Mapping[str, Party]) -> dict[str, object]:
    """For the lines of the story's page. An item that is not listed has the built-in reading."""
    reader = fold(record.second_reading.model) if record.second_reading else ""
    names = {Party.EDITOR: "editor", Party.READER: f"second reader: {reader}", Party.JUDGE: "built-in"}
    return {"names": names, "items": dict(rulers)}
