"""Find the report in the text of a web page that was copied whole, with its menus and teasers."""

import re
from dataclasses import replace
from textwrap import shorten

from hitherto.model.documents import Span
from hitherto.readers.layout import declared_zone, lay_out, under_title
from hitherto.readers.layout.bylines import credited_outlet, page_dates
from hitherto.readers.layout.copied import judges
from hitherto.readers.layout.copied.closing import closing_end, left_beside
from hitherto.readers.layout.copied.looks import Look, is_copied_page, looks_of
from hitherto.readers.layout.copied.posts import (
    announces_blog,
    blog_around,
    opens_post,
    run_of_posts,
    stamps_first,
    without_links,
)
from hitherto.readers.layout.copied.site_name import site_name
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.stamps.stamp import Stamp

_NEAR = 4
"""How many lines from a title, or from a post's words, its date may stand."""
_FEWEST_IN_STANDFIRST = 12
_QUOTED = 80
_BENEFIT = 0.7
"""The benefit of the doubt that prose gets where the judge finds no report."""


def read_copied_page(text: str, weights: judges.Weights | None = None) -> ParsedReport | None:
    """Its article or live blog, or nothing if the text is no such page."""
    if not is_copied_page(text):
        return None
    weights = weights or judges.shipped()
    looks = stamps_first(looks_of(text))
    leaning = judges.leanings(looks, weights)
    if not (run := _report_run(looks, leaning, weights)):
        return None
    at = judges.title_line(looks, run, weights)
    if (blog := blog_around(looks, run)) and (at is None or at > blog[1].start):
        at = blog[0]  # Brief posts weigh little, so the run began among them.
    title = None if at is None else looks[at].words
    top = max(run.start - _NEAR, 0) if at is None else at + 1
    is_announced = announces_blog(looks[max(top - 2, 0) : run.start + _NEAR])
    if is_announced and (posts := run_of_posts(looks, top)):
        run = range(min(run.start, posts.start), max(run.stop, posts.stop))
    start = _start(looks, top, max(run.start, top), is_announced=is_announced)
    end = closing_end(looks, _end(looks, leaning, run.stop))
    standfirst = [n for n in range(top, start) if _introduces(looks[n], is_first=n == top and bool(title))]
    body = [n for n in range(start, end) if _belongs(looks, leaning, n) and looks[n].words != title]
    head_end = next((n for n in body if looks[n].prose and n > top), start)
    dating = _dating_lines(looks, top, head_end, start)
    chosen = [looks[n] for n in (*standfirst, *body) if n not in dating]
    kept = without_links(chosen, is_announced=is_announced)

    parsed = lay_out(under_title(title, "\n\n".join(look.words for look in kept)), title)
    stamps: list[Stamp] = [stamp for n in dating if (byline := looks[n].byline) for stamp in byline.stamps]
    published, modified = page_dates(stamps)
    outlet = site_name([look.words for look in (*looks[: max(top - 1, 0)], *looks[top:start], *looks[end:])])
    rest = "the menus, links and teasers of the page that it was copied from"
    return replace(
        parsed,
        outlet=outlet or credited_outlet([look.words for look in looks[top : head_end + 1]]),
        dateline=published or parsed.dateline,
        modified=modified or parsed.modified,
        zone=parsed.zone or (declared_zone(text) if parsed.live else None),
        captions=_captions(parsed.text, kept),
        left_out=(f"{rest} ({len(looks) - len(kept) - bool(title)} lines)",),
        doubts=parsed.doubts
        + _doubts(looks, leaning, [*range(top), *range(end, len(looks))])
        + _told(left_beside(looks, end)),
    )


def _report_run(looks: list[Look], leaning: list[float], weights: judges.Weights) -> range:
    """The summaries of other stories can outweigh a brief report, but they stand below it, and singly."""
    run = judges.likeliest_run(looks, leaning)
    lenient = [
        each + _BENEFIT * (look.prose and not look.appeal) for look, each in zip(looks, leaning, strict=True)
    ]
    if not run:
        return judges.likeliest_run(looks, lenient)
    above = judges.likeliest_run(looks[: run.start], lenient)
    in_a_row = sum(looks[n].prose and looks[n - 1].prose for n in run[1:])
    are_summaries = 3 * in_a_row < sum(looks[n].prose for n in run)
    is_parted = any(look.elsewhere for look in looks[above.stop : run.start])
    if (
        above
        and are_summaries
        and is_parted
        and not announces_blog(looks[max(above.start - _NEAR, 0) : above.stop])
    ):
        return above if judges.title_line(looks, above, weights) is not None else run
    return run


