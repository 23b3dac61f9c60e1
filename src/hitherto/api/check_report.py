"""The public report on a draft."""

from typing import Any

from hitherto.model.checked_draft import CheckedClaim, CheckedDetail, CheckedQuotation, DraftReport, Part


class CheckReport:
    """All that was found in a draft, gravest first. Get one from `Story.check_report`.

    A claim has the fields of a `Result`, with its `part` and the bare `reason`. A quotation has its
    `fidelity`, the `reported` words, and their `difference`: runs of `draft` and `reported` words. A detail
    has its `kind` (`name`, `age` or `title`) and what was `reported`.

    Every item has its `text`, `start`, `end`, `line` and `column`, and `reports`: the `id`, `sentence`,
    `source`, `when`, `outlet`, `origin`, `url`, `caveats` and `rests_on` of its evidence.
    """

    def __init__(self, report: DraftReport) -> None:
        self._report = report

    def __repr__(self) -> str:
        counts = ", ".join(f"{len(claims)} {part}" for part, claims in self._report.parts())
        return f"<CheckReport: {counts}>"

    @property
    def conflicts(self) -> list[CheckedClaim]:
        """The claims that the reports speak against."""
        return self._report.part(Part.CONFLICTS)

    @property
    def new(self) -> list[CheckedClaim]:
        """The claims that no report has, quotations first: no alarm, but a list to source."""
        return self._report.part(Part.NEW)

    @property
    def borne_out(self) -> list[CheckedClaim]:
        """The claims that follow from words which still stand."""
        return self._report.part(Part.BORNE_OUT)

    @property
    def quotations(self) -> list[CheckedQuotation]:
        """Each of the draft's quotations: verbatim, altered, cut or not found."""
        return list(self._report.quotations)

    @property
    def details(self) -> list[CheckedDetail]:
        """The names, ages and titles that differ from the reports'."""
        return list(self._report.details)

    def to_dict(self) -> dict[str, Any]:
        """Ready for `json.dumps`."""
        return self._report.to_dict()

    def html(self) -> str:
        """The draft marked up, as one HTML file."""
        from hitherto.views.page.marked_draft import marked_draft  # Most callers need no layout code.

        return marked_draft(self._report)
