"""Europresse and Eureka, whose page has an element for each article, with its parts named by class."""

import re
from collections.abc import Callable
from functools import partial

from selectolax.lexbor import LexborHTMLParser, LexborNode

from hitherto.readers.cues import table
from hitherto.readers.formats.databases.article import DAY, Article, Piece, squeezed

_CLOCK = re.compile(
    r"[ ,-]+(\d\d?:\d\d(?::\d\d)?(?: [AP]M)?)(?: ?(?:UTC|GMT)? ?([-+]\d\d:?\d\d)| (UTC|GMT))?"
)
_ISSUE = re.compile(r",? no\. ?\d.*| \((?:site web|web ?site)\)")


def pieces(tree: LexborHTMLParser, text_of: Callable[[LexborNode], str]) -> list[Piece]:
    if not tree.css_first("article .DocPublicationName"):
        return []
    return [Piece("Europresse", text_of(box), partial(_article, box, text_of)) for box in tree.css("article")]


def _article(box: LexborNode, text_of: Callable[[LexborNode], str], _lines: list[str]) -> Article | None:
    def words(*selectors: str) -> str:
        return next((text_of(node) for node in map(box.css_first, selectors) if node), "")

    outlet, body = words(".DocPublicationName"), words(".docOcurrContainer", ".DocText", "section")
    if not outlet:
        return None
    return Article(
        squeezed(words(".titreArticleVisu", ".titreArticle")),
        [words(".rdp__subtitle"), "", "", *body.split("\n")],
        outlet=_ISSUE.sub("", outlet.partition("\n")[0]),
        author=squeezed(words(".docAuthors", ".titreArticle + p", ".titreArticle + div")),
        dates=_dates(squeezed(words(".DocHeader", ".DocTitreSousSection + span"))),
        doubts=[] if body else ["the export holds only its headline"],
    )


def _dates(header: str) -> list[str]:
    """The header is in the researcher's language, whatever that of the article."""
    months = table("databases")["french_months"]
    header = re.sub(r"\b1er\b", "1", header)
    header = re.sub(
        r"(?:[a-z]+ )?(\d\d?) (\w+)(?= \d{4})", lambda day: f"{day[1]} {months.get(day[2], day[2])}", header
    )
    if not (day := DAY.search(header)):
        return []
    written = re.sub(r"^[^\W\d]+, ", "", day[0])
    clock = _CLOCK.match(header, day.end())
    return [*([" ".join(filter(None, (written, *clock.groups())))] if clock else []), written]
