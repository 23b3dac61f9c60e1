"""What a question to a story asks for."""

from dataclasses import replace

from hitherto.extract.clauses.splitting import terms
from hitherto.extract.cues.lexicon import classes, first_rule, rules
from hitherto.extract.parsing.parser import Parser
from hitherto.model.asking import Asked, Route, Wanted
from hitherto.model.terms import AccusationStatus


def read_question(text: str, parser: Parser) -> Asked:
    """It is typed in any case, with or without its question mark."""
    text = " ".join(text.replace("’", "'").split()).rstrip("?.! ")
    text = text.lower() if text.isupper() else text
    plain, text = text.lower(), f"{text[:1].upper()}{text[1:]}?"
    words = [word for sentence in parser.parse(text) for word in sentence.words]
    kind = first_rule("wanted", plain)
    wanted = Wanted(kind.category) if kind else Wanted.ANYTHING
    shape = next((each.pattern for each in rules("answer_shapes") if each.category == wanted), None)
    is_negative = any(word.dep == "neg" or word.lower == "no" for word in words)
    asked = Asked(text, terms(words), wanted, shape, is_negative)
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
