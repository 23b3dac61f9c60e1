"""Messages that name a command-line option, in the words of the desk's own fields."""

import re

from hitherto.views.wording import fold

_FIELDS = {
    r"with --date-order dmy or --date-order mdy": "under “Date order”",
    r"--date-order\b": "“Date order”",
    r"--date\b": "“Date”",
    r"--tz\b": "“Time zone”",
}


def for_desk(message: object) -> str:
    words = fold(str(message))
    for option, field in _FIELDS.items():
        words = re.sub(option, field, words)
    return words