def _start(looks: list[Look], top: int, start: int, *, is_announced: bool) -> int:
    """A blog starts at its first post's stamp, which stands above the words."""
    stamps = [n for n in range(top, len(looks)) if opens_post(looks[n])]
    above = [n for n in stamps if start - _NEAR <= n < start]
    if not above or (looks[above[-1]].dated and not is_announced):
        return start
    if not any(
        start < n < start + 10 * _NEAR and _style(looks[n]) == _style(looks[above[-1]]) for n in stamps
    ):
        return start
    return above[0] if is_announced and len(above) > 1 and not looks[above[0]].dated else above[-1]


def _introduces(look: Look, *, is_first: bool) -> bool:
    """A standfirst just below the title may lack its full stop."""
    is_sentence = look.prose or (is_first and look.length >= _FEWEST_IN_STANDFIRST and not look.byline)
    return is_sentence and not (look.credit or look.appeal or look.button)


def _captions(text: str, kept: list[Look]) -> tuple[Span, ...]:
    credited = {look.words for look in kept if look.credit}
    return tuple(line.span() for line in re.finditer(r".+", text) if line[0] in credited)


def _style(look: Look) -> tuple[bool, bool]:
    return look.dated, bool(look.heading and look.heading.stamp.clock is None)


def _end(looks: list[Look], leaning: list[float], end: int) -> int:
    """Short closing sentences follow on from the report, though they weigh little."""
    while (
        end < len(looks) and looks[end].finished and _belongs(looks, leaning, end) and not looks[end].appeal
    ):
        end += 1
    return end


def _belongs(looks: list[Look], leaning: list[float], n: int) -> bool:
    """Within the report a line stays, unless it is plainly the site's."""
    look = looks[n]
    if look.button or look.elsewhere or (look.byline and look.byline.signed):
        return False
    if look.words == looks[n - 1].words or _is_video_length(looks[n : n + 2]):
        return False
    if look.credit or look.appeal:
        return leaning[n] > 0
    above = next(
        (
            each
            for each in reversed(looks[max(n - _NEAR, 0) : n])
            if each.elsewhere or each.finished or each.stamp
        ),
        None,
    )
    return look.finished or look.stamp or not (above and above.elsewhere)


def _is_video_length(pair: list[Look]) -> bool:
    return bool(re.fullmatch(r"\d\d?:\d\d", pair[0].words)) and pair[-1].words.lower().endswith("video")


def _dating_lines(looks: list[Look], top: int, head_end: int, start: int) -> list[int]:
    """The lines that date the page: below its title, or failing that just above it."""
    below = [n for n in range(top, start) if looks[n].byline]
    later = [n for n in range(start, min(head_end + 2 * _NEAR, len(looks))) if looks[n].dated]
    is_post = sum(opens_post(look) and look.dated for look in looks[start : start + 10 * _NEAR]) > 1
    above = [n for n in range(max(top - _NEAR, 0), top - 1) if looks[n].dated]
    if any(looks[n].dated for n in below):
        return below
    return later if later and not is_post else above[-1:]


def _told(left: list[Look]) -> tuple[str, ...]:
    if not left:
        return ()
    more = f" and {len(left) - 1} more" if len(left) > 1 else ""
    return (f'left out below the report, as the site\'s own: "{shorten(left[0].words, _QUOTED)}"{more}',)


def _doubts(looks: list[Look], leaning: list[float], outside: list[int]) -> tuple[str, ...]:
    count = sum(looks[n].prose and leaning[n] > 0 for n in outside)
    return (
        (f"{count} paragraphs that stand apart from the report are left out as teasers",) if count > 1 else ()
    )
