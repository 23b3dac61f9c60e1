"""Which outlet each report is from, under one name however its reports spell it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import PureWindowsPath

from hitherto.model.bodies import is_one_of_many
from hitherto.model.documents import Document
from hitherto.model.hosts import is_site, without_edition
from hitherto.model.newsrooms import agency_called, newsroom_key

_AFTER_A_TITLE = re.compile(r".* [-–—|] (.+)")


class Outlets:
    """A report that names no outlet goes under its host, or else stands alone under its file's name."""

    def __init__(self, documents: Iterable[Document]) -> None:
        reports: dict[str, Document] = {}
        versions = {}
        for document in documents:
            versions[document.id] = document.updates[0].report_id
            reports.setdefault(versions[document.id], document)
        given = {report: _given_name(each) for report, each in reports.items()}
        sites = defaultdict(set)
        for report, name in given.items():
            sites[name].add(reports[report].site)
        shown = _one_name_each(Counter(filter(None, given.values())), sites)
        names = {report: shown[name] for report, name in given.items() if name}
        self._named = {document: names.get(report, "") for document, report in versions.items()}
        names |= _by_file([each for report, each in reports.items() if report not in names], names.values())
        self._of_document = {document: names[report] for document, report in versions.items()}
        self._by_key = {newsroom_key(form): name for form, name in shown.items()}
        self.reports = Counter(names[report] for report in reports)
        """How many each has, in the order of their first."""

    def of(self, document: str) -> str:
        return self._of_document[document]

    def named(self, document: str) -> str:
        """As `of`, but empty where there is only a file's name."""
        return self._named[document]

    def is_own(self, name: str, document: str) -> bool:
        """Whether a report means itself by a name, as the Kelder Times does by "The Times"."""
        own = self.of(document)
        if self.called(name) == own or (is_site(own) and _shortens(own, name)):
            return True
        return is_one_of_many(name) and newsroom_key(own).endswith(newsroom_key(name))

    def called(self, name: str) -> str:
        """The outlet that a report means by a name, if it is one of these; or else the name."""
        return self._by_key.get(newsroom_key(name), name)


def _given_name(document: Document) -> str:
    """A host gives way to the name that it spells, if that is an agency's or closes the title."""
    name, closing = document.publisher, _AFTER_A_TITLE.fullmatch(document.title or "")
    if not is_site(name):
        return name
    if agency := agency_called(name):
        return agency.name
    return closing[1] if closing and newsroom_key(closing[1]) == newsroom_key(name) else name


def _shortens(site: str, name: str) -> bool:
    """Whether a host is a name with some words cut to initials, as "kdtimes.com" is "Kelder Daily Times"."""
    words = re.findall(r"\w+", name.casefold())
    shortened = "".join(f"(?:{word[0]}|{word})" + "?" * (word in ("the", "news")) for word in words)
    return re.fullmatch(shortened, newsroom_key(site)) is not None


def _one_name_each(forms: Counter[str], sites: dict[str, set[str]]) -> dict[str, str]:
    """For each form of a name, the one to show: no host if there is another, then the commonest."""
    by_key: dict[str, str] = {}
    named_at: dict[str, list[str]] = defaultdict(list)
    for form in sorted(forms, key=lambda each: (is_site(each), -forms[each], len(each), each)):
        if is_site(form):
            spelt = (each for each in named_at[without_edition(form.lower())] if _shortens(form, each))
            by_key.setdefault(newsroom_key(form), next(spelt, without_edition(form)))
        else:
            for site in sites[form]:
                named_at[site].append(by_key.setdefault(newsroom_key(form), form))
    return {form: by_key[newsroom_key(form)] for form in forms}


def _by_file(reports: list[Document], taken: Iterable[str]) -> dict[str, str]:
    """Nothing says that two such reports share an outlet, so those of one name are numbered."""
    # Either slash ends a folder, since a story file may have been made on another system.
    names = {
        e.updates[0].report_id: PureWindowsPath(e.origin or "").name or "unnamed report" for e in reports
    }
    shared, seen = Counter([*names.values(), *set(taken)]), Counter[str]()
    for report, name in names.items():
        seen[name] += 1
        names[report] = f"{name} ({seen[name]})" if shared[name] > 1 else name
    return names
