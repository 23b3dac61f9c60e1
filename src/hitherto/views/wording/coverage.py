"""The comparison of the outlets in words, the same for the terminal, the page and assistants."""

from collections.abc import Sequence
from dataclasses import replace

from hitherto.model.claims import Standing
from hitherto.model.newsrooms import agency_called
from hitherto.model.record import Figure
from hitherto.model.terms import Certainty
from hitherto.query.coverage.comparing import Carried, Compared
from hitherto.query.coverage.order import Doubt, Lag
from hitherto.query.coverage.tellings import Telling
from hitherto.query.coverage.topics import Topic
from hitherto.views.wording import phrases
from hitherto.views.wording.asides import OUT_OF_DATE
from hitherto.views.wording.doubts import doubt
from hitherto.views.wording.key_figures import key_figure_label
from hitherto.views.wording.lines import Line, Lines
from hitherto.views.wording.speakers import is_hearsay

CAUTION = (
    "“First” goes by the publication times of these reports alone. “Not found” is not “left out”: "
    "the same fact in other words is often missed."
)
ONE_OUTLET = "There is no second outlet to compare with."
MOST_NAMED = 8
_DOUBTS = {
    Doubt.UNDATED: "a report has no date",
    Doubt.FIRST_POST: "a live blog's first post has no time",
    Doubt.EDITED: "a page was edited, so its words may be later than its time of publication",
    Doubt.BARE_DAY: "a report gives its day but no time",
    Doubt.NO_ZONE: "one report gives a time zone and another gives none",
    Doubt.EQUAL: "the reports give the same time",
    Doubt.SIMILAR: "another outlet may have had it as soon, in other words",
    Doubt.CREDITED: "the earliest credits or copies an outlet that published later",
    Doubt.ELSEWHERE: "the earliest credits or copies an outlet in whose own reports it was not found",
}
_OF_A_VALUE = {
    Standing.DISPUTED: "[also reported]",
    Standing.OVERTAKEN: "[superseded]",
    Standing.UNCONFIRMED: "[not the value that stands]",
}


def about(lines: Lines, topic: Topic) -> Line:
    """A claim in its own words, or its sentence if that says no more; or a value with what it counts."""
    shown, series = topic.shown, topic.series
    if not isinstance(shown, Figure):
        return lines.sentence(shown) if topic.is_whole_sentence else lines.statement(shown)
    assert series is not None
    line = lines.figure(shown)
    label = phrases.quantity(series)
    if not series.main:
        label = key_figure_label(lines.record, lines, replace(series, current=shown.id))
    if label.startswith("“"):
        text = f"{line.text}: {label}"
    elif ": “" in label:
        # Its amount lacks the unit, with which the label begins.
        unit, _, sentence = label.partition(": ")
        amount = phrases.amount(lines.record, shown)
        text = f"{line.text.replace(amount, f'{amount} {unit}', 1)}: {sentence}"
    else:
        text = f"{label}: {line.text}"
    return replace(line, text=text[:1].upper() + text[1:], caveats=_OF_A_VALUE.get(topic.standing, ""))


def told(lines: Lines, telling: Telling) -> Line:
    """An outlet's own words, without their standing, which is the topic's."""
    return lines.figure(telling) if isinstance(telling, Figure) else lines.statement(telling, in_change=True)


def place(compared: Compared, own: Carried, *, briefly: bool = False) -> str:
    """Such as "first" or "2 h 5 min later"; `briefly`, "+2 h"."""
    if len(compared.carried) == 1:
        return "has it" if not compared.is_in_one_alone else "only" if briefly else "found only here"
    if own.first is None:
        return "first?" if briefly else "perhaps first"
    if own.first:
        return "first"
    lag = _lag(own.lag, briefly)
    return f"+{lag}" if lag and briefly else f"{lag} later".strip()


def marks(compared: Compared, own: Carried) -> list[str]:
    """Whether it was less sure than the topic's words are, whose words it has, and whom it credits."""
    is_as_sure = own.telling.certainty in (Certainty.ASSERTED, compared.topic.shown.certainty)
    hedged = [] if is_as_sure else [doubt(own.telling.certainty, None)]
    copied = [f"copy of {_short(own.copy_of)}"] if own.copy_of else []
    credited = (f"credits {_short(each)}" for each in own.credits if each != own.copy_of)
    return [*hedged, *copied, *credited]


def part(lines: Lines, compared: Compared, own: Carried) -> str:
    """All of an outlet's part in a topic: "2 h later · copy of AP · out of date"."""
    behind = [OUT_OF_DATE] if own.left_at else []
    if isinstance(own.left_at, Figure) and own.left_at not in compared.topic.tellings:
        behind = [f"{OUT_OF_DATE}: its latest is {phrases.hedged_amount(lines.record, own.left_at)}"]
    return " · ".join([place(compared, own), *marks(compared, own), *behind])


def doubts(compared: Compared) -> list[str]:
    """What may make the order wrong, as sentences."""
    cause = compared.doubt if len(compared.carried) > 1 else None
    notes = [f"Who was first cannot be said: {_DOUBTS[cause]}."] if cause else []
    if sooner := [each.outlet for each in compared.similar if each.is_sooner]:
        notes.append(f"Similar words came sooner in {_named(sooner)}.")
    return notes


def elsewhere(compared: Compared) -> list[str]:
    """Where it was not found, as sentences."""
    similar = [each.outlet for each in compared.similar]
    without = [each for each in compared.not_found_in if each not in similar]
    later = [each.outlet for each in compared.similar if not each.is_sooner]
    return [
        *([f"Similar words in {_named(later)}."] if later else []),
        *([f"Not found in {_named(without)}."] if without else []),
    ]


def _short(outlet: str) -> str:
    if is_hearsay(outlet):
        return "other reports"
    agency = agency_called(outlet)
    return agency.short if agency else phrases.fold(outlet)


def _named(outlets: Sequence[str]) -> str:
    names = list(map(phrases.fold, outlets[:MOST_NAMED]))
    if len(outlets) > MOST_NAMED:
        names.append(phrases.counted(len(outlets) - MOST_NAMED, "other"))
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _lag(lag: Lag, briefly: bool) -> str:
    """In its two largest units, or `briefly` its largest."""
    if lag.days is not None:
        return f"{lag.days} d" if briefly else phrases.counted(lag.days, "day")
    hours, minutes = divmod(lag.minutes or 0, 60)
    days, hours = divmod(hours, 24)
    parts = [(days, "d"), (hours, "h")] if days else [(hours, "h"), (minutes, "min")]
    return " ".join([f"{count} {unit}" for count, unit in parts if count][: 1 if briefly else 2])
