"""What kind of source a speaker is, and in what role they speak, from the words for them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from hitherto.extract.cues.lexicon import words
from hitherto.model.everyday_words import is_everyday
from hitherto.model.findings import Mention, Speaker
from hitherto.model.names import UNNAMED
from hitherto.model.terms import EntityKind, SourceKind

_ARTICLE = re.compile(r"^(?:an?|the|one|another) ", re.IGNORECASE)
_WORD = re.compile(r"[\w&][\w&.'’-]*|[,(:]")
_CALL_SIGN = re.compile(
    r"[KW][A-Z]{3}|[A-Z]+-?(?:TV|FM)|[KW][A-Z]{2,3}\d+|(?:ABC|CBS|NBC|FOX|Fox|Channel) ?\d+|\w+\.com"
)
_DATELINE = re.compile(r"^[A-Z][A-Z ]{4,} (An? |The )")
_POSSESSIVE = re.compile(r"['’]s?$")


def classified(speaker: Speaker, mentions: Sequence[Mention], numbers: Mapping[str, int]) -> Speaker:
    """The speaker with their kind and post. An unnamed spokesman gives way to the body he speaks for."""
    if speaker.mention is not None:
        kind = kind_of_name(mentions[speaker.mention])
        is_called_one = kind is SourceKind.INSTITUTION and _outlet_named(speaker.as_written)
        return replace(speaker, kind=SourceKind.OUTLET if is_called_one else kind)
    if name := _outlet_named(speaker.description):
        return replace(speaker, mention=numbers.get(name), description=name, kind=SourceKind.OUTLET)
    if speaker.description == UNNAMED:
        return speaker
    if (number := _named_last(speaker.description, mentions, numbers)) is not None:
        return replace(speaker, mention=number, description=mentions[number].name, kind=SourceKind.PERSON)
    speaker = replace(speaker, description=_tidied(speaker.description, mentions, numbers))
    described = _ARTICLE.sub("", speaker.description)
    if _head(described) in words("spokespeople"):
        return _spoken_for(speaker, described, mentions, numbers)
    kind = _kind_of_description(speaker.description)
    return replace(speaker, kind=kind, post=described if kind is SourceKind.UNNAMED else None)


def numbered(mentions: Sequence[Mention]) -> dict[str, int]:
    """The place of each name among the mentions, and of each surname that only one of them has."""
    people = {
        each.name: i
        for i, each in enumerate(mentions)
        if each.kind is EntityKind.PERSON and not each.is_in_a_byline
    }
    bearers = Counter(name.split()[-1] for name in people)
    surnames = {name.split()[-1]: i for name, i in people.items() if bearers[name.split()[-1]] == 1}
    return surnames | {each.name: i for i, each in enumerate(mentions)}


def kind_of_name(mention: Mention) -> SourceKind:
    if mention.kind is EntityKind.PERSON:
        return SourceKind.PERSON
    if is_an_outlet(mention.name):
        return SourceKind.OUTLET
    is_a_paper = mention.kind is EntityKind.ORGANISATION and _is_among(_head(mention.name), "document_nouns")
    return SourceKind.DOCUMENT if is_a_paper else SourceKind.INSTITUTION


def is_an_outlet(name: str) -> bool:
    parts = name.lower().removeprefix("the ").split()
    if not parts or _is_among(parts[-1], "official_bodies"):
        return False
    known = words("known_outlets")
    return (
        not {name.lower(), " ".join(parts)}.isdisjoint(known)
        or (len(parts) == 2 and parts[0] in known - words("also_surnames", "outlet_endings"))
        or _CALL_SIGN.fullmatch(name) is not None
        or not words("outlet_names").isdisjoint(piece for part in parts for piece in part.split("-"))
        or parts[-1].split("-")[-1] in words("outlet_endings")
    )


def short_forms(name: str) -> tuple[str, ...]:
    """What a report may go on to call a body that it has named in full."""
    *rest, last = name.split()
    is_enough = last.lower() in words("last_word_names", "outlet_names", "outlet_endings") and last != "News"
    endings = (each for each in sorted(words("dropped_endings")) if name.lower().endswith(f" {each}"))
    return (*([last] if rest and is_enough else []), *(name[: -len(each) - 1] for each in endings))


def _outlet_named(phrase: str) -> str | None:
    """The name in "the Tarnian broadcaster RTV"."""
    found = re.fullmatch(r"(?:(?!and )\S+ )*?(news agency|[a-z]+),? ((?:[A-Z]\S* ?)+)", phrase)
    return found[2] if found and found[1] in words("before_an_outlet") else None


def _named_last(description: str, mentions: Sequence[Mention], numbers: Mapping[str, int]) -> int | None:
    """The person whose name closes a long title: "candidate and state senator Ida Roe"."""
    own = description.split()
    for at in range(1, len(own)):
        number = numbers.get(" ".join(own[at:]))
        if number is not None and mentions[number].kind is EntityKind.PERSON:
            title = [each.lower() for each in own[:at]]
            is_plain = words("after_a_head").isdisjoint(set(title) - {"and"})
            is_titled = {title[-1], _head(" ".join(title))} <= words("titles", "callings")
            return number if is_plain and is_titled else None
    return None


def _tidied(description: str, mentions: Sequence[Mention], numbers: Mapping[str, int]) -> str:
    """One form for "Police" and "the police", and without a name that only happens to stand before it."""
    description = _DATELINE.sub(lambda found: found[1].lower(), description)
    before, _, last = description.rpartition(" ")
    follows_a_person = before in numbers and mentions[numbers[before]].kind is EntityKind.PERSON
    if follows_a_person and last.lower() in words("partisans"):
        return last
    bare = description.lower().removeprefix("the ")
    is_common = bare.endswith("s") and bare[:-1] in words("person_nouns", "callings", "officials")
    if bare in ("police", "authorities"):
        return bare
    return description.lower() if is_common and bare not in words("partisans") else description


def _kind_of_description(description: str) -> SourceKind:
    head, lower, name = _head(description), description.lower(), _ARTICLE.sub("", description)
    if name[0].isupper() and all(each[0].isupper() for each in name.split()) and is_an_outlet(name):
        return SourceKind.OUTLET
    if " " not in name and _CALL_SIGN.fullmatch(name):
        return SourceKind.OUTLET
    if head == "paper" and re.search(r"^an? | by ", lower):
        return SourceKind.DOCUMENT
    if _is_among(head, "outlet_nouns") and head not in ("papers", "reporters"):
        return SourceKind.OUTLET
    if lower.endswith("news agency") or re.search(r"\b(?:news|media|press) (?:reports|accounts)\b", lower):
        return SourceKind.OUTLET
    if head in ("reports", "accounts") and not re.search(r"\b(?:the|police|court)\b", lower):
        return SourceKind.UNNAMED
    if _is_among(head, "document_nouns"):
        return SourceKind.DOCUMENT
    is_a_word = is_everyday(lower) or lower.endswith("s") or lower in words("callings", "titles", "weekdays")
    if re.fullmatch(r"[A-Z][a-z]+", description) and not is_a_word:
        return SourceKind.PERSON  # A surname that the tagger took for a common noun.
    if head == "authorities":
        return SourceKind.UNNAMED if description.islower() else SourceKind.INSTITUTION
    is_an_office = head in words("offices") and not re.match(r"(?:an?|one|another) |.*\bformer\b", lower)
    return (
        SourceKind.INSTITUTION if is_an_office or head in words("institution_nouns") else SourceKind.UNNAMED
    )


def _spoken_for(
    speaker: Speaker, described: str, mentions: Sequence[Mention], numbers: Mapping[str, int]
) -> Speaker:
    head = _head(described)
    at = described.lower().index(head)
    before, after = described[:at].strip(), described[at + len(head) :].strip()
    whom = (
        re.sub(r"^(?:for|of|from|with|at) ", "", after)
        if re.match(r"(?:for|of|from|with|at) ", after)
        else ""
    )
    body = _POSSESSIVE.sub("", whom or before)
    named = numbers.get(_ARTICLE.sub("", body))
    if named is not None and mentions[named].kind is not EntityKind.PERSON:
        name = mentions[named]
        return replace(speaker, mention=named, description=name.name, kind=kind_of_name(name), post=head)
    if _head(body) in words("institution_nouns"):
        return replace(speaker, description=body, kind=SourceKind.INSTITUTION, post=head)
    kind = SourceKind.UNNAMED if body.islower() or not body else SourceKind.INSTITUTION
    return replace(speaker, kind=kind, post=described)


def _head(phrase: str) -> str:
    """The noun that a phrase is about, in lower case: "official", in "an official close to the talks"."""
    found = [each.lower() for each in _WORD.findall(phrase)]
    ends = (i for i, each in enumerate(found) if i and (each in words("after_a_head") or each in ",(:"))
    own = found[: next(ends, len(found))]
    return own[-1].rstrip(".") if own else ""


def _is_among(noun: str, listed: str) -> bool:
    return not words(listed).isdisjoint((noun, noun.removesuffix("s"), re.sub(r"ies$", "y", noun)))
