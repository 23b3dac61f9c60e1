"""What a question to a story asks for."""

import re
from dataclasses import replace

from hitherto.extract.clauses.splitting import term, terms
from hitherto.extract.cues.lexicon import classes, first_rule, rules, words
from hitherto.extract.parsing.parser import Parser
from hitherto.extract.parsing.syntax import Word
from hitherto.model.asking import Asked, Route, Tally, Wanted
from hitherto.model.terms import AccusationStatus

MOST_PARTS = 6
_NUMBER = (
    r"\d[\d,.]*|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w{3,5}ty|dozens?"
)


def read_questions(text: str, parser: Parser) -> list[Asked]:
    """Each thing that a question asks. It is typed in any case, with or without its question mark."""
    text = " ".join(text.replace("’", "'").split()).rstrip("?.! ")
    parts = [text.lower() if text.isupper() or len(text.lower()) != len(text) else text]
    for _ in range(MOST_PARTS - 1):
        at = next((at for at, each in enumerate(parts) if first_rule("two_questions", each.lower())), None)
        if at is not None:
            parts[at : at + 1] = _in_two(parts[at])
    return [_read(each, parser) for each in dict.fromkeys(parts)]


def _in_two(text: str) -> list[str]:
    found = next(filter(None, (rule.pattern.search(text.lower()) for rule in rules("two_questions"))))
    piece = {name: text[slice(*found.span(name))] for name in found.groupdict()}
    return [piece.get("before", "") + piece[each] + piece.get("after", "") for each in ("one", "other")]


def _read(text: str, parser: Parser) -> Asked:
    plain, text = text.lower(), f"{text[:1].upper()}{text[1:]}?"
    typed = [word for sentence in parser.parse(text) for word in sentence.words]
    kind = first_rule("wanted", plain)
    wanted = Wanted(kind.category) if kind else Wanted.ANYTHING
    shape = next((each.pattern for each in rules("answer_shapes") if each.category == wanted), None)
    is_negative = any(word.dep == "neg" or word.lower == "no" for word in typed)
    asked = Asked(
        text,
        terms(typed),
        wanted,
        shape,
        is_negative,
        _as_a_claim(typed),
        tally=_tally(plain, typed),
        names=terms([each for each in typed[1:] if _is_a_name(each)]),
        actors=terms([each for each in typed if each.dep.startswith("nsubj")]),
        deeds=terms([each for each in typed if each.is_verb]),
        things=terms([each for each in typed if each.tag in ("NN", "NNS")]),
        is_polar=wanted is Wanted.WHETHER and not re.search(r" or (?!not$)|^\w+ (?:we|you) know", plain),
    )
    if not ((rule := first_rule("routes", plain)) and (found := rule.pattern.search(plain))):
        return asked
    parts = found.groupdict()
    subject = (parts.get("subject") or parts.get("other") or parts.get("third") or "").strip()
    subject = subject or parts.get("fourth") or ""
    if rule.category == Route.TOLL and not (subject := classes("asked_measures").get(subject or "dead", "")):
        return asked
    status = classes("asked_statuses").get(parts.get("status") or "")
    return replace(
        asked,
        route=Route(rule.category),
        subject=subject,
        status=AccusationStatus(status) if status else None,
    )


def _is_a_name(word: Word) -> bool:
    return word.text[0].isupper() or bool(re.fullmatch(r"(?:1[89]|20)\d\d", word.text))


