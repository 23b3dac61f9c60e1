"""Close up a title in which every mark stands apart, as GDELT gives them: "Toll rises to 1 , 200"."""

import re

_SIGN = re.compile(r"\w [,.](?: |\Z)")
_THOUSANDS = re.compile(r"(?<![\d,])\d{1,3}(?: , \d{3}(?!\d))+")
_AWAITS_A_NUMBER = re.compile(
    r"\b(?:kill(?:s|ed|ing)|claims|(?:toll|deaths)\b(?: \w+){0,5}"
    r"|jan(?:uary)?|feb(?:ruary)?|march|april|june|july|aug(?:ust)?|(?:sept|oct|nov|dec)(?:[eo]m?ber)?)"
    r"(?: (?:at least|over|more than|nearly))? \Z",
    re.IGNORECASE,
)
_OWNS_A_NUMBER = re.compile(
    r" (?:(?:more|others?|people|still|are) )*(?:injured|hurt|wounded|missing|rescued|trapped|arrested"
    r"|evacuated|displaced|homeless|hospitali[sz]ed|dead|killed)\b",
    re.IGNORECASE,
)
_JOINTS = (
    (re.compile(r"(?<=\d) ([.:]) (?=\d)"), r"\1"),
    (re.compile(r"(?<=\b[A-Z]) \. (?=[A-Z] \.)"), "."),
    (re.compile(r"(?<=\d) - (years?|months?) - (?=old)"), r"-\1-"),
    (re.compile(r" (?=[,.:;!?%)](?: |\Z))|(?<=[($£€]) "), ""),
)


def closed_up(title: str) -> str:
    if not _SIGN.search(title):
        return title
    title = _THOUSANDS.sub(_number, title)
    for joint, closed in _JOINTS:
        title = joint.sub(closed, title)
    return title


def _number(found: re.Match[str]) -> str:
    """In "kills 12 , 300 injured" the first comma parts two numbers."""
    title, start = found.string, found.start()
    is_two = _AWAITS_A_NUMBER.search(title, max(0, start - 80), start) and _OWNS_A_NUMBER.match(
        title, found.end()
    )
    return found[0].replace(" , ", ", ", 1 if is_two else 0).replace(" , ", ",")
