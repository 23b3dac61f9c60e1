"""Tell a note that only passes a message on, such as "FYI, see below", from one that may hold news."""

import re

from hitherto.readers.cues import pattern

_COURTESY = pattern(
    "a|all|and|as|attached|below|best|case|cheers|dear|desk|discussed|email|everyone|following|for|forwarding"
    "|from|fyi|fysa|hello|here|hi|in|info|information|interest|is|it|just|look|message|missed|of|on|passing"
    "|please|pls|regards|release|requested|s|see|statement|take|team|thank|thanks|the|this|you|your"
)
_AUTOMATIC = pattern(
    r"(?:sent (?:from|via|with)|get outlook for) [^.]{0,40}(?:<\S+>|\.)?$|subject:|\W*external\W*$"
    r"|(?:\W*(?:caution|warning|external)\W+)?this (?:e-?mail|message) (?:originated|came|is) from outside"
)
_GREETING = re.compile(r"^(?:Hi|Hello|Dear) [A-Z]\w+")
_SIGN_OFF = pattern(r"--|(?:(?:best|kind|warm) )?(?:regards|wishes)\W*|(?:best|sincerely|cheers),?")
_POSTSCRIPT = pattern(r"p\.?s\b")
_WORD = re.compile(r"\w+")


def only_passes_on(note: str, sender: str) -> bool:
    """Any word that is not known to be a courtesy or part of a signature makes it worth reading."""
    name = set(_WORD.findall(sender.partition("<")[0].lower()))
    is_signed = has_begun = False
    for line in filter(None, map(str.strip, note.split("\n"))):
        words = set(_WORD.findall(_GREETING.sub("", line).lower()))
        # On the first line, one word of a name may be a greeting to a namesake.
        is_name = bool(words) and words <= name and (has_begun or words == name)
        is_signed = (is_signed or is_name or bool(_SIGN_OFF.fullmatch(line))) and not _POSTSCRIPT.match(line)
        if not (is_signed or _AUTOMATIC.match(line) or all(map(_COURTESY.fullmatch, words - name))):
            return False
        has_begun = True
    return True
