"""Give new captures the lineages that the evidence allows, among those that a story has."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace

from hitherto.model.errors import Notice
from hitherto.pipeline.lineages import Lineage, state_in
from hitherto.pipeline.novelty import novel
from hitherto.readers.families import Families, is_parted
from hitherto.readers.kinship import State
from hitherto.readers.reading import read_once
from hitherto.store.captures import Row


@dataclass(frozen=True)
class Placed:
    given: dict[int, Row]
    """By place. One that is only a part of another is left out."""
    held: list[Row]
    """Those of two lineages that a new capture has bridged are now of one."""
    notices: dict[int, Notice]
    """By place among the given, for each that only its words have made a version."""

    @property
    def novel(self) -> list[int]:
        """The places of those that tell the story something."""
        places = list(self.given)
        return [places[at] for at in novel(list(self.given.values()), self.held)]


def placed(
    given: Sequence[Row], held: Sequence[Row], settled: Set[str] = frozenset(), known: Iterable[Lineage] = ()
) -> Placed:
    """The `settled` lineages come from another story file, so the captures of each stay together.

    The rows of those that are `known` are not read again.
    """
    states = {row: state for each in known for row, state in zip(each.rows, each.states, strict=True)}
    old = [states.pop(row) if row in states else state_in(row, is_new=False) for row in held]
    new = [state_in(row, is_new=True) for row in given]
    families = Families(zip(old, (row.lineage for row in held), strict=True))
    leaders: dict[str, State] = {}
    for state, row in zip(new, given, strict=True):
        if is_parted(row.lineage):
            families.put(state, row.lineage)
        elif row.lineage in leaders:
            families.put(state, families.lineage[leaders[row.lineage]])
        elif row.lineage in settled:
            families.take([state])
            if state not in families.cut:
                leaders[row.lineage] = state
    families.take([each for each in new if each not in families.lineage and each not in families.cut])
    rows = dict(zip((*old, *new), (*held, *given), strict=True))
    for state, lineage in families.lineage.items():
        if rows[state].lineage != lineage:
            rows[state] = replace(rows[state], lineage=lineage)
    notices = {
        at: _notice(state, given[at].place, rows[kin].place, is_cut=state in families.cut)
        for at, state in enumerate(new)
        if (kin := families.by_words.get(state))
    }
    kept = {at: rows[each] for at, each in enumerate(new) if each not in families.cut}
    return Placed(kept, [rows[each] for each in old], notices)


def _notice(state: State, place: str, held_at: str, *, is_cut: bool) -> Notice:
    earlier = f"an earlier report ({held_at})"
    if is_cut:
        return read_once(place, earlier)
    shared = "posts" if state.posts else "nearly all its words"
    return Notice(place, f"taken for a version of {earlier}, with which it shares {shared}")
