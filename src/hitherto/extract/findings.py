"""Run the finders over one update."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from hitherto.extract.clauses.admissions import find_amendments, find_unknowns
from hitherto.extract.clauses.setting import Settings
from hitherto.extract.clauses.splitting import Clauses
from hitherto.extract.clauses.times import find_times
from hitherto.extract.names.charges import find_charges, placed
from hitherto.extract.names.mentions import Names
from hitherto.extract.names.source_kinds import classified, numbered
from hitherto.extract.numbers.counts import find_counts
from hitherto.extract.parsing.parser import Parser
from hitherto.extract.parsing.syntax import Sentence, span
from hitherto.extract.speech import Saying, find_attributions, find_sayings
from hitherto.extract.speech.speakers import Speakers
from hitherto.model.findings import (
    Amendment,
    Charge,
    Clause,
    Count,
    Findings,
    Mention,
    Speech,
    TimeExpression,
    Unknown,
)

Credited = TypeVar("Credited", Clause, Count)


def extract_each(texts: Sequence[str], parser: Parser) -> list[Findings]:
    return list(map(_findings, parser.parse_each(texts)))


def _findings(sentences: list[Sentence]) -> Findings:
    names = Names(sentences)
    sayings = find_sayings(sentences)
    speakers = Speakers(sentences, sayings, names)
    said_in: dict[int, list[Saying]] = {}
    for saying in sayings:
        said_in.setdefault(saying.sentence.position, []).append(saying)
    clauses: list[Clause] = []
    counts: list[Count] = []
    charges: list[Charge] = []
    amendments: list[Amendment] = []
    unknowns: list[Unknown] = []
    times: list[TimeExpression] = []
    settings = None
    for previous, sentence in zip([None, *sentences], sentences, strict=False):
        settings = Settings(sentence, settings)
        own = Clauses(sentence, said_in.get(sentence.position, []), speakers, settings)
        counts += find_counts(sentence, own, len(clauses), speakers)
        charges += [
            placed(charge, len(clauses) + own.around(word), own.all[own.around(word)])
            for word, charge in find_charges(sentence, previous, names)
        ]
        times += find_times(sentence, own, len(clauses))
        amendments += find_amendments(sentence, own.all, len(clauses))
        unknowns += find_unknowns(sentence, own.all, len(clauses))
        clauses += own.all
    mentions = tuple(name.mention for name in names.all)
    numbers = numbered(mentions)
    return Findings(
        clauses=tuple(_with_kinds(each, mentions, numbers) for each in clauses),
        speech=tuple(_speech(*found) for found in find_attributions(sentences, sayings)),
        counts=tuple(_with_kinds(each, mentions, numbers) for each in counts),
        mentions=mentions,
        charges=tuple(charges),
        amendments=tuple(amendments),
        unknowns=tuple(unknowns),
        times=tuple(times),
    )


def _with_kinds(item: Credited, mentions: Sequence[Mention], numbers: Mapping[str, int]) -> Credited:
    if not item.speakers:
        return item
    return replace(item, speakers=tuple(classified(each, mentions, numbers) for each in item.speakers))


def _speech(saying: Saying, is_nested: bool) -> Speech:
    source = tuple(map(span, saying.source_words))
    return Speech(source, (span(saying.cue),), tuple(map(span, saying.content)), is_nested)
