"""What a question to a story asks for."""

from dataclasses import replace

from hitherto.extract.clauses.splitting import terms
from hitherto.extract.cues.lexicon import classes, first_rule, rules, words
from hitherto.extract.parsing.parser import Parser
from hitherto.extract.parsing.syntax import Word
from hitherto.model.asking import Asked, Route, Wanted
from hitherto.model.terms import AccusationStatus


def read_question(text: str, parser: Parser) -> Asked:
    """It is typed in any case, with or without its question mark."""
    text = " ".join(text.replace("’", "'").split()).rstrip("?.! ")
    text = text.lower() if text.isupper() else text
    plain, text = text.lower(), f"{text[:1].upper()}{text[1:]}?"
    typed = [word for sentence in parser.parse(text) for word in sentence.words]
    kind = first_rule("wanted", plain)
    wanted = Wanted(kind.category) if kind else Wanted.ANYTHING
    shape = next((each.pattern for each in rules("answer_shapes") if each.category == wanted), None)
    is_negative = any(word.dep == "neg" or word.lower == "no" for word in typed)
    asked = Asked(text, terms(typed), wanted, shape, is_negative, _as_a_claim(typed))
    if not ((rule := first_rule("routes", plain)) and (found := rule.pattern.search(plain))):
        return asked
    parts = found.groupdict()
    subject = (parts.get("subject") or parts.get("other") or parts.get("third") or "").strip()
    if rule.category == Route.TOLL and not (subject := classes("asked_measures").get(subject or "dead", "")):
        return asked
    status = classes("asked_statuses").get(parts.get("status") or "")
    return replace(
        asked,
        route=Route(rule.category),
        subject=subject,
        status=AccusationStatus(status) if status else None,
    )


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
    text = " ".join(each.lower if each.i == 0 else each.text for each in some)
    return text.replace(" 's", "'s").replace(" - ", "-")
