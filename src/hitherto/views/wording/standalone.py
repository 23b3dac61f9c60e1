"""A report's sentence as it reads away from its report."""

import re
from collections.abc import Mapping

from hitherto.model.names import UNNAMED
from hitherto.model.record import Record, Source, Statement
from hitherto.views.wording.phrases import fold

_MONTH_AND_DAY = r"(?:, [A-Z][a-z]{2,8}\.? \d{1,2})?"
_MARKED_DATELINE = re.compile(
    rf"(?:[A-Z][A-Z.\-/ ]{{2,30}}(?:, [A-Z][\w. ]{{1,20}}?)?)?{_MONTH_AND_DAY} ?"
    r"(?:\(\w[\w ]{0,15}\) ?(?:--|[—–-])?|(?<=[\w. ])(?:--|[—–]| - )) ?(?=[A-Z“\"])"
)
_BARE_DATELINE = re.compile(
    rf"(?P<place>[A-Z]{{3,}}(?:[ /][A-Z]{{2,}}){{0,4}})(?:, [A-Z][a-z]+\.?(?! \d))?{_MONTH_AND_DAY} "
    r"(?=A |[A-Z][a-z]|[A-Z]\.[A-Z]\.|[“\"])"
)
_AGENCY_DATELINE = re.compile(
    r"(?:[A-Z][a-z]+,? ){1,4}\((?:CNN|AP|AFP|UPI|Reuters)\) ?(?:--|[—–-])? ?(?=[A-Z“\"])"
)
_POSSESSIVE = re.compile("['’]s")
_TICKER = re.compile(r" \((?![A-Z]\.[A-Z]\))[A-Z0-9]{1,6}\.[A-Z]{1,2}\)")
_LINK = re.compile(
    r"^(?:And(?! yet)|But(?! for)|However,|Meanwhile,|In the meantime,|In addition,) (\w)(?![A-Z])"
)
_SHORTEST_PLACE = 5
_PRONOUNS = ("he", "she", "they", "it")


def standalone(record: Record, statement: Statement, dates: Mapping[int, str] | None = None) -> str:
    """Less any dateline, share ticker or opening "And" or "But".

    In square brackets it gains a name where the words only point at the speaker, and each of the `dates` at
    its place in the document.
    """
    report, (start, end) = record.documents[statement.document].text, statement.sentence
    text = report[start:end]
    for at, date in sorted((dates or {}).items(), reverse=True):
        if start < at <= end and not _is_within_a_quotation(report[start:at]):
            at += len(found[0]) if (found := _POSSESSIVE.match(report, at, end)) else 0
            text = f"{text[: at - start]} [{date}]{text[at - start :]}"
    text = _TICKER.sub("", _without_dateline(fold(text), report))
    text = _LINK.sub(lambda found: found[1].upper(), text)
    for source in statement.sources:
        if source.name != UNNAMED:
            text = _with_name(text, source)
    return text


def _is_within_a_quotation(before: str) -> bool:
    return sum(map(before.count, '"“”')) % 2 == 1


def _without_dateline(text: str, report: str) -> str:
    if marked := _MARKED_DATELINE.match(text) or _AGENCY_DATELINE.match(text):
        return text[marked.end() :]
    bare = _BARE_DATELINE.match(text)
    if bare is None:
        return text
    # Initials are in capitals wherever they stand; a place is only so in the dateline.
    place = bare["place"]
    is_a_place = len(place) >= _SHORTEST_PLACE or place.title() in report or "," in bare[0]
    return text[bare.end() :] if is_a_place and report.count(place) == 1 else text


def _with_name(text: str, source: Source) -> str:
    written, name = fold(source.as_written), fold(source.name)
    if written.lower() in _PRONOUNS:
        pronoun = rf"^{written}\b|(?<=[,”\"] ){written}(?= \w+(?: \w+)?[.,])"
        return re.sub(
            pronoun, lambda at: f"[{name if at.start() else name[:1].upper() + name[1:]}]", text, count=1
        )
    is_a_description = re.fullmatch(r"[Tt]he(?: [a-z-]+){1,3}", written)
    if is_a_description and source.entity and name.split()[-1] not in text:
        return text.replace(written, f"{written} [{name}]", 1)
    return text
