"""Plain text: an article or a live blog, perhaps under a title or copied with its whole page.

A file's first line is its title if it is short and has no full stop. Markdown is stored without its markup;
its front matter may give the same fields as a mapping, with `date` for `published`.

A whole page copied as text, with select-all, gives its article or live blog, with the title, outlet and date
that it shows. It is known by the site's own controls ("Skip to content", "Privacy policy"); other text loses
no words. Menus, teasers and key-event links are left out, and a pinned post is read once. A link between two
paragraphs can pass for a subheading. A warning quotes what is left out just below the report. In any text
file, a byline gives the date, and "By Reuters" or "TARN (AP) —" the outlet.
"""

from dataclasses import replace

from hitherto.readers import limits
from hitherto.readers.layout import lay_out
from hitherto.readers.layout.bylines import credited_outlet
from hitherto.readers.layout.copied import read_copied_page
from hitherto.readers.layout.wrapping import unwrap
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "plain text"

_CREDIT_LINES = 5


def recognises(raw: Raw) -> bool:
    """Any text that no other format claims."""
    return True


def read(raw: Raw) -> list[ParsedReport]:
    if len(raw.text) > limits.MOST_CHARACTERS:
        raise limits.too_long(raw.place)
    if page := read_copied_page(raw.text):
        return [page]
    parsed = lay_out(unwrap(raw.text.strip()), find_title=True)
    top = [line.strip() for line in parsed.text.splitlines() if line.strip()][:_CREDIT_LINES]
    return [replace(parsed, outlet=credited_outlet(top))]
