"""Make the decisions on one figure. Those that settle its series list the values that they overrule."""

from dataclasses import replace

from hitherto.model.decisions import Decision, Subject
from hitherto.model.errors import HithertoError
from hitherto.model.ledger import MAIN_EVENT
from hitherto.model.record import Figure, Record
from hitherto.model.rulings import Party
from hitherto.model.terms import Scope
from hitherto.reconcile.decisions.fields import Values, digits
from hitherto.reconcile.decisions.items import anchor_of, unsigned


def decided(record: Record, figure: Figure, values: Values) -> Decision:
    """It also says what a second reader made of the words, where the extractor may have found no count."""
    if figure.ruled_by is Party.READER and figure.value is not None:
        found = f"{figure.measure} {figure.bound} {digits(figure.value)}"
        values = {"found": found} | _held(figure) | values
    return unsigned(Subject.FIGURE, [anchor_of(record, figure)], values=values)


def made_current(record: Record, figure: Figure, values: Values) -> Decision:
    scope = {"scope": Scope.TOTAL.value} if figure.series is None or figure.event != MAIN_EVENT else {}
    counted = replace(figure, measure=values.get("measure", figure.measure))
    return decided(record, figure, _settling(record, counted, figure.value) | scope | values)


def accepted(record: Record, figure: Figure) -> Decision:
    """To accept a candidate for an unclear toll is to settle the toll."""
    settling = _settling(record, figure, figure.value) if _is_a_candidate(record, figure) else {}
    return decided(record, figure, settling)


def amended(record: Record, figure: Figure, values: Values) -> Decision:
    """A new number for the value that stands, or might stand, takes its place in every report."""
    if figure.value is None and "bound" in values and "value" not in values:
        raise HithertoError(
            figure.id, "a bound needs a number, and this figure has none", "Give a value too."
        )
    series = record.series.get(figure.series or "")
    current = record.figures.get(series.current or "") if series else None
    stands = current is not None and current.value == figure.value
    stays = values.get("measure", figure.measure) == figure.measure
    stays &= values.get("scope", figure.scope) == figure.scope
    if "value" in values and stays and (stands or _is_a_candidate(record, figure)):
        values = _settling(record, figure, float(values["value"])) | values
    return decided(record, figure, values)


def _is_a_candidate(record: Record, figure: Figure) -> bool:
    series = record.series.get(figure.series or "")
    shown = series.competing if series and series.is_unclear else ()
    return figure.value is not None and any(record.figures[each].value == figure.value for each in shown)


def _settling(record: Record, figure: Figure, value: float | None) -> Values:
    """Every other value that the story has for its measure."""
    same = [each for each in record.figures.values() if each.measure == figure.measure]
    given = {number for each in same for number in (each.value, each.was) if number is not None}
    return {"over": " ".join(map(digits, sorted(given - {value})))} | _held(figure)


def _held(figure: Figure) -> Values:
    """The scope that it has in this story, which no judge may alter once an editor has built on it."""
    return {"held": figure.scope.value} if figure.event == MAIN_EVENT else {}
