"""What a key figure counts, in its report's own words: a short label, or else its whole sentence."""

import re
from dataclasses import replace

from hitherto.model.record import Figure, Record, Series
from hitherto.views.wording import phrases
from hitherto.views.wording.lines import Lines

_JOINING = "and|but|or|as|after|when|while|since|because|according|so|in|on|at|by|across|during|last|this"
_LINKING = "of|to|for|from|with|the|an?|that|who|which|were|was|are|is|has|have|had|its|his"
_WORD = rf"(?!(?:{_JOINING}|{_LINKING})\b)(?:[A-Za-z][\w-]*|(?:[A-Z]\.){{2,}})"
_END = rf"(?=\s*(?:[,.;:)”\"]|$)|\s(?:{_JOINING})\b|\s[—–(-])"
_THINGS = rf"\s(?P<things>(?:{_WORD}\s){{0,2}}?(?={_WORD})(?:[a-z]+s|people|staff|children|men|women))\b"
_ONLY_COUNTING = "estimated|combined|reached|topped|total+ed|exceeded|surpassed|included|numbered|lasted"
_DONE = rf"(?!(?:{_ONLY_COUNTING})\b)[a-z]{{2,}}(?<!e)ed|freed|lost|stolen|sold"
_BEFELL = re.compile(
    rf"{_THINGS}\s(?:(?:were|are|remain|have|had|been|still|now)\s)*"
    rf"(?P<fate>{_DONE}|without \w+|on board|aboard){_END}"
)
"""As in "homes were destroyed" and "customers without power"."""
_QUALIFIER = r"\s(?:(?:at least|more than|over|nearly|almost|about|around|some|up to)\s)?$"
_DONE_TO = re.compile(rf"\b(?P<fate>{_DONE}){_QUALIFIER}")
"""As in "has scorched nearly", before the number."""
_OF_SOMETHING_ELSE = re.compile(rf"\b(?:of|from|in){_QUALIFIER}")
"""In "a city of 2 million people was flooded", the verb is the city's."""
_BARE_THINGS = re.compile(_THINGS + _END)
_WHAT_A_SUM_IS_IN = re.compile(rf"\s(?P<things>in(?:\s(?=[a-z]){_WORD}){{1,3}}){_END}")
_NOT_YET_SO = re.compile(
    r"\b(?:no|not|never|if|unless|would|could|will|might|sought|su(?:e[sd]?|ing))\b|n['’]t"
    r"|\b(?:seek|demand|ask|request|propos|offer|threaten|avert|den[iy]|fear|appeal)",
    re.I,
)
"""A short label would pass off as fact what is only sought, feared or denied."""


def key_figure_label(record: Record, lines: Lines, series: Series) -> str:
    figure = record.figures[series.current or ""]
    if _has_a_name(series, figure):
        return phrases.quantity(series)
    start, end = record.statements[figure.statement].sentence
    text = record.documents[figure.document].text
    label, shown = _label_of(record, figure), (figure.start, figure.end)
    if label is None:
        label, shown = f"“{phrases.fold(text[start:end])}”", (start, end)
        if figure.unit == figure.measure:  # Its amount is shown without such a unit.
            label = f"{phrases.quantity(replace(series, group=None, place=None))}: {label}"
    return " ".join([label, *lines.flags(figure.document, shown)])


def is_labelled_by_its_sentence(record: Record, series: Series) -> bool:
    figure = record.figures[series.current or ""]
    return not _has_a_name(series, figure) and _label_of(record, figure) is None


def _has_a_name(series: Series, figure: Figure) -> bool:
    """A share or votes are somebody's, and only an editor's name for them can be trusted to say whose."""
    return bool(series.name) and (series.is_tracked or figure.measure not in ("percent", "vote"))


def _label_of(record: Record, figure: Figure) -> str | None:
    (start, end), text = record.statements[figure.statement].sentence, record.documents[figure.document].text
    return _short_label(figure, text[start : figure.start], text[figure.end : end])


def _short_label(figure: Figure, before: str, after: str) -> str | None:
    """None where a few words would not do, as for a share or votes, which are somebody's."""
    if (
        figure.measure in ("percent", "vote")
        or _NOT_YET_SO.search(before)
        or _OF_SOMETHING_ELSE.search(before)
    ):
        return None
    if figure.measure == "money":
        found = _WHAT_A_SUM_IS_IN.match(after)
        return phrases.fold(found["things"]) if found else None
    things = _BEFELL.match(after) or _BARE_THINGS.match(after)
    fate = _BEFELL.match(after) or _DONE_TO.search(before)
    if not (things and fate):
        return None
    return phrases.fold(f"{things['things']} {fate['fate']}" + (f" ({figure.place})" if figure.place else ""))
