"""Messages that name an argument or a command, in the words of the desk's own controls."""

from hitherto.model.arguments import Argument, flag, renamed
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
_CONTROLS = {
    "`hitherto reader read`": "“Read now”, under “Second reader”,",
    "`hitherto reader test`": "“Set the exam”",
    "`hitherto reader log`": "“Second reader”",
    "Check HITHERTO_READER_KEY": "Check “Key”, under “Second reader”",
}


def for_desk(message: object) -> str:
    """An argument that has no field is one that the desk was started with."""
    words = fold(str(message))
    for command, control in _CONTROLS.items():
        words = words.replace(command, control)
    return renamed(words, lambda argument: _FIELDS.get(argument) or flag(argument))
