"""IPTC ninjs. Versions 1 and 2 write their names in lower case and version 3 in camel case."""

import re

from hitherto.model.errors import HithertoError
from hitherto.readers.formats.html.field import fragment_text
from hitherto.readers.formats.json.values import Object, objects, string
from hitherto.readers.formats.records import plain_words
from hitherto.readers.formats.wire import EDITORIAL_NOTE, WireItem, is_withdrawn, term
from hitherto.readers.parsed_report import ParsedReport

_OWN_NAMES = {"versioncreated", "firstcreated", "pubstatus", "embargoed", "embargoeduntil", "ednote"}
_CONTENT_NAMES = {"headlines", "bodies", "body_text", "body_html", "body_xhtml"}
_TEASER = re.compile(r"teaser|summary|abstract|snippet|excerpt|intro|lead|short|sms|caption|promo", re.I)


def recognises(record: Object) -> bool:
    names = set(_lowered(record))
    return bool(names & _OWN_NAMES or ("uri" in names and names & _CONTENT_NAMES))


def read(record: Object, place: str) -> ParsedReport:
    item = _lowered(record)
    if (kind := string(item, "type")) in {"picture", "graphic", "video", "audio"}:
        raise HithertoError(place, f'it is a "{kind}" item, not a text', "Give the report that goes with it.")
    headlines = sorted(objects(item, "headlines"), key=lambda each: string(each, "role") not in {"main", ""})
    status = string(item, "pubstatus")
    return WireItem(
        "ninjs",
        plain_words(string(headlines[0], "value") if headlines else string(item, "headline", "title"), place),
        _body(item, place),
        item=string(item, "uri", "guid"),
        outlet=string(item, "copyrightholder", "source"),
        created=string(item, "firstcreated"),
        revised=string(item, "versioncreated"),
        status="embargoed" if item.get("embargoed") is True and not is_withdrawn(status) else status,
        embargo=string(item, "embargoed", "embargoeduntil"),
        left_out=(EDITORIAL_NOTE,) if item.get("ednote") else (),
        author=string(item, "by", "byline"),
        slug=string(item, "slugline"),
    ).parsed(place)


def _body(item: Object, place: str) -> str:
    """Of the renditions of the whole text, markup is preferred, because it keeps the paragraphs."""
    bodies = sorted(map(_lowered, objects(item, "bodies")), key=lambda body: -len(string(body, "value")))
    whole = [body for body in bodies if not _TEASER.search(string(body, "role"))]
    if whole:
        main = next((body for body in whole if term(string(body, "role")) == "main"), whole[0])
        whole = [body for body in whole if string(body, "role") in {string(main, "role"), ""}]
    marked = [string(body, "value") for body in whole if "ml" in string(body, "contenttype")]
    if markup := next(filter(None, marked), string(item, "body_html", "body_xhtml")):
        return fragment_text(markup, place)
    others = (
        *(string(body, "value") for body in whole),
        string(item, "body_text", "text"),
        *(string(body, "value") for body in bodies),
        string(item, "description_text", "description_html"),
        *(string(description, "value") for description in objects(item, "descriptions")),
    )
    return plain_words(next(filter(None, others), ""), place)


def _lowered(record: Object) -> Object:
    return {name.lower(): value for name, value in record.items()}
