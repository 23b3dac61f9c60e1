"""IPTC ninjs. Versions 1 and 2 write their names in lower case and version 3 in camel case."""

from hitherto.model.errors import HithertoError
from hitherto.readers.formats.html.fragment import fragment_text
from hitherto.readers.formats.json.values import Object, objects, string
from hitherto.readers.formats.records import plain_words
from hitherto.readers.formats.wire import EDITORIAL_NOTE, WireItem
from hitherto.readers.parsed_report import ParsedReport

_OWN_NAMES = {"versioncreated", "firstcreated", "pubstatus", "embargoed", "embargoeduntil", "ednote"}
_CONTENT_NAMES = {"headlines", "bodies", "body_text", "body_html", "body_xhtml"}


def recognises(record: Object) -> bool:
    names = set(_lowered(record))
    return bool(names & _OWN_NAMES or ("uri" in names and names & _CONTENT_NAMES))


def read(record: Object, place: str) -> ParsedReport:
    item = _lowered(record)
    if (kind := string(item, "type")) in {"picture", "graphic", "video", "audio"}:
        raise HithertoError(place, f'it is a "{kind}" item, not a text', "Give the report that goes with it.")
    headlines = sorted(objects(item, "headlines"), key=lambda each: string(each, "role") not in {"main", ""})
    return WireItem(
        "ninjs",
        plain_words(string(headlines[0], "value") if headlines else string(item, "headline", "title"), place),
        _body(item, place),
        item=string(item, "uri", "guid"),
        outlet=string(item, "copyrightholder", "source"),
        created=string(item, "firstcreated"),
        revised=string(item, "versioncreated"),
        status="embargoed" if item.get("embargoed") is True else string(item, "pubstatus"),
        embargo=string(item, "embargoed", "embargoeduntil"),
        left_out=(EDITORIAL_NOTE,) if item.get("ednote") else (),
    ).parsed(place)


def _body(item: Object, place: str) -> str:
    """The bodies are renditions of one text. Markup is preferred, because it keeps the paragraphs."""
    bodies = [_lowered(body) for body in objects(item, "bodies")]
    marked = [string(body, "value") for body in bodies if "ml" in string(body, "contenttype")]
    if markup := next(filter(None, marked), string(item, "body_html", "body_xhtml")):
        return fragment_text(markup, place)
    others = (
        *(string(body, "value") for body in bodies),
        string(item, "body_text", "text", "description_text", "description_html"),
        *(string(description, "value") for description in objects(item, "descriptions")),
    )
    return plain_words(next(filter(None, others), ""), place)


def _lowered(record: Object) -> Object:
    return {name.lower(): value for name, value in record.items()}
