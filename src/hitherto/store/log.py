"""The editors' decisions. Triggers let rows be added, and a quotation be erased, and nothing else."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable

from hitherto.model.decisions import Action, Anchor, Decision, Subject


def decisions(connection: sqlite3.Connection) -> list[Decision]:
    anchors = defaultdict(list)
    for number, *anchor in connection.execute(
        "SELECT decision, post, start, stop, quote FROM anchor ORDER BY decision, position"
    ):
        anchors[number].append(Anchor(*anchor))
    found = connection.execute(
        "SELECT number, time, author, reason, action, subject, names, fields, undoes"
        " FROM decision ORDER BY number"
    )
    try:
        return [
            Decision(
                *(number, time, author, reason, Action(action), Subject(subject)),
                anchors=tuple(anchors[number]),
                names=tuple(json.loads(names)),
                values=dict(json.loads(values)),
                undoes=undoes,
            )
            for number, time, author, reason, action, subject, names, values, undoes in found
        ]
    except (ValueError, TypeError) as error:
        raise sqlite3.DatabaseError("a decision cannot be read") from error


def append(connection: sqlite3.Connection, decision: Decision) -> None:
    connection.execute(
        "INSERT INTO decision VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(decision.number, decision.time, decision.author, decision.reason),
            *(decision.action.value, decision.subject.value),
            *(json.dumps(decision.names), json.dumps(decision.values), decision.undoes),
        ),
    )
    connection.executemany(
        "INSERT INTO anchor VALUES (?, ?, ?, ?, ?, ?)",
        (
            (decision.number, at, each.post, each.start, each.end, each.quote)
            for at, each in enumerate(decision.anchors)
        ),
    )


def erase_quotes(connection: sqlite3.Connection, posts: Iterable[str]) -> None:
    connection.executemany("UPDATE anchor SET quote = '' WHERE post = ?", ((post,) for post in posts))
