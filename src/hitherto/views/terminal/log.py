"""The editor's log as terminal text."""

from collections.abc import Collection, Sequence

from rich.text import Text

from hitherto.model.decisions import Action, Decision, in_force
from hitherto.views.terminal.layout import QUIET, STRONG, WIDTH, with_credit, wrap
from hitherto.views.wording.decisions import described
from hitherto.views.wording.phrases import fold


def log(decisions: Sequence[Decision], applied: Collection[int], width: int = WIDTH) -> list[Text]:
    standing = {each.number for each in in_force(decisions)}
    rows = []
    for each in decisions:
        state = ""
        if each.action is not Action.UNDO and each.number not in standing:
            state = " (undone)"
        elif each.number in standing and each.number not in applied:
            state = " (no longer fits)"
        words = Text.assemble(
            described(each), (state, STRONG), (f" — {fold(each.reason)}" * bool(each.reason), QUIET)
        )
        rows += with_credit(
            wrap(words, width, f"{each.number:>3}  "), f"{fold(each.author)}, {each.time}", width
        )
    return rows or [Text("No decisions have been made.", QUIET)]
