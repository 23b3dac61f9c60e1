"""The signs, sentence by sentence, that a report has turned to another event or come back to its own."""

from collections import Counter
from dataclasses import dataclass
from math import log

from hitherto.model.documents import UpdateKind
from hitherto.model.findings import Clause, EventMention, Form, Setting
from hitherto.model.fitted import Features, present
from hitherto.model.ledger import Ledger
from hitherto.model.names import name_words
from hitherto.model.terms import EntityKind
from hitherto.reconcile.incoming_update import LEAD, IncomingUpdate


@dataclass(frozen=True, slots=True)
class Passage:
    """One sentence."""

    clause: Clause
    foreign: tuple[EventMention, ...]
    """The events that it names, and that no report leads with."""
    places: tuple[str, ...]
    """Likewise."""
    features: Features


def setting_features(incoming: IncomingUpdate, setting: Setting) -> dict[str, float]:
    return {
        "it is set in another year": any(year not in incoming.ledger.years for year in setting.years),
        **{_CUES[cue]: 1 for cue in setting.cues},
    }


_CUES = {
    "past": "it is set in the past",
    "statistic": "it is a statistic",
    "separate": "it is called a separate incident",
}


def strangeness(ledger: Ledger, names: list[str]) -> float:
    """From 0, if some name is in as many leads as any word is, to 1 if none is in any. No names give 0."""
    most = max(ledger.lead_terms.values(), default=1)
    return 1 - max(ledger.lead_terms.get(each, 0) for each in names) / most if names else 0


def passages(incoming: IncomingUpdate) -> dict[int, Passage]:
    """By position. The words that reports lead with, this one's too, stand for the story's own event."""
    ledger, findings = incoming.ledger, incoming.findings
    sentences = [each for each in findings.clauses if each.span == each.sentence]
    own, here = ledger.lead_terms.keys(), Counter(term for each in sentences for term in each.terms)
    places = [(m.span[0], name_words(m.name)[-1]) for m in findings.mentions if m.kind is EntityKind.PLACE]
    other_months = [
        each.span[0]
        for each in findings.times
        if each.month and ledger.months and each.month not in ledger.months
    ]
    is_article = incoming.update.kind is UpdateKind.ARTICLE
    found: dict[int, Passage] = {}
    away, previous = 0.0, None
    for clause in sentences:
        start, end = clause.span
        named = [name for at, name in places if start <= at < end]
        foreign = tuple(each for each in clause.events if each.names and own.isdisjoint(each.names))
        strange = tuple(name for name in named if name not in own)
        setting = setting_features(incoming, clause.setting)
        is_home = clause.link == "present" or any(own & set(each.names) for each in clause.events)
        goes_on = previous is not None and previous.paragraph == clause.paragraph
        rarest = min((here[name] + ledger.term_counts.get(name, 0) for name in strange), default=0)
        features = {
            **setting,
            "it is dated to another month": any(start <= at < end for at in other_months),
            "it is in the lead": clause.position < incoming.lead_length,
            "it opens an article": clause.position < min(2, incoming.lead_length) and is_article,
            "it is low in its report": log(1 + clause.position) / 2,
            "it is a post of a live blog": not is_article,
            "it is a heading far down": Form.HEADLINE in clause.forms and clause.position >= LEAD,
            "it names an event that no report leads with": bool(foreign),
            "it names the story's own event": any(own & set(each.names) for each in clause.events),
            "it names a place that no report leads with": bool(strange),
            "that place is hardly named elsewhere": 1 / rarest if rarest else 0,
            "its names are in few leads": strangeness(
                ledger, [*named, *(name for each in clause.events for name in each.names)]
            ),
            "it names the story's own place": len(named) > len(strange),
            "it names only other places": len(named) == len(strange) > 0,
            "it is of another kind of event": any(each.kind not in own for each in clause.events),
            "it is of the story's kind of event": any(each.kind in own for each in clause.events),
            "it brings an event in anew": any(
                each.article in ("a", "an", "another") for each in clause.events
            ),
            "it speaks of the event as known": any(e.article == "the" and not e.names for e in clause.events),
            "it speaks of several events": any(each.article == "several" for each in clause.events),
            "it has the lead's words": 2
            * sum(term in own for term in clause.terms)
            / (len(clause.terms) + 1),
            "it is of these days": clause.link == "present",
            "it points back to another event": (clause.link == "pointer") * (0.5 + away),
            "it follows a passage on another event": away * (not is_home),
            "it goes on from a passage on another event": away * (goes_on or clause.link == "continuation"),
            "no report leads with a death": "kill" not in own,
            "it has a source": bool(clause.speakers) or Form.FRAME in clause.forms,
        }
        found[clause.position] = Passage(clause, foreign, strange, present(features))
        turns_away = max(
            any(setting.values()),
            any(start <= at < end for at in other_months),
            bool(foreign),
            (len(named) == len(strange) > 0) / 2,
        )
        away, previous = max(turns_away, 0 if is_home else away * 0.7), clause
    return found
