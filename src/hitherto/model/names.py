"""Names in a form that can be compared."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=65_536)
def name_words(name: str) -> tuple[str, ...]:
    """The words of a name, in lower case and without accents."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return tuple(re.findall(r"\w+(?:['-]\w+)*", plain)) or (plain,)


UNNAMED = "a speaker not named here"
"""The name of a source that is only a pronoun."""
