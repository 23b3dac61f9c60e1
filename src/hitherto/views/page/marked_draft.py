"""A draft given back with its marks, as one HTML file that has no script and needs no network."""

import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from importlib.resources import files
from itertools import pairwise

from markupsafe import Markup

from hitherto.model.checked_draft import CheckedClaim, DraftReport
from hitherto.views.page.page_builder import TEMPLATES
from hitherto.views.wording import check as wording
from hitherto.views.wording.phrases import inert

_STYLES = ("page.css", "draft.css")
_PARAGRAPH = re.compile(
    r"^(?P<heading>#{1,6} +)?(?P<words>(?(heading).+|.*\S.*(?:\n(?!#{1,6} ).*\S.*)*))", re.M
)


@dataclass(frozen=True, slots=True)
class _Piece:
    text: str
    claim: CheckedClaim | None
    """The gravest that it is part of."""
    ends: list[int]
    """The numbers of the claims that end with it."""


@dataclass(frozen=True, slots=True)
class _Paragraph:
    is_heading: bool
    pieces: list[_Piece]
    notes: list[tuple[int, CheckedClaim]]


def marked_draft(report: DraftReport) -> str:
    folder = files("hitherto.views.page").joinpath("static")
    style = "".join(folder.joinpath(each).read_text(encoding="utf-8") for each in _STYLES)
    digest = b64encode(sha256(style.encode()).digest()).decode()
    page = TEMPLATES.get_template("draft.html").render(
        report=report,
        wording=wording,
        numbers={(each.start, each.end, each.message): n for n, each in enumerate(report.claims, 1)},
        paragraphs=list(_paragraphs(report)),
        style=Markup(style),
        policy=f"default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'sha256-{digest}'",
    )
    return page.encode(errors="replace").decode()


def _paragraphs(report: DraftReport) -> Iterator[_Paragraph]:
    for block in _PARAGRAPH.finditer(report.text):
        first, last = block.span("words")
        spans = {
            number: (max(first, each.shown_at[0]), min(last, each.shown_at[1]))
            for number, each in enumerate(report.claims, 1)
            if each.shown_at[0] < last and first < each.shown_at[1]
        }
        # A claim that runs on into the next paragraph has its note there.
        noted = [n for n in spans if not report.text[last : report.claims[n - 1].shown_at[1]].strip()]
        pieces = []
        for start, end in pairwise(sorted({first, last, *(at for span in spans.values() for at in span)})):
            over = [report.claims[n - 1] for n, span in spans.items() if span[0] <= start and end <= span[1]]
            gravest = min(over, key=lambda each: each.rank, default=None)
            words = inert(report.text[start:end].replace("\r", ""))
            pieces.append(_Piece(words, gravest, [n for n in noted if spans[n][1] == end]))
        yield _Paragraph(bool(block["heading"]), pieces, [(n, report.claims[n - 1]) for n in noted])
