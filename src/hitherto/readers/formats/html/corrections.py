"""The corrections that a page states: in a notice, or as schema.org's `correction`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from hitherto.readers.formats.html.cues import phrases
from hitherto.readers.formats.html.fragment import Paragraph, joined
from hitherto.readers.formats.html.linked_data import Thing, listed, string
from hitherto.readers.formats.html.merging import schema_paragraphs
from hitherto.readers.formats.html.posts import Post
from hitherto.readers.formats.html.stamps import machine_stamp
from hitherto.readers.stamps.stamp import Label, Stamp

_NOTICE = phrases("correction", r"\W{0,3}{}")
_MOST = 200
"""Each is sought in the whole text."""


@dataclass(frozen=True, slots=True)
class Correction:
    text: str
    """Empty if the page gives only the address of its words."""
    stamp: Stamp | None = None

    @property
    def paragraph(self) -> Paragraph:
        """Markup alone may say what it is, and the stored text has no markup."""
        return Paragraph(self.text if _NOTICE.match(self.text) else f"Correction: {self.text}")


def stated_corrections(reports: list[Thing], things: list[Thing], place: str) -> list[Correction]:
    """Those of the page and of its posts."""
    by_id = {string(thing.get("@id")): thing for thing in things if len(thing) > 1 and "@id" in thing}
    posts = [
        post for each in reports for post in listed(each.get("liveBlogUpdate")) if isinstance(post, dict)
    ]
    found: dict[str, Correction] = {}
    for given in (each for thing in [*reports, *posts] for each in listed(thing.get("correction")) if each):
        stamp = None
        if isinstance(given, dict):
            given = by_id.get(string(given.get("@id")), given)
            stamp = machine_stamp(string(given.get("datePublished") or given.get("dateCreated")))
            given = given.get("text") or given.get("description") or given
        is_address = string(given).startswith(("http://", "https://"))
        text = "" if is_address else " ".join(each.text for each in schema_paragraphs(given, place))
        found.setdefault(text, Correction(text, stamp))
    return list(found.values())


def shown_corrections(everything: list[Paragraph], clutter: Mapping[int, str]) -> list[Correction]:
    return [
        Correction(each.text)
        for each in everything
        if each.holder and clutter.get(each.holder.mem_id) != "comments" and 2 * each.linked < len(each.text)
        if _NOTICE.match(each.text) or each.holder.attrs.get("itemprop") == "correction"
    ]


def not_yet_said(corrections: list[Correction], said: list[Paragraph]) -> list[Correction]:
    text = joined(said)
    new: list[Correction] = []
    for each in corrections[:_MOST]:
        if each.text not in text and not any(each.text in o.text or o.text in each.text for o in new):
            new.append(each)
    return new + corrections[_MOST:]


def correction_posts(corrections: list[Correction]) -> list[Post]:
    """In a live blog, one that is dated is an update of its own."""
    return [
        Post([each.paragraph], replace(each.stamp, label=Label.CORRECTION))
        for each in corrections
        if each.stamp
    ]
