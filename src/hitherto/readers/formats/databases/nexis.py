"""The older layout of Nexis, in which "3 of 10 DOCUMENTS" opens an article and its fields are in capitals."""

import re

from hitherto.readers.formats.databases.article import (
    COPYRIGHT,
    DAY,
    Article,
    Piece,
    cue,
    date_among,
    squeezed,
)

_COUNTER = re.compile(rf"^[ \t]*+{cue('counter')}[ \t]*$", re.MULTILINE)
_SIGN = re.compile(r"^[ \t]*+(?:LENGTH|LOAD-DATE):", re.MULTILINE)
_ABOVE = re.compile(rf"\s*{cue('above')}:")
_CLOSING = re.compile(rf"\s*{cue('closing')}:")
_FIELD = re.compile(rf"\s*({cue('above', 'closing', 'below')}):(.*)", re.DOTALL)
_EDITION = re.compile(cue("edition"))
_CENTRED = " " * 6
_TOP = 5
"""Within how many blocks the date stands, and the fields below it."""


def pieces(text: str) -> list[Piece]:
    parts = _COUNTER.split(text)[1:] if _SIGN.search(text) else []
    return [Piece("Nexis", part, _article) for part in parts]


def _article(lines: list[str]) -> Article | None:
    blocks = _blocks(lines)
    dated = date_among(tops := list(map(squeezed, blocks[:_TOP])), range(len(tops)))
    if dated is None:
        return None
    names = [name for name in map(squeezed, blocks[:dated]) if not COPYRIGHT.match(name)]
    date = squeezed(blocks[dated].partition("\n")[0])
    heads, fields, rest = _head(blocks[dated + 1 :])
    end = _end_of_body(rest)
    fields |= _fields(rest[end:])
    heads += filter(None, [fields.get("HEADLINE")])
    correction = fields.get("CORRECTION") and f"Correction: {fields['CORRECTION']}"
    body = [*heads[1:], fields.get("HIGHLIGHT", ""), fields.get("BODY", ""), *rest[:end], correction or ""]
    return Article(
        heads[0] if heads else "",
        "\n\n".join(body).split("\n"),
        outlet=names[0] if names else "",
        author=fields.get("BYLINE", ""),
        dates=[date],
        corrected=fields.get("CORRECTION-DATE", ""),
        url=fields.get("URL", "").replace(" ", ""),
        left_out=[what for name, what in (("GRAPHIC", "captions"), ("NOTES", "notes")) if name in fields],
    )


def _blocks(lines: list[str]) -> list[str]:
    """A block ends at a blank line, and before a field or a date at the top."""
    blocks: list[list[str]] = [[]]
    for line in lines:
        is_date = len(blocks) == 1 and DAY.match(squeezed(line))
        if blocks[-1] and (not line.strip() or _FIELD.match(line) or is_date):
            blocks.append([])
        if line.strip():
            blocks[-1].append(line)
    return ["\n".join(block) for block in blocks if block]


def _head(blocks: list[str]) -> tuple[list[str], dict[str, str], list[str]]:
    """The headlines, the fields under them, and the other blocks."""
    first = next((n for n, block in enumerate(blocks[:_TOP]) if _ABOVE.match(block)), None)
    if first is None:
        first = 1 + next((n for n, block in enumerate(blocks) if not _is_edition(block)), 0)
        first -= any(map(_FIELD.match, blocks[first - 1 : first]))
    last = next((n for n in range(first, len(blocks)) if not _ABOVE.match(blocks[n])), len(blocks))
    heads = [block for block in blocks[:first] if not _is_edition(block)] or blocks[:first][-1:]
    return list(map(squeezed, heads)), _fields(blocks[first:last]), blocks[last:]


def _is_edition(block: str) -> bool:
    return block.startswith(_CENTRED) or bool(_EDITION.fullmatch(squeezed(block)))


def _end_of_body(blocks: list[str]) -> int:
    end = next((n for n, block in enumerate(blocks) if _CLOSING.match(block)), len(blocks))
    end = next((n for n in range(end) if blocks[n].startswith("GRAPHIC:")), end)
    while end and (_FIELD.match(blocks[end - 1]) or COPYRIGHT.match(squeezed(blocks[end - 1]))):
        end -= 1
    return end


def _fields(blocks: list[str]) -> dict[str, str]:
    fields: dict[str, list[str]] = {}
    name = ""
    for block in blocks:
        if found := _FIELD.match(block):
            fields.setdefault(name := found[1], []).append(found[2])
        elif name == "CORRECTION" and not COPYRIGHT.match(squeezed(block)):
            fields[name].append(block)
    return {name: squeezed(" ".join(values)) for name, values in fields.items()}
