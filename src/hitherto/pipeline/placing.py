"""Give new captures the lineages that the evidence allows, among those that a story has."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from functools import partial

from hitherto.model.errors import Notice
from hitherto.pipeline import report_json
from hitherto.readers.families import Families, is_parted, name_in
from hitherto.readers.kinship import State
from hitherto.store.captures import Row


@dataclass(frozen=True)
class Placed:
    given: list[Row]
    held: list[Row]
    """Those of two lineages that a new capture has bridged are now of one."""
    notices: dict[int, Notice]
    """By place among the given, for each that only its words have made a version."""


def placed(given: Sequence[Row], held: Sequence[Row], settled: Set[str] = frozenset()) -> Placed:
    """The `settled` lineages come from another story file, so the captures of each stay together."""
    old, new = [_state(row, is_new=False) for row in held], [_state(row, is_new=True) for row in given]
    families = Families(zip(old, (row.lineage for row in held), strict=True))
    leaders: dict[str, State] = {}
    for state, row in zip(new, given, strict=True):
        if is_parted(row.lineage):
            families.put(state, row.lineage)
        elif row.lineage in leaders:
            families.put(state, families.lineage[leaders[row.lineage]])
        elif row.lineage in settled:
            families.take([leaders.setdefault(row.lineage, state)])
    families.take([each for each in new if each not in families.lineage])
    rows = {
        state: row
        if row.lineage == families.lineage[state]
        else replace(row, lineage=families.lineage[state])
        for state, row in zip((*old, *new), (*held, *given), strict=True)
    }
    notices = {
        at: Notice(given[at].place, _why(rows[families.by_words[state]], families.by_words[state]))
        for at, state in enumerate(new)
        if state in families.by_words
    }
    return Placed([rows[each] for each in new], [rows[each] for each in old], notices)


def _state(row: Row, *, is_new: bool) -> State:
    load = partial(report_json.loads, row.draft)
    return State(name_in(row.lineage), row.content, row.url, row.origin, load, is_new)


def _why(row: Row, state: State) -> str:
    shared = "posts" if state.posts else "nearly all its words"
    return f"taken for the same report as an earlier one ({row.place}), with which it shares {shared}"
