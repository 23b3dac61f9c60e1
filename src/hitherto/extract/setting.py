"""Signs that words are about another event: a year, "last spring", "each year"."""

import re

from hitherto.extract.lexicon import categories
from hitherto.model.findings import Setting

_YEAR = re.compile(
    r"(?<![\d,.$£€])(?<!than )(?<!least )(?<!about )\b(?:1[6-9]|20)\d\d\b(?![,.]\d| (?:people|gmt|hrs)\b)"
)


def setting_of(text: str) -> Setting:
    return Setting(tuple(int(year) for year in _YEAR.findall(text)), categories("elsewhere", text))
