"""A statement or a figure as the fold holds it: with what was found of it, and what it was before."""

from dataclasses import dataclass, field

from hitherto.model.findings import Clause, Count, Form
from hitherto.model.record import Figure, Statement
from hitherto.model.terms import AccusationStatus

MAIN_EVENT = "event-main"
LEFT_OUT = -1
SHORTEST_LINE, LONGEST_LINE = 4, 50
"""In words."""


@dataclass(slots=True)
class Said:
    """A statement with what was found of it."""

    step: int
    statement: Statement
    clause: Clause
    whole: str
    """The statement that is its whole sentence."""
    sentence_key: int
    removed_at: int | None = None
    """The step at which an edit took its sentence away."""
    figures: list[str] = field(default_factory=list)
    """Those within its span."""
    is_caption: bool = False
    ends_in_colon: bool = False
    placed: float = 0
    """Above 0 if an editor has pinned it in the brief, the lowest first; `LEFT_OUT` if one has dropped it."""
    charges: tuple[tuple[str, AccusationStatus], ...] = ()
    """What its sentence says of each entity that it accuses or clears."""
    rejected_against: tuple[str, ...] = ()
    """The people whom its sentence treats as suspects, though an editor has rejected that."""
    original: str | None = None
    """The first sentence of the story with the words of its own, if that is another."""

    words: str = ""
    """Only for a whole sentence. `Ledger.words` gives those of any statement."""
    clauses: list[str] = field(default_factory=list)
    """For a whole sentence, the statements within it."""
    times: tuple[str, ...] = ()
    """For a whole sentence, the times that it names."""
    earlier: tuple[tuple[int, Statement], ...] = ()
    """What it was before each later ruling or naming of its agency, with the step of that."""

    def revise(self, step: int, statement: Statement) -> None:
        if statement != self.statement:
            self.earlier, self.statement = (*self.earlier, (step, self.statement)), statement

    def statement_at(self, step: int) -> Statement:
        return next((was for revised, was in self.earlier if step < revised), self.statement)

    @property
    def is_dropped(self) -> bool:
        return self.placed == LEFT_OUT

    @property
    def is_elsewhere(self) -> bool:
        """Whether it is about another time or event than the story's."""
        return self.statement.event != MAIN_EVENT

    @property
    def is_reporting(self) -> bool:
        """Whether it tells something: it is no teaser, caption, opinion or bare "police said"."""
        return not (self.is_caption or self.statement.aside) and not {Form.FURNITURE, Form.FRAME} & set(
            self.clause.forms
        )

    @property
    def is_fit_to_show(self) -> bool:
        """Whether it can be a line on its own, away from its report."""
        return (
            self.is_reporting
            and self.stands_alone
            and self.statement.claim is not None
            and SHORTEST_LINE <= self.clause.length <= LONGEST_LINE
            and self.clause.cue != "?"
            and (Form.HEADLINE in self.clause.forms or not self.ends_in_colon)
        )

    @property
    def stands_alone(self) -> bool:
        return Form.WHOLE in self.clause.forms and not {Form.LEANING, Form.PERSONAL} & set(self.clause.forms)


@dataclass(slots=True)
class Reported:
    """A figure with what was found of it."""

    step: int
    """That of its update."""
    figure: Figure
    count: Count
    chance: float = 1
    """That it is its event's whole toll."""
    found_at: int | None = None
    """The step of the ruling that found it, if its update's own reading did not."""
    earlier: tuple[tuple[int, Figure], ...] = ()
    """What it was before each later ruling, with the step of that ruling."""

    def revise(self, step: int, figure: Figure) -> None:
        if figure != self.figure:
            self.earlier, self.figure = (*self.earlier, (step, self.figure)), figure

    def figure_at(self, step: int) -> Figure:
        return next((was for revised, was in self.earlier if step < revised), self.figure)

    @property
    def known_from(self) -> int:
        return self.step if self.found_at is None else self.found_at
