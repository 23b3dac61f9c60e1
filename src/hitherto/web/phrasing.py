"""Messages that name an argument, in the words of the desk's own fields."""

from hitherto.model.arguments import Argument, flag, renamed
from hitherto.views.wording.phrases import fold

_FIELDS = {
    Argument.DATE: "“Date”",
    Argument.TZ: "“Time zone”",
    Argument.DATE_ORDER: "“Date order”",
    Argument.AS_OF: "“As of”",
}


def for_desk(message: object) -> str:
    """An argument that has no field is one that the desk was started with."""
    return renamed(fold(str(message)), lambda argument: _FIELDS.get(argument) or flag(argument))
