"""What one addition brought, as a line of JSON for another program."""

import json
from collections.abc import Mapping, Sequence, Set

from hitherto.model.documents import UpdateKind
from hitherto.model.pieces import Overtaken
from hitherto.model.record import Record
from hitherto.model.second_reader import SecondReader
from hitherto.views.exports import json_record
from hitherto.views.wording.second_reader import second_reader_if_any


def news_line(
    source: str,
    record: Record,
    updates: Set[str],
    counts: Mapping[str, int],
    withdrawn: int,
    reader: SecondReader | None = None,
    overtaken: Sequence[Overtaken] = (),
) -> str:
    """Items are as in the record, with their `text`, since the line has no documents to look it up in."""
    whole = json_record.to_dict(record)

    def worded(item: json_record.Item) -> json_record.Item:
        return item | {"text": record.documents[item["document"]].text[item["start"] : item["end"]]}

    cited = {each["id"]: each for name in ("statements", "figures") for each in whole[name]}
    news = {
        "format": json_record.FORMAT,
        "source": source,
        "counts": {f"{noun}s": count for noun, count in counts.items()},
        "withdrawn": withdrawn,
        "updates": [worded(each) for each in whole["updates"] if each["id"] in updates],
        **{
            name: [worded(each) for each in whole[name] if each["update"] in updates]
            for name in ("statements", "figures")
        },
        "changes": [
            change | {"earlier": worded(cited[change["before"]]) if change["before"] else None}
            for change in whole["changes"]
            if cited[change["after"]]["update"] in updates
        ],
    }
    if overtaken:
        news["overtaken"] = [each.to_dict() for each in overtaken]
    if reader:  # It may have read nothing yet.
        unread = sum(each.kind is not UpdateKind.FRAME for each in record.updates.values())
        news["second_reader"] = {"model": reader.model, "last_seen": None, "unread": unread}
    return json.dumps(news | second_reader_if_any(record)) + "\n"