def _tally(plain: str, typed: list[Word]) -> Tally | None:
    """What it wants counted, if it asks how many."""
    if not ((rule := first_rule("tallies", plain)) and (found := rule.pattern.search(plain))):
        return None
    start = found.start(found.lastgroup) if found.lastgroup else len(plain) + 1
    head = _counted([each for each in typed if each.start >= start])
    tolls, states = classes("asked_measures"), classes("states")
    toll = next((tolls[each.lower] for each in typed if each.lower in tolls), None)
    toll = toll or ("dead" if re.search(r"\blives\b.*\b(?:lost|claim)|\blost their lives", plain) else None)
    is_anybody = head is None or head.lower in words("asked_people")
    nouns = _alike(head.lemma.lower()) if head and not is_anybody else _alike("person")
    if is_anybody and not toll:
        nouns |= words("counted_as_people")
    if not found.lastgroup:
        is_anybody, nouns = False, frozenset(rule.category.split())
    state = next((states[e.lemma] for e in typed if e is not head and e.lemma in states), None)
    rest = [
        each
        for each in typed
        if each is not head and each.lower not in tolls and each.lower not in words("asked_people")
        if each.lemma not in states and each.lemma not in words("asked_padding", "event_nouns")
        if term(each) not in words("event_nouns")
    ]
    between = rf"(?:\s(?!(?:{'|'.join(sorted(words('asked_breaks')))}|{_NUMBER})\b)[\w.'’-]+){{0,4}}?"
    noun = "|".join(
        re.escape(each) + "(?:e?s)?" for each in sorted({*nouns, *([head.lower] if head else [])})
    )
    numbered = re.compile(rf"\b(?P<number>{_NUMBER}){between}[\s-](?:{noun})\b(?!['’])", re.IGNORECASE)
    return Tally(nouns, is_anybody, toll, None if toll else state, terms(rest), numbered)


def _counted(after: list[Word]) -> Word | None:
    """The noun at the head of the phrase that these words start with, unless they start with a verb."""
    head = None
    for word in after:
        is_over = word.lower in classes("asked_measures") or word.lower in words("asked_auxiliaries")
        if is_over or word.tag in ("IN", "MD", "TO", "RB", ".") or (head and word.is_verb):
            break
        if head and head.tag == "NNS" and word.tag != "NNS":
            break
        head = word
    return None if head and head.tag in ("VBD", "VBN") else head


def _alike(noun: str) -> frozenset[str]:
    """A noun with those that count the same."""
    alike = {noun}
    for table in map(classes, ("asked_groups", "things")):
        kind = table.get(noun, noun)
        alike |= {kind, *(word for word, own in table.items() if own == kind)}
    return frozenset(alike)


def _as_a_claim(asked: list[Word]) -> tuple[str, str]:
    """The question turned round, before and after its answer: "where did it sink" is "it sink at ...".

    It is only put to the entailment model, which forgives its grammar.
    """
    asked = [each for each in asked if each.text != "?"]
    is_open = any(each.tag.startswith("W") for each in asked[:2])
    verbs = [at for at, each in enumerate(asked) if each.is_verb or each.tag == "MD"] or [1]
    at = verbs[0]
    if (after_subject := _end_of_subject(asked, verbs)) is None:
        return ("", f" {_joined(asked[at:])}.") if is_open else (_joined(asked), ".")
    kept = [] if asked[at].lemma == "do" else [asked[at]]
    claim = _joined([*asked[at + 1 : after_subject], *kept, *asked[after_subject:]])
    link = classes("asked_links").get(asked[0].lower) if at == 1 else None
    return (f"{claim} {link} " if link else f"{claim} " if is_open else claim), "."


def _end_of_subject(asked: list[Word], verbs: list[int]) -> int | None:
    """Only of one that follows its auxiliary."""
    at = verbs[0]
    if at >= len(asked) - 1 or asked[at].lower not in words("inverted_auxiliaries") or at + 1 in verbs:
        return None
    subject = next((each for each in asked[at + 1 :] if each.dep in ("nsubj", "nsubjpass", "expl")), None)
    if subject is None and asked[at + 1].tag in ("IN", "RB", "JJ") and at > 0:
        return None
    return verbs[1] if len(verbs) > 1 else subject.last + 1 if subject else len(asked)


def _joined(some: list[Word]) -> str:
    claimed = classes("asked_as_claimed")
    text = " ".join(claimed.get(each.lower, each.lower if each.i == 0 else each.text) for each in some)
    return text.replace(" 's", "'s").replace(" - ", "-")
