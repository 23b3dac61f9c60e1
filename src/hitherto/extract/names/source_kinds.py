"""What kind of source a speaker is, and in what role they speak, from the words for them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from hitherto.extract.cues.lexicon import words
from hitherto.model.findings import Mention, Speaker
from hitherto.model.names import UNNAMED
from hitherto.model.terms import EntityKind, SourceKind

_ARTICLE = re.compile(r"^(?:an?|the|one|another) ", re.IGNORECASE)
_WORD = re.compile(r"[\w&][\w&.'’-]*|[,(:]")
_CALL_SIGN = re.compile(
    r"[KW][A-Z]{3}|[KW][A-Z]{2,3}-?(?:TV|FM|AM|\d+)|(?:ABC|CBS|NBC|FOX|Fox|Channel) ?\d+|\w+\.com"
)
_POSSESSIVE = re.compile(r"['’]s?$")


def classified(speaker: Speaker, mentions: Sequence[Mention]) -> Speaker:
    """The speaker with their kind and post. An unnamed spokesman gives way to the body he speaks for."""
    if speaker.mention is not None:
        return replace(speaker, kind=kind_of_name(mentions[speaker.mention]))
    if speaker.description == UNNAMED:
        return speaker
    described = _ARTICLE.sub("", speaker.description)
    if _head(described) in words("spokespeople"):
        return _spoken_for(speaker, described, mentions)
    kind = _kind_of_description(speaker.description)
    return replace(speaker, kind=kind, post=described if kind is SourceKind.UNNAMED else None)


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
        not {name.lower(), " ".join(parts), f"the {parts[0]}" * (len(parts) == 1)}.isdisjoint(known)
        or _CALL_SIGN.fullmatch(name) is not None
        or not words("outlet_names").isdisjoint(piece for part in parts for piece in part.split("-"))
        or parts[-1].split("-")[-1] in words("outlet_endings")
    )


def _kind_of_description(description: str) -> SourceKind:
    head, lower = _head(description), description.lower()
    if _is_among(head, "outlet_nouns") and head not in ("papers", "reporters"):
        return SourceKind.OUTLET
    if lower.endswith("news agency") or re.search(r"\b(?:news|media|press) (?:reports|accounts)\b", lower):
        return SourceKind.OUTLET
    if head in ("reports", "accounts") and not re.search(r"\b(?:the|police|court)\b", lower):
        return SourceKind.UNNAMED
    if _is_among(head, "document_nouns"):
        return SourceKind.DOCUMENT
    if head == "authorities":
        return SourceKind.UNNAMED if description.islower() else SourceKind.INSTITUTION
    is_an_office = head in words("offices") and not re.match(r"(?:an?|one|another) |.*\bformer\b", lower)
    return (
        SourceKind.INSTITUTION if is_an_office or head in words("institution_nouns") else SourceKind.UNNAMED
    )


def _spoken_for(speaker: Speaker, described: str, mentions: Sequence[Mention]) -> Speaker:
    head = _head(described)
    at = described.lower().index(head)
    before, after = described[:at].strip(), described[at + len(head) :].strip()
    whom = (
        re.sub(r"^(?:for|of|from|with|at) ", "", after)
        if re.match(r"(?:for|of|from|with|at) ", after)
        else ""
    )
    body = _POSSESSIVE.sub("", whom or before)
    named = next((i for i, each in enumerate(mentions) if each.name == _ARTICLE.sub("", body)), None)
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
