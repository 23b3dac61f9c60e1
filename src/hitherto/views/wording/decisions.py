"""An editor's decision in words."""

from hitherto.model.decisions import Action, Decision
from hitherto.views.wording.phrases import fold

_INTERNAL = ("series", "from", "over", "whole")
_MOST_QUOTES = 3


def described(decision: Decision) -> str:
    if decision.action is Action.UNDO:
        return f"undo {decision.undoes}"
    quotes = [f'"{fold(each.quote)}"' if each.quote else "(removed)" for each in decision.anchors]
    about = ", ".join([*map(fold, decision.names), *quotes[:_MOST_QUOTES]]) + " …" * (
        len(quotes) > _MOST_QUOTES
    )
    values = "".join(
        f"; {name} {fold(value)}" for name, value in decision.values.items() if name not in _INTERNAL
    )
    return f"{decision.action} {decision.subject} {about}{values}"
