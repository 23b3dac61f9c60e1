"""XML to a tree without namespaces, within the limits."""

import re
from html.entities import html5
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import XMLParser

from hitherto.model.errors import HithertoError
from hitherto.readers import limits

_AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!#\d+;|#x[\da-fA-F]+;)(\w{1,32};)?", re.DOTALL)
_ATTACHMENTS = re.compile(r"\{[^}]*(?:/mrss|itunes)")
"""Namespaces whose `title` and `content` describe a picture or a recording, not the report."""


class _Builder(TreeBuilder):
    def __init__(self, place: str) -> None:
        super().__init__()
        self._place = place
        self._depth = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self._depth += 1
        if self._depth > limits.DEEPEST:
            raise limits.too_deep(self._place)
        return super().start(_local(tag), {_local(name): value for name, value in attrs.items()})

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(_local(tag))


def parse(text: str, place: str) -> Element:
    source = text.lstrip()
    parser = XMLParser(target=_Builder(place))
    try:
        parser.feed(_AMPERSAND.sub(_mended, source))
        root: Element = parser.close()
    except DefusedXmlException:
        cause = "it declares XML entities, which are not read"
        raise HithertoError(place, cause, "Save it again without its DOCTYPE.") from None
    except ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(source))
        cause = f"it is not well-formed XML ({str(error).partition(':')[0]})"
        raise HithertoError(f"{place}, line {line}", cause, "Check that the file is whole.") from None
    return root


def words(element: Element, *paths: str) -> str:
    """The first text found. A path may end in an attribute: "docdata/doc-id@id-string"."""
    for path in paths:
        route, _, attribute = path.partition("@")
        for found in element.iterfind(route or "."):
            if text := (found.get(attribute, "") if attribute else "".join(found.itertext())).strip():
                return text
    return ""


def as_html(element: Element) -> str:
    """What is inside an element."""
    holder = Element("div")
    holder.text = element.text
    holder.extend(element)
    return tostring(holder, encoding="unicode", method="html")


def _local(name: str) -> str:
    return ("media-" if _ATTACHMENTS.match(name) else "") + name.rpartition("}")[2]


def _mended(found: re.Match[str]) -> str:
    """Feeds often hold a bare ampersand or one of HTML's names, which XML does not allow."""
    if found[0].startswith("<"):
        return found[0]
    if characters := html5.get(found[1] or ""):
        return "".join(f"&#{ord(each)};" for each in characters)
    return "&amp;" + found[0][1:]
