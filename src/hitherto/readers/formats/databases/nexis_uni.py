"""The layout of Nexis Uni, in which "Body" opens an article's words and "End of Document" closes it."""

import re

from hitherto.readers.formats.databases.article import COPYRIGHT, DAY, Article, Piece, cue, squeezed

_END = re.compile(rf"^[ \t]*+{cue('end')}[ \t]*$", re.MULTILINE)
_BODY = re.compile(rf"^[ \t]*+{cue('body')}[ \t]*$", re.MULTILINE)
_SIGN = re.compile(r"^[ \t]*+(?:Length:\s+\d+ words|Load-Date:)", re.MULTILINE)
_AFTER_BODY = re.compile(cue("after_body"))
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
    dated = next((n for n in reversed(range(1, len(head))) if DAY.match(head[n])), None)
    if dated is None:
        return None
    fields = _fields(head[dated:])
    body, below = _sections(lines[start + 1 :])
    return Article(
        head[dated - 2] if dated > 1 else "",
        [fields.get("Highlight", ""), "", *body],
        outlet="" if COPYRIGHT.match(head[dated - 1]) else head[dated - 1],
        author=fields.get("Byline", ""),
        dates=[head[dated]],
        corrected=_fields(below).get("Correction-Date", ""),
        left_out=["captions"] if "Graphic" in below else [],
    )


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
