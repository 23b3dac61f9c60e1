"""Make words easier for the parser: mend a typo, lower a headline's capitals, show a noun as one."""

from collections.abc import Iterable, Mapping

from jellyfish import damerau_levenshtein_distance

from hitherto.extract.cues.lexicon import classes, words

_ENDINGS = (
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ed", ""),
    ("ed", "e"),
    ("ing", ""),
    ("ing", "e"),
    ("est", ""),
)
_SHORTEST_TYPO = 6
_ONLY_NOUNS = {"suspect": "defendant", "suspects": "defendants"}
_ONLY_VERBS = {"disputes": "rejects", "contests": "rejects"}
_POINTING = ("that", "this", "those", "these")
_BEFORE_A_NOUN = ("the", "of", "in", "over", "with", "and", "legal", "labor", "labour", "trade", "pay")


def unambiguous(texts: list[str]) -> list[str]:
    """In "raids suspect Ida Roe fled" the parser finds raids that suspect, so it is shown plainer nouns."""
    if _ONLY_NOUNS.keys().isdisjoint(texts) and _ONLY_VERBS.keys().isdisjoint(texts):
        return texts
    shown = list(texts)
    for i, (text, following) in enumerate(zip(texts[1:], [*texts[2:], ""], strict=True)):
        if text in _ONLY_VERBS and following in _POINTING and texts[i].lower() not in _BEFORE_A_NOUN:
            shown[i + 1 : i + 3] = _ONLY_VERBS[text], following.replace("that", "this")
        if text in _ONLY_NOUNS and (event := texts[i].removesuffix("s")).lower() in words("event_nouns"):
            shown[i : i + 2] = event, _ONLY_NOUNS[text]
    return shown


class Spelling:
    def __init__(
        self,
        lemmas: Mapping[str, Iterable[str]],
        irregular: Mapping[str, Iterable[str]],
        small: set[str],
    ) -> None:
        """The first two are the lemmatiser's tables by part of speech, which serve as a dictionary."""
        parts = ("noun", "verb", "adj", "adv")
        self._known = {word for table in (lemmas, irregular) for part in parts for word in table[part]}
        self._known.update(small, words("worth_mending"))
        # The dictionary has places among its nouns, so a word that is only a noun may be a name.
        others = {
            word for part in parts[1:] for word in lemmas[part] if not word.endswith(("ian", "ese", "can"))
        }
        ordinary = words(
            "event_nouns", "person_nouns", "everybody", "attackers", "kin", "officials", "worth_mending"
        )
        self._names = set(lemmas["noun"]) - others - ordinary - small - classes("measures").keys()
        self._names |= words("weekdays", "months", "also_names")
        self._cues = sorted(words("worth_mending"))

    def is_word(self, text: str) -> bool:
        return text in self._known or any(
            text.endswith(ending) and text.removesuffix(ending) + stem in self._known
            for ending, stem in _ENDINGS
        )

    def usual_case(self, text: str) -> str:
        """The parser takes a headline's capitals for names, so ordinary words lose theirs."""
        lower = text.lower()
        may_be_name = lower in self._names or text == "US"
        return lower if self.is_word(lower) and not may_be_name else text

    def mended(self, text: str) -> str:
        if (
            len(text) < _SHORTEST_TYPO
            or not text.islower()
            or self.is_word(text)
            or text in words("not_typos")
        ):
            return text
        near = (
            cue for cue in self._cues if cue[0] == text[0] and damerau_levenshtein_distance(text, cue) <= 1
        )
        return text if text in self._cues else next(near, text)
