"""The story as one HTML file that needs no network and no script."""

from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from hitherto.model.record import Record
from hitherto.views.entries import entries
from hitherto.views.excerpts import excerpt
from hitherto.views.histories import histories
from hitherto.views.outline import outline
from hitherto.views.times import INFERRED, INFERRED_NOTE


def page(record: Record) -> str:
    environment = Environment(
        loader=PackageLoader("hitherto.views"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals["excerpt"] = partial(excerpt, record)
    timeline = entries(record)
    return environment.get_template("page.html").render(
        brief=outline(record),
        figures=histories(record),
        timeline=timeline,
        inferred_note=INFERRED_NOTE if any(INFERRED in entry.when for entry in timeline.dated) else "",
    )
