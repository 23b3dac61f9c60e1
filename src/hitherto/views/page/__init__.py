"""The story as a web page. Every moment is laid out here, so the browser only picks the rows to show.

- Slider: Moves the whole page to any moment of publication. The address and links follow, as in
  `story.html#as-of=2031-03-11`, and Back undoes a move.
- First screen: The heading, lead, latest turn and key figures. Until a headline fits, the lead is the
  heading.
- An opened line or toll: Its source words, then every sentence that tells it, and those that confirmed,
  disputed, outdated or corrected it. A toll has its earlier values. It stays open as the slider moves.
- Brief: The other parts of `hitherto brief`, with its minor lines. Each accused person has a short history.
  Other events stand apart.
- Figures: A step chart and a table for each headline toll, then up to 24 other quantities. "First given"
  marks a value's earliest report; bold marks where the standing value moved.
- Changes: Before and after, newest first. Those that are only suggested are folded away.
- Questions: What the reports say is not known, and what answered it.
- Outlets: A grid of key claims against outlets, 20 at most. A claim opens to each outlet's words. Past 30
  updates, only the latest moment has one.
- Who said what: Every credited statement, under the first who speaks. A thing, such as "pictures", is no
  speaker.
- Timeline: Each update's main statements and moved tolls, with the rest folded.

In a chart, shading runs from a bound towards the values that it allows. A report with no time of day is drawn
at noon. A vague or undated figure is in the table only. Arrow keys move along a chart; points on one spot
take turns when clicked.

A printout has every list and table; after a search, only its results. It begins with its moment, any filter,
and what is left out unless you open it first: source words, lesser statements, "Who said what", each outlet's
words and full texts.
"""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from importlib.resources import files

from markupsafe import Markup

from hitherto.model.resemblance import TellingJudge
from hitherto.model.scene import Scene
from hitherto.views.page.briefing import Briefing
from hitherto.views.page.changes import Changes, list_questions
from hitherto.views.page.claims import Claims
from hitherto.views.page.coverage import Grid
from hitherto.views.page.figures import Figures
from hitherto.views.page.page_builder import TEMPLATES, PageBuilder
from hitherto.views.page.statements import Statements
from hitherto.views.page.stops import OwnOffset, Stops
from hitherto.views.page.timeline import Timeline
from hitherto.views.page.voices import Voices

STYLES = ("page.css", "story.css", "chart.css", "coverage.css")
SCRIPTS = (
    "address.js",
    "slider.js",
    "filters.js",
    "opening.js",
    "claims.js",
    "print.js",
    "reel.js",
)
"""The last starts the others, which must be listening by then."""


def page(
    scenes: Iterable[Scene],
    judge: TellingJudge,
    own_offset: OwnOffset = lambda _: None,
    *,
    full_text: bool = False,
) -> str:
    """One file that needs no network."""
    title, body = _story(scenes, judge, own_offset, full_text, may_pack=True)
    style, scripts = "".join(map(_asset, STYLES)), list(map(_asset, SCRIPTS))
    policy = (
        f"default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; "
        f"style-src {_hashed(style)}; script-src {' '.join(map(_hashed, scripts))}"
    )
    return TEMPLATES.get_template("page.html").render(
        title=title, body=body, policy=policy, style=Markup(style), scripts=map(Markup, scripts)
    )


def fragment(scenes: Iterable[Scene], judge: TellingJudge, own_offset: OwnOffset) -> str:
    """The story alone, with its full text, for a page that links the styles and scripts."""
    return str(_story(scenes, judge, own_offset, full_text=True, may_pack=False)[1])


def _story(
    scenes: Iterable[Scene], judge: TellingJudge, own_offset: OwnOffset, full_text: bool, *, may_pack: bool
) -> tuple[str, Markup]:
    builder, briefing, stops = PageBuilder(), Briefing(), Stops(own_offset)
    statements, grid = Statements(builder), Grid(judge)
    parts = (
        briefing.draw,
        Figures().draw,
        Changes().draw,
        list_questions,
        grid.draw,
        statements.draw,
        Timeline(statements, full_text).draw,
        Voices(statements).draw,
        Claims(statements).draw,
    )
    for scene in scenes:
        builder.begin(scene)
        for draw in parts:
            draw(builder)
        builder.end()
        stops.add(scene.record)
    grid.finish(builder)
    frame = TEMPLATES.get_template("story.html").render(full_text=full_text)
    body = builder.timed_rows.written_into(frame, stops.named(), may_pack=may_pack)
    return briefing.title, body


def _asset(name: str) -> str:
    return files(__name__).joinpath("static", name).read_text(encoding="utf-8")


def _hashed(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
