"""ProQuest, in which labelled details follow an article's words and hold its "ProQuest document ID"."""

import re

from hitherto.readers.formats.databases.article import DAY, Article, Piece, cue, squeezed

_VALUE = r"\s*+[^\n]*+"
_END = re.compile(
    rf"^[ \t]*+{cue('proquest_id')}:?\s*+\d++[^\n]*+(?:\s*+{cue('proquest_after_id')}:{_VALUE})*+",
    re.MULTILINE,
)
_RULE = re.compile(r"^_{60}[ \t]*$", re.MULTILINE)
_SIGN = re.compile(r"^[ \t]*+(?:Publication (?:info|title):|ProQuest document link)", re.MULTILINE)
_FURNITURE = re.compile(cue("proquest_furniture"))
_FIELD = re.compile(r"([A-Z][\w/&() -]{1,40}):(?: (.*))?")
_DETAIL = re.compile(rf"{cue('proquest_details')}:")
_WORDS = re.compile(r"Full [Tt]ext:|FULL TEXT$")
_ABSTRACT = re.compile(r"Abstract(?: \([^()]+\))?:|ABSTRACT(?: \([^()]+\))?$")
_LINKS = re.compile(r"Links:|LINKS$")
_UNDER_TITLE = re.compile(r"Author:|Publication info:|ProQuest document link")
_NOTHING = re.compile(r"(?:None|Not) available\.?")
_EDITION = re.compile(r" \(Online\)|, [\w ]+ Edition\b.*")


def pieces(text: str) -> list[Piece]:
    if not _SIGN.search(text):
        return []
    found, start = [], 0
    for end in _END.finditer(text):
        found.append(Piece("ProQuest", text[start : end.end()], _article))
        start = end.end()
    if found:
        return found + (
            [Piece("ProQuest", text[start:], _article, False)] if _SIGN.search(text, start) else []
        )
    # The researcher may have chosen to leave the id out.
    return [Piece("ProQuest", part, _article) for part in _RULE.split(text)[1:] if _SIGN.search(part)]


def _article(lines: list[str]) -> Article | None:
    lines = [line for line in map(squeezed, lines) if line and not _FURNITURE.fullmatch(line)]
    end = _start_of_details(lines)
    above, details = lines[:end], lines[end:]
    words_at, abstract_at = _first(_WORDS, above), _first(_ABSTRACT, above)
    head = above[: min(words_at, abstract_at)]
    fields = _fields(head) | _fields(details)
    title, citation = _title_and_citation(head)
    if not (title := title or fields.get("Title", "")):
        return None
    citation = fields.get("Publication info", citation)
    words = _section(_WORDS, above[words_at:])
    abstract = _section(_ABSTRACT, above[abstract_at:words_at])
    corrections = [line for line in details if line.lower().startswith("correction:")]
    outlet = fields.get("Publication title") or ("".join(citation.split(";")[:-1][:1]).rpartition(" . ")[2])
    return Article(
        title,
        "\n\n".join([*(words or abstract), *corrections]).split("\n"),
        outlet=_EDITION.sub("", outlet.partition(";")[0]).strip(),
        author=", ".join(" ".join(name.split(", ")[::-1]) for name in fields.get("Author", "").split("; ")),
        dates=[fields["Publication date"]] if "Publication date" in fields else DAY.findall(citation)[-1:],
        url=fields.get("URL", "").replace(" ", ""),
        left_out=["captions"] if fields.keys() & {"CAPTION", "Caption"} else [],
        doubts=[] if words else [f"the export holds only its {'abstract' if abstract else 'headline'}"],
    )


def _first(rule: re.Pattern[str], lines: list[str]) -> int:
    return next((n for n, line in enumerate(lines) if rule.match(line)), len(lines))


def _start_of_details(lines: list[str]) -> int:
    """From below, because a paragraph too may open with a word and a colon."""
    if "DETAILS" in lines:
        return len(lines) - 1 - lines[::-1].index("DETAILS")
    start = next(
        (n for n in reversed(range(len(lines))) if lines[n].startswith("Publication title:")), len(lines)
    )
    while start > 1 and not _WORDS.match(lines[start - 1]):
        is_value = _DETAIL.fullmatch(lines[start - 2])
        if not (is_value or _FIELD.fullmatch(lines[start - 1]) or _DETAIL.match(lines[start - 1])):
            break
        start -= 1
    return start + _first(_DETAIL, lines[start:])


def _title_and_citation(head: list[str]) -> tuple[str, str]:
    """A cover may stand above. As RTF or PDF, the citation under the title has no label."""
    under = _first(_UNDER_TITLE, head)
    if under == len(head):
        return "", ""
    if under > 1 and head[under].startswith("ProQuest") and re.search(r"\b\d{4}[:.]", head[under - 1]):
        return head[under - 2], head[under - 1]
    return "".join(head[:under][-1:]), ""


def _section(opening: re.Pattern[str], lines: list[str]) -> list[str]:
    lines = [opening.sub("", line, count=1).strip() for line in lines[:1]] + lines[1:]
    return [line for line in lines[: _first(_LINKS, lines)] if line and not _NOTHING.fullmatch(line)]


def _fields(lines: list[str]) -> dict[str, str]:
    """In a table, the value stands on the line below its label."""
    return {
        found[1]: found[2] or ("" if _DETAIL.match(below) else below)
        for line, below in zip(lines, [*lines[1:], ""], strict=False)
        if (found := _FIELD.fullmatch(line))
    }
