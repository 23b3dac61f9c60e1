"""What type sets apart and a reader joins, and the reverse: drop capitals, line breaks, raised marks."""

import re

from selectolax.lexbor import LexborNode

from hitherto.readers.cues import pattern
from hitherto.readers.formats.html.cues import phrases
from hitherto.readers.formats.html.tree import opening_text
from hitherto.readers.formats.superscripts import POWERS
from hitherto.readers.stamps.grammar import REACH, read_stamp

INITIAL = re.compile(r"[\"'“‘]?[A-Z\d]")
STRUCK = "del, s, strike, [style*=line-through i]"

_DROP_CAPITAL = phrases("drop_capital")
_AFTER_A = phrases("completes_a", r"{}\b")
_AFTER_I = phrases("follows_i", r"{}\b")
_RUNS_ON = re.compile(phrases("runs_on", r"\b{}$").pattern)
_RAISED = pattern(r"vertical-align:\s*super|noteref|footnote[-_]?(?:ref|link|anchor|mark)|superscript")
_MOVED_UP = pattern(
    r"(?:vertical-align|mso-text-raise):\s*(?:(?:text-)?top|\+?[0.]*[1-9])"
    r"|^(?=.*position:\s*relative).*(?<![-\w])(?:top:\s*-|bottom:\s*)[0.]*[1-9]"
)
_NOTE_MARK = pattern(r"[\[(]?(?:(?:note )?\d{1,3}(?:[,–-] ?\d{1,3})*|[a-z]|[ivx]+|[*†‡§]+)[\])]?")
_ENDING = pattern(r"st|nd|rd|th|tm|[®™]")
_TAKES_POWER = re.compile(r"(?:(?<![A-Za-z])(?:[ck]?m|ft|mi)|[×x] ?10)$")
_LONGEST_MARK = 12


def is_struck(tag: str, looks: str) -> bool:
    return tag in {"del", "s", "strike"} or "line-through" in looks


def drop_capital(node: LexborNode, looks: str) -> str | None:
    """Its letter, if it is one. It may be a picture."""
    if not _DROP_CAPITAL.search(looks):
        return None
    letter = (node.attrs.get("alt") or opening_text(node)).strip()
    return letter if INITIAL.fullmatch(letter) else None


def after_initial(initial: str, rest: str, *, marked: bool) -> str | None:
    """The two as one text, if the first is a drop capital; `marked` if the markup says that it is."""
    if initial[-1].isdigit():
        return initial + ("" if re.match(r"[,.]?\d", rest) else " ") + rest if marked else None
    if not (marked or rest[0].islower()):
        return None
    is_word = {"A": not _AFTER_A.match(rest), "I": _AFTER_I.match(rest)}.get(initial[-1])
    return f"{initial} {rest}" if is_word else initial + rest


def runs_on(line: str, following: str) -> bool:
    """True if a line break between the two falls inside a sentence."""
    if line[-1] in ".!?:" or (len(line) <= REACH and read_stamp(line)):
        return False
    return following[0].islower() or bool(_RUNS_ON.search(line[-20:]))


def _is_raised(node: LexborNode, looks: str) -> bool:
    """A word of its own may be moved up for the look of it, so that counts only right after another."""
    if _RAISED.search(looks):
        return True
    if not _MOVED_UP.search(node.attrs.get("style") or ""):
        return False
    return bool(node.prev and node.prev.text()[-1:].strip())


def raised_text(node: LexborNode, looks: str, before: str) -> str | None:
    """What a superscript adds to the words before it: nothing for a footnote mark. None if it is none."""
    if node.tag != "sup" and not (node.tag in {"a", "span", "font", "small"} and _is_raised(node, looks)):
        return None
    text = opening_text(node)
    if len(text) > _LONGEST_MARK or _ENDING.fullmatch(text):
        return None
    after = opening_text(node.next) if node.next else ""
    if text.isdigit() and after.startswith(("/", "⁄")):
        return f" {text}"
    if _TAKES_POWER.search(before[-10:]) and text.lstrip("-−").isdigit() and not node.css_first("a"):
        return text.translate(POWERS)
    return "" if _NOTE_MARK.fullmatch(text) else f" {text}"
