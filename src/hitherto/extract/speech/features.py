"""The choices that the learned model makes about a possible cue, and what it is told about each.

`training/attribution.py` must be run again after any change here.
"""

from collections.abc import Iterator

from hitherto.extract.parsing.syntax import Sentence, Word
from hitherto.extract.speech.content import BREAKS
from hitherto.extract.speech.saying import Saying

Stretches = tuple[tuple[int, int], ...]
"""Runs of a sentence's words, each with its end exclusive."""

_MOST_SOURCES = 7
_MOST_STARTS = 10
"""These keep the work for one cue small, however long its sentence."""


class Cue:
    """A word that may mark speech or thought, with the saying that the rules made of it, if any."""

    def __init__(self, sentence: Sentence, word: Word, ruled: Saying | None, likeness: int) -> None:
        self.sentence, self.word, self.ruled = sentence, word, ruled
        self._subject = word.subject()
        self._likeness = likeness
        """How like known cues its lemma is in meaning, in tenths: the best guide to a rare one."""

    def features(self) -> list[str]:
        word, at, subject = self.word, self.sentence.lower_at, self._subject
        lemma, kind = word.lemma, word.tag[:2]
        who = f"{subject.tag} {subject.entity}" if subject else ""
        quotes = any(other.quotation is not None for other in self.sentence.under(word))
        found = [
            "bias",
            f"lemma {lemma}",
            f"word {word.lower} {word.tag}",
            f"role {word.tag} {word.dep}",
            f"lemma-role {lemma} {word.dep}",
            f"lemma-next {lemma} {at(word.i + 1)}",
            f"next {kind} {at(word.i + 1)}",
            f"previous {kind} {at(word.i - 1)}",
            f"head {word.head.lemma} {word.dep}",
            f"subject {kind} {who}",
            f"subject-lemma {subject and subject.lemma}",
            f"ruled {self.ruled is not None} {word.dep}",
            f"quotes {quotes} {kind} {word.quotation is not None}",
            f"likeness {self._likeness} {kind}",
            f"likeness-subject {self._likeness // 2} {who}",
            f"stem {lemma[:5]}",
            f"lemma-subject {lemma} {who}",
            f"lemma-ruled {lemma} {self.ruled is not None}",
            f"lemma-quotes {lemma} {quotes}",
            f"lemma-previous {lemma} {at(word.i - 1)}",
            f"frame {kind} {' '.join(child.dep for child in word.children if not child.is_mark)}",
        ]
        for child in word.children:
            if not child.is_mark:
                link = child.lower if child.dep in ("prep", "prt", "aux") else child.dep
                found += (f"child {kind} {link}", f"lemma-child {lemma} {link}")
                if child.dep == "dobj":
                    found += (f"verb-object {lemma} {child.lemma}", f"object-kind {child.tag} {child.entity}")
                if child.dep in ("dobj", "acomp", "xcomp"):
                    found.append(f"object {child.lemma}")
        return found

    def sources(self) -> dict[Word | None, list[str]]:
        cue, ruled = self.word, self.ruled.source if self.ruled else None
        nouns = [
            word
            for word in self.sentence.words
            if (word.is_noun or word.tag in ("PRP", "PRP$")) and word.dep != "compound" and word is not cue
        ]
        nouns.sort(key=lambda word: abs(word.i - cue.i) - 10 * (word.dep == "nsubj"))
        passive = cue.child("auxpass") is not None
        found: dict[Word | None, list[str]] = {
            None: [
                f"none {cue.lemma}",
                f"none {cue.tag} {cue.dep} {passive}",
                f"none-subject {self._subject and self._subject.lower}",
            ]
        }
        for word in dict.fromkeys((*nouns[:_MOST_SOURCES], self._subject, ruled)):
            if word:
                path, gap = _path(cue, word), word.i - cue.i
                found[word] = [
                    f"path {path}",
                    f"path-tag {path} {cue.tag} {passive}",
                    f"path-lemma {path} {cue.lemma}",
                    f"gap {gap > 0} {gap.bit_length()} {word.dep}",
                    f"kind {word.tag} {word.entity}",
                    f"lemma {word.lemma}",
                    f"known {word is self._subject} {word is ruled} {ruled is None}",
                    f"quoted {word.quotation != cue.quotation}",
                ]
        return found

    def contents(self, source: Word | None) -> dict[Stretches, list[str]]:
        ways: dict[Stretches, list[str]] = {}
        for way, stretches in self._proposals(source):
            if tidy := tuple(found for stretch in stretches if (found := self._solid(*stretch))):
                ways.setdefault(tidy, []).append(way)
        return {stretches: self._describe(stretches, named, source) for stretches, named in ways.items()}

    def _proposals(self, source: Word | None) -> Iterator[tuple[str, Stretches]]:
        cue, words = self.word, self.sentence.words
        if self.ruled:
            own = [part for part in self.ruled.content if part[0] in words]
            yield "ruled", tuple((part[0].i, part[-1].i + 1) for part in own)
        starts = [("next", cue.i + 1, cue.last + 1)]
        for child in cue.children:
            if child.i > cue.i and not child.is_mark:
                starts.append((child.dep, max(child.first, cue.i + 1), child.last + 1))
                if child.dep == "dobj":
                    # The cue may take in its object: "made a promise to pay".
                    starts.append(("after-object", child.i + 1, child.last + 1))
                elif child.dep == "prep":
                    starts.append((f"after-{child.lower}", child.i + 1, child.last + 1))
            elif child.dep in ("ccomp", "nsubjpass", "dobj", "advcl", "csubj") and child is not source:
                yield f"left-{child.dep}", ((child.first, min(child.last + 1, cue.i)),)
        closes = max(cue.i, source.i if source else 0)
        resumes = next((word.i + 1 for word in words[closes:] if word.text in BREAKS), len(words))
        quoted = next((word.i for word in words[closes:] if word.quotation != cue.quotation), len(words))
        starts += (("break", resumes, len(words)), ("quotation", quoted, len(words)))
        for way, start, end in starts[:_MOST_STARTS]:
            yield way, ((start, end),)
            yield f"{way}-onward", ((start, max(end, cue.last + 1)),)
        for way, start, _ in starts[:3]:
            pause = next((word.i for word in words[start:] if word.text == ","), len(words))
            yield f"{way}-to-comma", ((start, pause),)
        yield "rest", ((cue.i + 1, len(words)),)
        opens = min(cue.i, source.i if source else cue.i)
        pause = next((word.i for word in reversed(words[:opens]) if word.text in BREAKS), opens)
        yield "before", ((0, pause + 1 if pause < opens else opens),)
        if pause < opens:
            yield "around", ((0, pause + 1), (resumes, len(words)))
        if cue.dep in ("relcl", "acl") and cue.head.i < cue.i and cue.head is not source:
            yield "described", ((cue.head.first, cue.head.i + 1), (cue.i + 1, cue.last + 1))

    def _solid(self, start: int, end: int) -> tuple[int, int] | None:
        words = self.sentence.words
        while start < end and words[start].is_mark:
            start += 1
        while start < end and words[end - 1].is_mark:
            end -= 1
        return (start, end) if start < end else None

    def _describe(self, stretches: Stretches, ways: list[str], source: Word | None) -> list[str]:
        cue, words, at = self.word, self.sentence.words, self.sentence.lower_at
        start, end = stretches[0][0], stretches[-1][1]
        side = "right" if start > cue.i else "left" if end <= cue.i else "both"
        inside = [word for first, last in stretches for word in words[first:last]]
        quoted = sum(word.quotation != cue.quotation for word in inside)
        return [
            *(f"way {way}" for way in ways),
            *(f"way-lemma {way} {cue.lemma}" for way in ways),
            f"ways {' '.join(sorted(set(ways)))}",
            f"side {side} {cue.dep} {cue.tag}",
            f"side-next {side} {at(cue.i + 1)}",
            f"side-source {side} {source and source.i > cue.i} {words[cue.i - 1].is_mark}",
            f"length {side} {len(inside).bit_length()}",
            f"first {side} {words[start].tag} {words[start].dep}",
            f"preceded {side} {at(start - 1)}",
            f"last {side} {words[end - 1].tag}",
            f"followed {side} {at(end)} {words[end + 1].tag if end + 1 < len(words) else ''}",
            f"quoted {side} {quoted > 0} {quoted == len(inside)}",
            f"holds-source {source in inside} {cue in inside}",
            f"cuts {end < len(words) and not words[end].is_mark and words[end].quotation is not None}",
            f"share {side} {5 * len(inside) // (len(words) - start if side == 'right' else len(words))}",
            f"ends {side} {end >= cue.last} {end >= len(words) - 2} {cue.dep}",
            f"pauses {side} {min(3, sum(word.text in BREAKS for word in inside))} {quoted > 0}",
            f"holds-verb {side} {any(word.is_verb for word in inside)}",
        ]


def _path(cue: Word, word: Word) -> str:
    """The arcs from the cue up to what the two words share, and down to the other."""
    above, down = [cue, *cue.ancestors()], []
    while word not in above and not word.is_root:
        down.append(word.dep)
        word = word.head
    up = [step.dep for step in above[: above.index(word)]] if word in above else ["apart"]
    return f"{' '.join(up)}/{' '.join(down)}" if len(up) + len(down) < 5 else "far"
