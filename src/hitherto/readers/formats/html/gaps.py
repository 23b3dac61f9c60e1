"""Signs that a page is no report, or not the whole of one."""

import re
from collections.abc import Mapping

from selectolax.lexbor import LexborHTMLParser, LexborNode

from hitherto.model.errors import HithertoError
from hitherto.readers.cues import pattern, table
from hitherto.readers.formats.html.clutter import HIDDEN, all_prose
from hitherto.readers.formats.html.cues import phrases
from hitherto.readers.formats.html.fragment import Paragraph, joined
from hitherto.readers.formats.html.stamps import is_small

JAVASCRIPT = phrases("javascript")
SHORTEST_REPORT = 400
"""With less prose than this, a page that asks for a subscription or JavaScript has not shown its report."""

_PAYWALL = phrases("paywall")
_NO_REPORT = phrases("no_report")
_MORE_POSTS = phrases("more_posts", r"\W*{}\W*")
_MORE_PAGES = phrases("more_pages", r"\W*{}\W*")
_NUMBERED_PAGE = pattern(r"(?:[?&](?:page|pg|pagenum|pagewanted)=|/page[/-]?|/)(?:[2-9]|1\d)/?(?:$|[&#])")
_PAGE_LABEL = pattern(r"\W*(?:next|(?:page )?2)\W*")
_SENTENCE_END = re.compile(r"[.!?][\"'”’)]*$")
_SAVE_IT = "save the whole page from there, and give that file."
_NO_BODY = "the body of its report was not found, so only its headline or other words on the page were read"


def refuse_own_page(page: LexborHTMLParser, place: str) -> None:
    """Read back, its lines would count as one more outlet's, with every old figure made new."""
    if page.css_first(", ".join(table("html")["own"].values())):
        cause = "it was made by hitherto, and is not a report"
        raise HithertoError(place, cause, "Give the reports that it was made from.")


def body_doubts(
    page: LexborHTMLParser, kept: list[Paragraph], everything: list[Paragraph], place: str
) -> list[str]:
    """Refuse a page that shows no report, and warn of one that shows only its start."""
    kept = [p for p in kept if not (_PAYWALL.search(p.text) or JAVASCRIPT.search(p.text))]
    length = all_prose(kept)
    if length >= 3 * SHORTEST_REPORT:
        return []
    if _PAYWALL.search(joined(everything)):
        if length < SHORTEST_REPORT:
            raise HithertoError(
                place, "its report is behind a paywall", f"Sign in with a browser, {_SAVE_IT}"
            )
        return ["it may be cut short by a paywall"]
    asks = JAVASCRIPT.search(joined(everything) + " ".join(node.text() for node in page.css("noscript")))
    if not length and (asks or (not everything and page.css_first("script[src]"))):
        cause = "the page needs JavaScript to show its report"
        raise HithertoError(place, cause, f"Open it in a browser, {_SAVE_IT}")
    own = [p for p in kept if not (p.caption or _NO_REPORT.search(p.text))]
    return [] if all_prose(own) or any(_SENTENCE_END.search(p.text[-5:]) for p in own) else [_NO_BODY]


def hidden_doubts(
    everything: list[Paragraph], clutter: Mapping[int, str], kept: list[Paragraph]
) -> list[str]:
    """The rest of an article may be folded away until a button is pressed."""
    hidden = all_prose([p for p in everything if p.holder and clutter.get(p.holder.mem_id) == HIDDEN])
    if hidden <= max(all_prose(kept), SHORTEST_REPORT):
        return []
    return ["most of its text is hidden on the page, and is left out"]


def has_more_posts(page: LexborHTMLParser) -> bool:
    controls: list[LexborNode] = page.css("a, button, [class*=pagination i], [class*=pagination i] *")
    return any(is_small(node) and _MORE_POSTS.fullmatch(node.text().strip()) for node in controls) or bool(
        page.css_first("a[href*='?page='], a[href*='&page=']")
    )


def has_more_pages(page: LexborHTMLParser, everything: list[Paragraph], clutter: Mapping[int, str]) -> bool:
    """Of an article. A link that is only "next" may lead to the next story."""
    elsewhere = {"comments", "teasers", "advertisements"}
    for link in page.css("a[href], link[rel=next i][href]"):
        if clutter.get(link.mem_id) not in elsewhere and is_small(link):
            label = link.text().strip()
            is_next = link.attrs.get("rel") == "next" or _PAGE_LABEL.fullmatch(label)
            if _MORE_PAGES.fullmatch(label) or (is_next and _NUMBERED_PAGE.search(link.attrs["href"] or "")):
                return True
    own = (p for p in everything if p.holder and clutter.get(p.holder.mem_id) not in elsewhere)
    return any(_MORE_PAGES.fullmatch(p.text[:60]) for p in own)
