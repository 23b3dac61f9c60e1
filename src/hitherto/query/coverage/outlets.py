"""Which outlet each report is from, under one name however its reports spell it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import PureWindowsPath
from urllib.parse import unquote

from hitherto.model.documents import Document
from hitherto.model.newsrooms import newsroom_key

_HOST = re.compile(r"https?://(?:[^/?#@]*@)?([^/?#:]+)", re.IGNORECASE)
_FORWARDED = re.compile(r"[?&;](?:url|u|q)=(https?(?::|%3A).+)", re.IGNORECASE)
_DOMAIN = re.compile(r"[\w-]{2,}(?:\.[\w-]+)*\.[a-z]{2,}", re.IGNORECASE)
_EDITION = re.compile(r"^(?:(?:www\d?|m|mobile|amp|feeds?|rss|edition|uk|us)\.)+(?=(?!com?\.)[^.]+\.)")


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
            sites[name].add(_site_of(reports[report]))
        shown = _one_name_each(Counter(filter(None, given.values())), sites)
        names = {report: shown[name] for report, name in given.items() if name}
        names |= _by_file([each for report, each in reports.items() if report not in names], names.values())
        self._of_document = {document: names[report] for document, report in versions.items()}
        self._by_key = {newsroom_key(form): name for form, name in shown.items()}
        self.reports = Counter(names[report] for report in reports)
        """How many each has, in the order of their first."""

    def of(self, document: str) -> str:
        return self._of_document[document]

    def called(self, name: str) -> str:
        """The outlet that a report means by a name, if it is one of these; or else the name."""
        return self._by_key.get(newsroom_key(name), name)


def _given_name(document: Document) -> str:
    """An aggregator's host gives way to that of the page which it forwards to."""
    name = " ".join((document.outlet or "").split())
    host = _HOST.match(document.url or "")
    is_its_host = host is not None and name.lower() == host[1].lower()
    return _site_of(document) if is_its_host or not name else name


def _site_of(document: Document) -> str:
    address = document.url or document.origin or ""
    forwarded = _FORWARDED.search(address)
    host = _HOST.match(unquote(forwarded[1]) if forwarded else address)
    return _without_edition(host[1]) if host else ""


def _without_edition(host: str) -> str:
    return _EDITION.sub("", host.lower())


def _is_site(name: str) -> bool:
    return _DOMAIN.fullmatch(name) is not None


def _shortens(site: str, name: str) -> bool:
    """Whether a host is a name with some words cut to initials, as "kdtimes.com" is "Kelder Daily Times"."""
    words = re.findall(r"\w+", name.casefold())
    shortened = "".join(f"(?:{word[0]}|{word})" + "?" * (word in ("the", "news")) for word in words)
    return re.fullmatch(shortened, newsroom_key(site)) is not None


def _one_name_each(forms: Counter[str], sites: dict[str, set[str]]) -> dict[str, str]:
    """For each form of a name, the one to show: no host if there is another, then the commonest."""
    by_key: dict[str, str] = {}
    named_at: dict[str, list[str]] = defaultdict(list)
    for form in sorted(forms, key=lambda each: (_is_site(each), -forms[each], len(each), each)):
        if _is_site(form):
            spelt = (each for each in named_at[_without_edition(form)] if _shortens(form, each))
            by_key.setdefault(newsroom_key(form), next(spelt, _EDITION.sub("", form)))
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
