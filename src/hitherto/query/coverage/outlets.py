"""Which outlet each report is from, under one name however its reports spell it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from hitherto.model.bodies import is_one_of_many
from hitherto.model.documents import Document
from hitherto.model.hosts import is_site, without_edition
from hitherto.model.newsrooms import agency_called, newsroom_key

_AFTER_A_TITLE = re.compile(r".* [-–—|] (.+)")
_UNNAMED = "unnamed report"


class Outlets:
    """A report that names no outlet goes under its host, or else stands alone under its file's name."""

    def __init__(self, documents: Iterable[Document] = ()) -> None:
        self._report_of: dict[str, str] = {}
        self._given: dict[str, str] = {}
        """By report, its outlet as it spells it."""
        self._files: dict[str, str] = {}
        """By report, the file of each that names no outlet."""
        self._forms: Counter[str] = Counter()
        self._sites: dict[str, set[str]] = defaultdict(set)
        self.add(documents)

    def add(self, documents: Iterable[Document]) -> None:
        """Take in later reports, which may change the name that earlier ones go under."""
        for document in documents:
            report = self._report_of[document.id] = document.updates[0].report_id
            if report in self._given:
                continue
            name = self._given[report] = _given_name(document)
            if name:
                self._forms[name] += 1
                self._sites[name].add(document.site)
            else:
                # Either slash ends a folder, since a story file may have been made on another system.
                self._files[report] = (document.origin or "").replace("\\", "/").rpartition("/")[
                    2
                ] or _UNNAMED
        self._shown = _one_name_each(self._forms, self._sites)
        self._by_key = {newsroom_key(form): name for form, name in self._shown.items()}
        self._alone = _numbered(self._files, self._shown.values())

    @property
    def reports(self) -> Counter[str]:
        """How many each has, in the order of their first."""
        return Counter(map(self._of_report, self._given))

    def of(self, document: str) -> str:
        return self._of_report(self._report_of[document])

    def named(self, document: str) -> str:
        """As `of`, but empty where there is only a file's name."""
        return self._shown.get(self._given[self._report_of[document]], "")

    def is_own(self, name: str, document: str) -> bool:
        """Whether a report means itself by a name, as the Kelder Times does by "The Times"."""
        own = self.of(document)
        if self.called(name) == own or (is_site(own) and _shortens(own, name)):
            return True
        return is_one_of_many(name) and newsroom_key(own).endswith(newsroom_key(name))

    def called(self, name: str) -> str:
        """The outlet that a report means by a name, if it is one of these; or else the name."""
        return self._by_key.get(newsroom_key(name), name)

    def _of_report(self, report: str) -> str:
        return self._alone.get(report) or self._shown[self._given[report]]


def _given_name(document: Document) -> str:
    """A host gives way to the name that it spells, if that is an agency's or closes the title."""
    name = document.publisher
    if not name or not is_site(name):
        return name
    if agency := agency_called(name):
        return agency.name
    closing = _AFTER_A_TITLE.fullmatch(document.title or "")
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


def _numbered(files: dict[str, str], taken: Iterable[str]) -> dict[str, str]:
    """Nothing says that two reports with no outlet share one, so those of one file name are numbered."""
    names, shared, seen = {}, Counter([*files.values(), *set(taken)]), Counter[str]()
    for report, name in files.items():
        seen[name] += 1
        names[report] = f"{name} ({seen[name]})" if shared[name] > 1 else name
    return names
