"""The paragraphs of one part of a Word file, as they read with tracked changes accepted."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from hitherto.readers.formats.superscripts import DROP, LIFT, LOWER, RAISE
from hitherto.readers.formats.word.styles import Look, child, name_of, own_look, value_of

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOT_SHOWN = {"del", "moveFrom", "Fallback", "pPr"}
"""Deleted words, the second copy of a text box, and a paragraph's settings, which list its tab stops."""
_UNREAD = {"vanish": "hidden text", "strike": "struck-through text", "dstrike": "struck-through text"}
_NO_MARK = ("del", "moveFrom", "vanish")
_STORIES = {"body", "tc", "txbxContent", "comment", "footnote", "endnote"}
"""No paragraph runs on past the end of one of these."""


@dataclass
class _Open:
    """An element that has not ended yet."""

    shown: bool = True
    look: Look = field(default_factory=dict)
    pieces: list[str] = field(default_factory=list)
    runs_on: bool = False


def paragraphs(
    events: Iterator[tuple[str, Element]], styles: dict[str, Look], left_out: set[str]
) -> Iterator[str]:
    """Adds to `left_out` what it passes over."""
    stack = [_Open()]
    for event, element in events:
        tag, outer = name_of(element), stack[-1]
        if event == "start":
            is_apart = tag in _STORIES
            look, pieces = ({}, []) if is_apart else (outer.look, outer.pieces)
            is_in_unread = is_apart and any(map(outer.look.get, _UNREAD))
            stack.append(_Open(outer.shown and tag not in _NOT_SHOWN and not is_in_unread, look, pieces))
            continue
        own, outer = stack.pop(), stack[-1]
        if tag == "pPr":
            outer.look = styles.get(value_of(child(element, "pStyle")), {})
            outer.runs_on = any(map(_look(outer.look, child(element, "rPr"), styles).get, _NO_MARK))
        elif tag == "rPr":
            outer.look = _look(outer.look, element, styles)
        elif tag in {"trPr", "tcPr"}:
            outer.shown &= child(element, "del" if tag == "trPr" else "cellDel") is None
        elif tag == "p" and own.runs_on:
            if own.pieces and not own.pieces[-1].endswith(" "):
                own.pieces.append(" ")
            element.clear()
        elif tag == "p" or tag in _STORIES:
            if own.shown:
                yield "".join(own.pieces)
                own.pieces.clear()
            element.clear()
        elif own.shown and (words := element.text if tag == "t" else _CHARACTERS.get(tag)):
            if unread := {what for name, what in _UNREAD.items() if own.look.get(name)}:
                left_out |= unread
            else:
                own.pieces.append(_marked(words, own.look) if tag == "t" else words)


def _marked(words: str, look: Look) -> str:
    if look.get("raised"):
        return RAISE + words + LOWER
    return LIFT + words + DROP if look.get("lifted") else words


def _look(inherited: Look, properties: Element | None, styles: dict[str, Look]) -> Look:
    return inherited | styles.get(value_of(child(properties, "rStyle")), {}) | own_look(properties)
