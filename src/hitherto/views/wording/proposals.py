"""An assistant's proposal in words, with the lines that an editor needs to judge it."""

from dataclasses import dataclass, replace

from hitherto.model.decisions import Anchor
from hitherto.model.documents import Update
from hitherto.model.ids import post_key
from hitherto.model.proposals import Proposal, wording
from hitherto.model.record import Record
from hitherto.views.wording import phrases
from hitherto.views.wording.decisions import described
from hitherto.views.wording.lines import Line, Lines

_IMPERATIVES = {"Made": "Make", "Dropped": "Drop"}


@dataclass(frozen=True, slots=True)
class WordedProposal:
    id: str
    words: str
    why: str
    sides: tuple[tuple[str, Line], ...]


def worded_proposals(record: Record, proposals: list[Proposal]) -> list[WordedProposal]:
    if not proposals:
        return []
    lines = Lines(record)
    posts = {post_key(record.documents[u.document].words(u)): u for u in reversed(record.updates.values())}
    worded = []
    for each in proposals:
        verb, _, rest = described(each.decision).partition(" ")
        anchors = [*(("concerns", a) for a in each.decision.anchors[:1]), ("rests on", each.grounds)]
        worded.append(
            WordedProposal(
                each.id,
                f"{_IMPERATIVES.get(verb, verb.removesuffix('ed'))} {rest}",
                f"The assistant's reason, which nobody has checked: {phrases.fold(each.decision.reason)}",
                tuple((side, _line(lines, posts[a.post], a)) for side, a in anchors if a.post in posts),
            )
        )
    return worded


def _line(lines: Lines, update: Update, anchor: Anchor) -> Line:
    """Of whole sentences, since a quotation may stop short of a denial."""
    record = lines.record
    document = record.documents[update.document]
    start, end = update.body + anchor.start, update.body + anchor.end
    if document.text[start:end] != anchor.quote:  # Another copy of the update, spaced otherwise.
        found = wording(anchor.quote).search(document.text, update.body, update.end)
        start, end = found.span() if found else (update.body, update.end)
    met = [s for s in record.statements.values() if s.update == update.id and s.start < end and start < s.end]
    edges = [start, end, *(at for each in met for at in each.sentence)]
    sentence = min(edges), max(edges)
    text = phrases.fold(document.text[slice(*sentence)])
    if holding := [each for each in met if each.start <= start and end <= each.end]:
        line = lines.statement(min(holding, key=lambda each: each.end - each.start), text=text)
        return replace(line, marked=(start, end))
    when, outlet = lines.times.of(update), phrases.fold(document.outlet or "")
    return Line("", text, "", phrases.NO_SOURCE, when, outlet, "", update, (start, end), sentence)
