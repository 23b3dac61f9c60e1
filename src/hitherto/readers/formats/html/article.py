"""The body of an article, among everything else on its page."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice, takewhile

from selectolax.lexbor import LexborNode

from hitherto.readers.formats.html.clutter import is_furniture, prose_length, prose_totals
from hitherto.readers.formats.html.cues import shape
from hitherto.readers.formats.html.fragment import Paragraph, paragraphs
from hitherto.readers.formats.html.stamps import Clock
from hitherto.readers.formats.html.teasers import without_pointers
from hitherto.readers.formats.html.tree import lineage, totals
from hitherto.readers.stamps.grammar import read_heading, read_stamp

_LONGEST_LEAD = 3
_PAGE_TIMES = {"datePublished", "dateModified"}
_MOST = 0.75
_LONGEST_LINK_LABEL = 20


def report_root(body: LexborNode, found: list[Paragraph]) -> LexborNode:
    """The smallest element with most of the prose, and with every section that is built like the main one."""
    weights: Counter[object] = Counter()
    built = []
    for paragraph in found:
        if paragraph.holder and (length := prose_length(paragraph)):
            build = shape(paragraph.holder), shape(paragraph.holder.parent)
            weights[build] += length
            built.append((build, paragraph.holder))
    if not built:
        return body
    commonest = weights.most_common(1)[0][0]
    holders = [holder for build, holder in built if build == commonest]
    alike = totals(body, Counter(holder.mem_id for holder in holders))
    prose = prose_totals(body, found)
    for node in lineage(holders[0]):
        whole = alike[node.mem_id] == len(holders)
        most = node.tag in {"article", "main"} or prose[node.mem_id] >= _MOST * prose[body.mem_id]
        if whole and most and node.tag != "p":
            return node
    return body


def body_paragraphs(root: LexborNode, clutter: Mapping[int, str]) -> list[Paragraph]:
    found = without_pointers(paragraphs(root, clutter))
    return [each for each in found if not is_furniture(each) and not _is_link(each)]


def lead_paragraphs(root: LexborNode, found: list[Paragraph], title: str | None) -> list[Paragraph]:
    """The little prose between the headline and the body, where the main fact often stands."""
    inside = {node.mem_id for node in root.traverse()}
    above = list(takewhile(lambda each: not (each.holder and each.holder.mem_id in inside), found))
    is_headline = [each.text == title or (each.holder and each.holder.tag == "h1") for each in above]
    start = max((number + 1 for number, headline in enumerate(is_headline) if headline), default=len(above))
    lead = [
        each for each in without_pointers(above[start:]) if prose_length(each) and not read_heading(each.text)
    ]
    return lead if len(lead) <= _LONGEST_LEAD else []


def with_full_stamps(found: list[Paragraph], clocks: list[Clock]) -> list[Paragraph]:
    """Headings such as "1h ago" give way to the times that their markup states."""
    stated = {
        node.mem_id: clock.stamp.written
        for clock in clocks
        if clock.stamp.year and clock.stamp.clock is not None and not clock.edit
        for node in islice(lineage(clock.node), 3)
    }
    full = {
        number: Paragraph(stated[each.holder.mem_id])
        for number, each in enumerate(found)
        if each.holder and each.holder.mem_id in stated
        if (shown := read_stamp(each.text)) and not shown.year
    }
    return [full.get(number, each) for number, each in enumerate(found)] if len(full) > 1 else found


def own_clocks(root: LexborNode, clocks: list[Clock]) -> list[Clock]:
    """Those of the article. A plain date above its headline may be the day on which the page was served."""
    around = next((node for node in lineage(root) if node.css_first("h1")), root)
    order = {node.mem_id: number for number, node in enumerate(around.traverse())}
    headline = around.css_first("h1")
    start = order[headline.mem_id] if headline else 0
    first = start if around.tag == "body" else 0
    marked = [clock for clock in clocks if clock.node.attrs.get("itemprop") in _PAGE_TIMES]
    return [clock for clock in clocks if order.get(clock.node.mem_id, -1) >= first] + marked


def _is_link(paragraph: Paragraph) -> bool:
    """A link on its own, or after a label such as "Read also". A stamp may link to its own post."""
    unlinked = len(paragraph.text) - paragraph.linked
    if unlinked > min(_LONGEST_LINK_LABEL, paragraph.linked / 2) or paragraph.text.endswith("."):
        return False
    heading = read_heading(paragraph.text)
    return heading is None or heading.stamp.clock is None
