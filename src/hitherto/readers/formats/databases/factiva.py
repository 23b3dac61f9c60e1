"""Factiva, in which "Document" and an id close an article. Its fields have codes, or only their order."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import accumulate

from hitherto.readers.formats.databases.article import COPYRIGHT, DAY, Article, Piece, cue, squeezed
from hitherto.readers.formats.databases.factiva_zone import RELEASED, zone_shown

_END = re.compile(rf"^[ \t|]*+(?:AN[ \t|]++)?{cue('id')}[ \t|]*$", re.MULTILINE)
_WORD_COUNT = re.compile(rf"^[ \t]*+{cue('word_count')}[ \t]*$", re.MULTILINE)
_DATE_CODE = re.compile(r"^[ \t|]*+PD[\s|]++\d", re.MULTILINE)
_CODED = re.compile(rf"[ \t|]*+({cue('codes_above', 'codes_of_body', 'codes_below')})([ \t|]++|$)(.*)")
_ABOVE, _BODY = re.compile(cue("codes_above")), re.compile(cue("codes_of_body"))
_INDEX_TERM = re.compile(r"\w+ ?: ")
_ALSO_WORDS = {"IN", "RE", "CO", "ART", "AN", "CT", "PUB"}
_PAGE_FOOT = re.compile(cue("page_foot"))
_LANGUAGE = re.compile(cue("language"))
_CLOCK = re.compile(r"\d\d?:\d\d\b.{0,12}")
_SOURCE_CODE = re.compile(r"[A-Z0-9]{1,8}")
_NAME = r"[A-ZÀ-Þ][\w.'’-]*(?: (?:[A-ZÀ-Þ][\w.'’-]*|van|von|der?|al|bin)){1,3}"
_NAMES = re.compile(rf"{_NAME}(?:(?:,| and| &|;) {_NAME}){{0,6}}|Staff(?: \w+)?")
_SECTION = re.compile(r"[A-Z][\w.'’-]*(?:[;:,]? (?:& |and )?[A-Z][\w.'’-]*){0,2}")
_LONGEST_HEAD = 8
"""Lines from the outlet to the copyright."""


def pieces(text: str) -> list[Piece]:
    found, start = [], 0
    for end in _END.finditer(text):
        found.append(text[start : end.end()])
        start = end.end()
    if not found or not _has_head(text):
        return []
    if not _has_head(text[start:]):
        return pieces_from(found)
    *whole, cut = pieces_from([*found, text[start:]])
    return [*whole, replace(cut, is_whole=False)]


def pieces_from(texts: list[str]) -> list[Piece]:
    """One export has one zone. An article takes it from the last to show it, as summer time may begin."""
    shown = list(map(_zone, texts))
    zones = accumulate(shown, lambda last, own: own or last, initial=next(filter(None, shown), ""))
    return [
        Piece("Factiva", text, partial(_article, zone=zone))
        for text, zone in zip(texts, list(zones)[1:], strict=True)
    ]


def _zone(text: str) -> str:
    found = _article(text.split("\n")) if RELEASED.search(text) else None
    return zone_shown(text, found.dates[0]) if found else ""


def _has_head(text: str) -> bool:
    return bool(_WORD_COUNT.search(text) or _DATE_CODE.search(text))


def _article(lines: list[str], zone: str = "") -> Article | None:
    days = [found[2] for found in map(_END.match, lines) if found]
    lines = [line for line in lines if not _END.match(line) and not _PAGE_FOOT.match(line.strip())]
    lines = [line for line in lines if not RELEASED.match(line)]
    found = _by_code(lines) if _DATE_CODE.search("\n".join(lines)) else None
    found = found or _by_order(list(map(squeezed, lines)))
    if found:
        found.has_exporters_clock = True
        if zone and ":" in found.dates[0]:
            found.dates.insert(0, f"{found.dates[0]} {zone}")
        found.dates += days  # The month's name may be in the researcher's own language.
    return found


def _by_code(lines: list[str]) -> Article | None:
    fields: dict[str, list[str]] = defaultdict(list)
    code = ""
    for line in lines:
        if (found := _CODED.match(line)) and _is_code(found, code):
            code, line = found[1], found[3]
        fields[code].append(line.strip(" \t|"))
    if not fields.keys() & {"HD", "LP", "TD"}:
        return None
    title, author, outlet, day, clock = (
        squeezed(" ".join(fields[c])) for c in ("HD", "BY", "SN", "PD", "ET")
    )
    body = [*fields["LP"], "", *fields["TD"], "", *fields["CX"]]
    left_out = ["captions"] if "ART" in fields else []
    return Article(title, body, outlet, author, [f"{day} {clock}", day], left_out=left_out)


def _is_code(found: re.Match[str], current: str) -> bool:
    """A paragraph too may open with "BY" or "IN"."""
    code, gap, value = found.groups()
    if not current or _ABOVE.fullmatch(current):
        return bool(_ABOVE.fullmatch(code) or _BODY.fullmatch(code))
    if _ABOVE.fullmatch(code):
        return False
    return (
        gap != " "
        or not value
        or code not in _ALSO_WORDS
        or bool(_INDEX_TERM.match(value))
        or (code in {"PUB", "ART"} and not value.isupper() and value[0].isupper())
    )


def _by_order(lines: list[str]) -> Article | None:
    numbers = [n for n, line in enumerate(lines) if line]
    filled = [lines[n] for n in numbers]
    counts = (n for n, line in enumerate(filled[:-2]) if _WORD_COUNT.match(line) and DAY.match(filled[n + 1]))
    if (count := next(counts, None)) is None:
        return None
    day, at = filled[count + 1], count + 2
    clock = filled[at] if _CLOCK.fullmatch(filled[at]) else ""
    at += bool(clock)
    start = at + _head_length(filled[at : at + _LONGEST_HEAD])
    heads, author = _heads_and_author(filled[:count][-3:])
    body = [*heads[1:], "", "", *(lines[numbers[start] :] if start < len(numbers) else [])]
    return Article("".join(heads[:1]), body, "".join(filled[at : at + 1]), author, [f"{day} {clock}", day])


def _head_length(lines: list[str]) -> int:
    """The outlet is followed by its code, perhaps an edition and a page, the language and a copyright."""
    last = next(
        (n for n, line in enumerate(lines) if _LANGUAGE.fullmatch(line) or COPYRIGHT.match(line)), None
    )
    if last is None:
        return 1 + any(map(_SOURCE_CODE.fullmatch, lines[1:2]))
    return next((n for n in range(last + 1, len(lines)) if not COPYRIGHT.match(lines[n])), len(lines))


def _heads_and_author(lines: list[str]) -> tuple[list[str], str]:
    """A section may stand above the headline, and a byline below it."""
    author = ""
    if len(lines) > 1:
        is_under_headline = len(lines) > 2 or not _SECTION.fullmatch(lines[-2])
        if lines[-1].lower().startswith("by ") or (is_under_headline and _NAMES.fullmatch(lines[-1])):
            *lines, author = lines
    return [line for line in lines[-2:-1] if not _SECTION.fullmatch(line)] + lines[-1:], author
