"""The times that markup states, in attributes and in elements of their own."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from selectolax.lexbor import LexborNode

from hitherto.readers.cues import pattern
from hitherto.readers.formats.html.fragment import words
from hitherto.readers.stamps.grammar import REACH, read_stamp
from hitherto.readers.stamps.stamp import Label, Stamp

_CLOCKS = ", ".join(
    [
        "time, [datetime], [itemprop^=date], [class*=time i], [class*=date i]",
        "[data-time], [data-timestamp], [data-published], [data-date]",
    ]
)
_EPOCH_COUNT = re.compile(r"(1\d{9}|2[0-4]\d{8})(?:\d{3})?")
_TIME_ATTRIBUTE = pattern(r"datetime|title|content|data-.*(?:time|date|publish|created|posted|modified).*")
_EDIT = pattern(r"modif|updated|update-time|edited")
_OTHER_EVENT = pattern(r"expir|start|\bend|cache|server")
_LABEL = pattern(r"\W*(?:(?:last |first )?(?:updated?|modified|edited|posted|published)(?: at| on)?\W*)?")
_EARLIEST_YEAR = 1800


@dataclass(frozen=True, slots=True)
class Clock:
    """An element that gives a time."""

    node: LexborNode
    stamp: Stamp
    edit: bool
    """True if it is the time of a later edit."""


def machine_stamp(value: object) -> Stamp | None:
    """A stamp that has a real date. Templates leave year 1 or 1970 where they know none."""
    written = str(value or "").strip()
    if count := _EPOCH_COUNT.fullmatch(written):
        written = datetime.fromtimestamp(int(count[1]), UTC).isoformat()
    stamp = read_stamp(written) if 0 < len(written) <= REACH else None
    if stamp is None or not stamp.year or stamp.year < _EARLIEST_YEAR or written.startswith("1970-01-01"):
        return None
    return stamp


def fullness(stamp: Stamp) -> tuple[bool, ...]:
    return stamp.clock is not None, stamp.year is not None, stamp.zone is not None


def attribute_clocks(node: LexborNode) -> list[Clock]:
    return [
        Clock(node, stamp, bool(_EDIT.search(name)))
        for name, value in node.attributes.items()
        if _TIME_ATTRIBUTE.fullmatch(name) and not _OTHER_EVENT.search(name)
        if (stamp := machine_stamp(value))
    ]


def find_clocks(root: LexborNode) -> list[Clock]:
    """In the order of the page. A time in the middle of a sentence is none."""
    clocks = []
    for node in {node.mem_id: node for node in root.css(_CLOCKS)}.values():
        stated = attribute_clocks(node)
        shown = read_stamp(words(node)) if is_small(node) else None
        if not (stated or shown):
            continue
        before = node.prev.text_content or "" if node.prev and node.prev.is_text_node else ""
        if node.parent and node.parent.tag == "p" and not _LABEL.fullmatch(before[-REACH:]):
            continue
        label = f"{before[-20:]} {node.attrs.get('itemprop')} {node.attrs.get('class') if shown else ''}"
        edit = bool(_EDIT.search(label) and "publish" not in label.lower())
        edit = edit or bool(shown and shown.label in {Label.MODIFIED, Label.UPDATED})
        clocks += [Clock(node, clock.stamp, edit or clock.edit) for clock in stated]
        clocks += [Clock(node, shown, edit)] if shown else []
    return clocks


def is_small(node: LexborNode) -> bool:
    """True if it could hold a stamp and no more. A large element is not read to the end."""
    length = 0
    for count, inner in enumerate(node.traverse(include_text=True)):
        length += len((inner.text_content or "").strip()) if inner.is_text_node else 0
        if count > 20 or length > 60 or (count and inner.tag in {"h1", "h2", "h3", "h4", "p"} and length):
            return False
    return True
