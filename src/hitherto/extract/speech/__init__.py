"""Who is said to have said what: the source, cue and content of each attribution."""

from hitherto.extract.speech.learned import find_attributions
from hitherto.extract.speech.rules import find_sayings
from hitherto.extract.speech.saying import Saying

__all__ = ["Saying", "find_attributions", "find_sayings"]
