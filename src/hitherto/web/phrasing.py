"""Messages that name an argument, a command or an id, in the words of the desk's own controls."""

import re

from hitherto.model.arguments import Argument, renamed
from hitherto.views.wording.phrases import fold

_FIELDS = {
    Argument.DATE: "“Date”",
    Argument.TZ: "“Time zone”",
    Argument.DATE_ORDER: "“Date order”",
    Argument.AS_OF: "“As of”",
    Argument.SINCE: "“Since”",
    Argument.START: "“From”",
    Argument.END: "“To”",
    Argument.OUTLET: "“Outlet”",
}
_CHOOSE_AGAIN = "Choose it again, as the story now shows it."
_CONTROLS = {
    "`hitherto reader read`": "“Read now”, under “Second reader”,",
    "`hitherto reader test`": "“Set the exam”",
    "`hitherto reader log`": "“Second reader”",
    "`hitherto reader discard`": "“Discard the second reading”",
    "Check HITHERTO_READER_KEY": "Check “Key”, under “Second reader”",
    "Give an id. `hitherto search` lists the ids.": _CHOOSE_AGAIN,
    "`hitherto search` lists the ids.": _CHOOSE_AGAIN,
    "Give an id that `hitherto documents` lists.": "Choose one under “Reports”.",
    "Only some actions take a report, by its whole id from `hitherto documents`.": _CHOOSE_AGAIN,
    "in a story file the decision `unmask` lifts it": "“Unmask” lifts it",
    "`hitherto log`": "“Review”",
    "`hitherto masks --show-names`": "“Review”",
    "`hitherto pieces list`": "“Pieces”",
    "`hitherto add`": "“Add”",
    "`hitherto set`": "“Reports”",
}
_NOUNS = {"doc": "report", "entity": "person", "series": "quantity", "statement": "line"}
_ID = re.compile(r"(?<![\w/.-])([a-z]+)-[0-9a-f]{12}(?![\w/-]|\.\w)")
_NO_FIELD = "|".join(each for each in Argument if each not in _FIELDS)
# Remedies that take an argument for which the desk has no field.
_OTHER_WAY = re.compile(rf", or [^.,]*(?:{_NO_FIELD})[^.]*")
_WHOLE_REMEDY = re.compile(rf"(?<=\.) [^.]*(?:{_NO_FIELD})[^.]*\.")


def for_desk(message: object) -> str:
    words = _WHOLE_REMEDY.sub("", _OTHER_WAY.sub("", fold(str(message))))
    for command, control in _CONTROLS.items():
        words = words.replace(command, control)
    words = _ID.sub(_noun, words)
    return renamed(words, lambda argument: _FIELDS.get(argument) or argument.strip("`").replace("_", " "))


def _noun(found: re.Match[str]) -> str:
    return f"{'this' if found.start() else 'This'} {_NOUNS.get(found[1], found[1])}"
