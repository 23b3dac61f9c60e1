"""An editor's decision as a sentence."""

from collections.abc import Sequence

from hitherto.model.decisions import Action, Decision, Subject
from hitherto.views.wording.phrases import fold

_INTERNAL = ("series", "from", "over", "held", "found", "parted", "toll", "whole", "text", "kind", "cover")
_MOST_QUOTES = 3

_SENTENCES = {
    Action.ACCEPT: "Accepted {what}",
    Action.REJECT: "Rejected {what}",
    Action.AMEND: "Amended {what}",
    Action.ADD: "Added {what}",
    Action.MERGE: "Merged {what}",
    Action.SPLIT: "Split off {what}",
    Action.HEADLINE: "Made {what} the headline toll",
    Action.CURRENT: "Made {what} current",
    Action.ELSEWHERE: "Marked {what} as another event's",
    Action.OWN: "Marked {what} as this story's own",
    Action.LEAD: "Made {what} the lead",
    Action.OVERTAKE: "Marked {what}",
    Action.DISPUTE: "Marked {what}",
    Action.OPINION: "Marked {what} as opinion",
    Action.BACKGROUND: "Marked {what} as background",
    Action.HEADING: "Set the heading to “{text}”",
    Action.NOTE: "Added the note “{text}”",
    Action.PIN: "Put {what} in the brief",
    Action.DROP: "Dropped {what} from the brief",
    Action.NAME: "Named {what} “{text}”",
    Action.WITHHOLD: "Withheld the name {what}",
    Action.UNMASK: "Unmasked the name {what}",
}
_PAIRS = {
    Action.MERGE: "{} and {} into one claim",
    Action.OVERTAKE: "{} as overtaken by {}",
    Action.DISPUTE: "{} as disputed by {}",
}
_NOUNS = {
    Subject.STATEMENT: "the words",
    Subject.CLAIM: "the claim",
    Subject.FIGURE: "the figure",
    Subject.SERIES: "the quantity with",
}


def described(decision: Decision) -> str:
    if decision.action is Action.UNDO:
        return f"Undid decision {decision.undoes}."
    if decision.action is Action.ARRANGE:
        return f"Edited the handover: {decision.values['edit']}."
    if "standing" in decision.values:
        return f"Marked {_what(decision)} as {decision.values['standing']}."
    if "status" in decision.values:
        return f"Set the status of {_what(decision)} to {decision.values['status']}."
    sentence = _SENTENCES[decision.action].format(
        what=_what(decision), text=fold(decision.values.get("text", ""))
    )
    sentence += " in a handover of what is new" * bool(decision.values.get("cover"))
    values = [
        f"{name} {fold(value) or 'cleared'}"
        for name, value in decision.values.items()
        if name not in _INTERNAL
    ]
    return f"{sentence}: {', '.join(values)}." if values else f"{sentence}."


def _what(decision: Decision) -> str:
    if decision.names:
        if decision.action is Action.MERGE:
            return f"{fold(decision.names[0])} and {fold(decision.names[1])} into one person"
        is_judged = decision.action in (Action.ACCEPT, Action.REJECT)
        return "what is said against " * is_judged + fold(decision.names[0])
    quotes = [f"“{fold(each.quote)}”" if each.quote else "(removed)" for each in decision.anchors]
    if decision.subject is Subject.CLAIM and decision.action in _PAIRS:
        return _PAIRS[decision.action].format(*quotes)
    quotes = quotes[: int(decision.values.get("parted", len(quotes)))]
    listed = ", ".join(quotes[:_MOST_QUOTES]) + " …" * (len(quotes) > _MOST_QUOTES)
    if "whole" in decision.values:
        return f"the {'report' if decision.values['whole'] == 'report' else 'update'} that opens {quotes[0]}"
    if decision.subject is Subject.CHANGE:
        return f"the {decision.values.get('kind', 'change')} at {listed}"
    if decision.action is Action.MERGE:
        return f"the quantities with {listed}"
    return f"{_NOUNS.get(decision.subject, '')} {listed}"


def no_such_name(name: str, near: Sequence[str]) -> str:
    question = f" Did you mean {' or '.join(map(fold, near))}?" if near else ""
    return f"No such name: no report has “{fold(name)}”.{question}"
