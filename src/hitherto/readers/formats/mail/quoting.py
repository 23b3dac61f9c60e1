"""Earlier messages inside an email. They have senders and dates of their own."""

import re
from dataclasses import dataclass, replace

from hitherto.readers.cues import pattern

_PREFIX = pattern(r"^(?:\s*(?:re|fwd?):)+")
_REPLY = pattern(r"\s*re:")
_FIELD = r"^[> *\n]{0,9}(From|Date|Sent|Subject|To|Cc|Reply-To|Importance):[* ]*+([^\n]*+)\n"
_FIELDS = re.compile(_FIELD, re.MULTILINE)
_HEADER_BLOCK = re.compile(rf"(?:{_FIELD}){{3,8}}", re.MULTILINE)
_WROTE = re.compile(r"^On [^\n]{5,200}(?:\n[^\n]{0,100})?wrote: *$", re.MULTILINE)
_QUOTED = re.compile(r"^>[^\n]*\n?", re.MULTILINE)
_QUOTE_MARK = re.compile(r"^>+ ?", re.MULTILINE)
_RULE = re.compile(r"^[-_ ]{2,40}(?:Original Message[- ]*)?\s*\Z", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Letter:
    text: str
    sender: str
    date: str
    subject: str


def without_prefix(subject: str) -> str:
    return " ".join(_PREFIX.sub("", subject).split())


def own_words(letter: Letter) -> tuple[Letter, list[str]]:
    """The message that a forward passes on, or a reply less what it quotes; and what to warn of."""
    doubts: set[str] = set()
    text, start, end = letter.text, 0, len(letter.text)
    for block in _HEADER_BLOCK.finditer(text):
        fields = {name: value.strip() for name, value in _FIELDS.findall(block[0])}
        if "From" not in fields:
            continue
        if _REPLY.match(letter.subject):
            end = block.start()
            break
        date = fields.get("Date") or fields.get("Sent", "")
        letter = Letter(text, fields["From"], date, fields.get("Subject", letter.subject))
        start = block.end()
        doubts.add("it is a forward: the message inside is read, with its own sender and date")
    own = text[start:end]
    if start and own.lstrip().startswith(">"):
        own = _QUOTE_MARK.sub("", own)
    wrote = _WROTE.search(own)
    if wrote and not _QUOTED.search(own):
        own = own[: wrote.start()]
    elif wrote or _REPLY.match(letter.subject):
        own = _QUOTED.sub("", _WROTE.sub("", own))
    if len(own) < len(text) and (wrote or _REPLY.match(letter.subject)):
        own = own[:-100] + _RULE.sub("", own[-100:])
        doubts.add("the earlier messages that it quotes are left out")
    return replace(letter, text=own), sorted(doubts)
