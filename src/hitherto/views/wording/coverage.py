"""The comparison of the outlets in words, the same for the terminal, the page and assistants."""

from dataclasses import replace

from hitherto.model.record import Figure
from hitherto.query.coverage.topics import Topic
from hitherto.views.wording import phrases
from hitherto.views.wording.key_figures import key_figure_label
from hitherto.views.wording.lines import Line, Lines


def about(lines: Lines, topic: Topic) -> Line:
    """A claim's sentence, or a value after what it counts."""
    if not isinstance(topic.shown, Figure):
        return lines.sentence(topic.shown)
    line, series = lines.figure(topic.shown), topic.series
    assert series is not None
    label = (
        phrases.quantity(series)
        if series.main
        else key_figure_label(lines.record, lines, replace(series, current=topic.shown.id))
    )
    text = f"{line.text}: {label}" if "“" in label else f"{label[:1].upper()}{label[1:]}: {line.text}"
    return replace(line, text=text)
