"""The layout of Nexis Uni, in which "Body" opens an article's words and "End of Document" closes it."""

import re

from hitherto.readers.formats.databases.article import COPYRIGHT, Article, Piece, cue, date_among, squeezed

_END = re.compile(rf"^[ \t]*+{cue('end')}[ \t]*$", re.MULTILINE)
_BODY = re.compile(rf"^[ \t]*+{cue('body')}[ \t]*$", re.MULTILINE)
_SIGN = re.compile(r"^[ \t]*+(?:Length:\s+\d+ words|Load-Date:)", re.MULTILINE)
_AFTER_BODY = re.compile(cue("after_body"))
_COVER = re.compile(cue("cover"))
_PAGE = re.compile(r"Page \d+ of \d+")
_SOURCE = re.compile(r"[A-Z\d]\S*(?: (?:[A-Z\d(&-]\S*|of|the|and)){0,5}")
_MOST_TITLE_LINES = 3
_FIELD = re.compile(r"([A-Z][A-Za-z-]{2,20}):(.*)")


def pieces(text: str) -> list[Piece]:
    *parts, rest = _END.split(text)
    if not parts or not (_SIGN.search(text) or (_BODY.search(text) and "Copyright" in text)):
        return []
    cut = [Piece("Nexis", rest, _article, is_whole=False)] if rest.strip() and _SIGN.search(rest) else []
    return [*(Piece("Nexis", part, _article) for part in parts if part.strip()), *cut]


def _article(lines: list[str]) -> Article | None:
    lines = list(map(squeezed, lines))
    start = next((n for n, line in enumerate(lines) if _BODY.match(line)), None)
    if start is None:
        return None
    head = list(filter(None, lines[:start]))
    # From below, because a cover that lists every headline may stand above.
    dated = date_among(head, range(len(head) - 1, 0, -1))
    if dated is None:
        return None
    fields = _fields(head[dated:])
    body, below = _sections(lines[start + 1 :])
    return Article(
        _title(head[: dated - 1]),
        [fields.get("Highlight", ""), "", "", *body],
        outlet="" if COPYRIGHT.match(head[dated - 1]) else head[dated - 1],
        author=fields.get("Byline", ""),
        dates=[head[dated]],
        corrected=_fields(below).get("Correction-Date", ""),
        left_out=["captions"] if "Graphic" in below else [],
    )


def _title(lines: list[str]) -> str:
    """From the lines above the outlet. The last of them may name the service that carries the outlet."""
    if any(map(_COVER.fullmatch, lines)):
        listed = {line.partition(". ")[2] for line in lines if line[0].isdigit()}
        own = range(max(0, len(lines) - _MOST_TITLE_LINES), len(lines))
        lines = lines[next((n for n in own if lines[n] in listed), -1) :]
    # A page's running head repeats the title.
    lines = list(dict.fromkeys(line for line in lines if not _PAGE.fullmatch(line)))[-_MOST_TITLE_LINES:]
    return " ".join(lines[:-1] if len(lines) > 1 and _SOURCE.fullmatch(lines[-1]) else lines)


def _sections(lines: list[str]) -> tuple[list[str], list[str]]:
    """The body with any correction, and the lines about it."""
    body: list[str] = []
    below: list[str] = []
    section = body
    for line in lines:
        if _AFTER_BODY.fullmatch(line) or line.startswith("Correction-Date:"):
            section = below
        elif line == "Correction" or line.startswith("Correction:"):
            section = body
        section.append(line)
    return body, below


def _fields(lines: list[str]) -> dict[str, str]:
    return {found[1]: found[2].strip() for found in map(_FIELD.match, lines) if found}
