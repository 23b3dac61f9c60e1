"""The words that every face uses for the report on a draft."""

from collections import Counter
from difflib import SequenceMatcher

from hitherto.model.checked_draft import Citation, Difference, DraftReport, Part
from hitherto.model.origins import without_own_folders
from hitherto.model.verdicts import Verdict
from hitherto.views.wording import phrases
from hitherto.views.wording.lines import Lines
from hitherto.views.wording.second_reader import judged

TITLES = {
    Part.CONFLICTS: "Conflicts with the reports",
    Part.NEW: "New in this draft, to source",
    Part.BORNE_OUT: "Borne out",
}
QUOTATIONS = "Quotations"
DETAILS = "Names, ages and titles that differ"


def tally(report: DraftReport) -> str:
    counts = Counter(each.verdict for each in report.claims)
    verdicts = ", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict if counts[verdict])
    summary = phrases.counted(len(report.claims), "claim") + (f": {verdicts}" if verdicts else "")
    if judges := [each.judged_by for each in report.claims if each.judged_by]:
        summary += f" ({len(judges)} {judged(judges[0])})"
    return summary


def citation(item: str, lines: Lines) -> Citation:
    line = lines.of(item)
    document = lines.record.documents[line.update.document]
    sentence = document.text[slice(*line.sentence)]
    caveats = f"{line.caveats} {line.editors_mark and f'[{line.editors_mark}]'}".strip()
    return Citation(
        item,
        sentence,
        line.source,
        line.when,
        line.outlet or None,
        document.origin and without_own_folders(document.origin),
        line.link,
        caveats,
        line.rests_on,
    )


def report_of(cited: Citation) -> str:
    """Its outlet, else its file's name without the folders."""
    name = (cited.origin or "").replace("\\", "/").rpartition("/")[2]
    return phrases.fold(cited.outlet or name or "unnamed report")


def credit(cited: Citation) -> str:
    source = "" if cited.source == phrases.NO_SOURCE else cited.source
    return " · ".join(filter(None, (", ".join(filter(None, (source, cited.when))), cited.rests_on)))


def difference(draft: str, reported: str) -> tuple[Difference, ...]:
    """Word by word. Capitals and punctuation make no difference."""
    ours, theirs = draft.split(), reported.split()
    matcher = SequenceMatcher(None, list(map(_plain, ours)), list(map(_plain, theirs)), autojunk=False)
    runs = []
    for how, start, end, first, last in matcher.get_opcodes():
        words = " ".join(ours[start:end])
        runs.append(Difference(words, words if how == "equal" else " ".join(theirs[first:last])))
    return tuple(runs)


def _plain(word: str) -> str:
    return "".join(filter(str.isalnum, word.casefold()))


def in_brackets(runs: tuple[Difference, ...]) -> str:
    """[-What only the draft has-], and {+what only the report has+}."""
    return " ".join(
        each.draft
        if each.draft == each.reported
        else f"[-{each.draft}-]" * bool(each.draft) + f"{{+{each.reported}+}}" * bool(each.reported)
        for each in runs
    )
