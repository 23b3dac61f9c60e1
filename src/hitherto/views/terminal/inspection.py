"""How a report was read, as terminal text."""

from rich.text import Text

from hitherto.model.arguments import flag, renamed
from hitherto.model.documents import Update, UpdateKind
from hitherto.model.inspection import Inspection
from hitherto.model.moment import Moment
from hitherto.views.terminal.layout import QUIET, STRONG, WIDTH, pad, wrap
from hitherto.views.wording.phrases import counted, fold

_LABEL = 9
_UNTIMED = {
    UpdateKind.FRAME: "title and standfirst: no time, since they may have been rewritten",
    UpdateKind.ARTICLE: "no time is stated",
    UpdateKind.UPDATE: "no time could be worked out",
    UpdateKind.ORIGINAL: "first post, with no time",
}


def inspection(found: Inspection, width: int = WIDTH, *, with_text: bool = False) -> list[Text]:
    document = found.document
    stamped = sum(update.kind is UpdateKind.UPDATE for update in document.updates)
    kind = f"a live blog of {counted(stamped, 'update')}" if stamped else "an article"
    facts = [
        ("Format", ", ".join(filter(None, (found.format, found.encoding)))),
        ("Read as", f"{kind}, {counted(len(document.text.split()), 'word')}"),
        ("Title", document.title or "none found"),
        ("Outlet", document.outlet),
        ("Address", document.url),
        ("Published", _when(document.published) or "not stated"),
        ("Modified", _when(document.modified)),
        ("Captured", _when(document.captured)),
        ("Captions", f"{len(document.captions)}, kept out of the brief" if document.captions else None),
        *(("Left out", each) for each in found.left_out or ("nothing",)),
        *(("Warning", renamed(each, flag)) for each in found.doubts),
    ]
    rows = wrap(fold(found.place), width, style=STRONG)
    rows += [row for label, fact in facts if fact for row in wrap(fold(fact), width, pad(label, _LABEL))]
    for update, stamp in zip(document.updates, found.stamps, strict=True):
        rows += [Text(), *wrap(_stamp_line(update, stamp), width, "  ")]
        rows += _words(document.words(update), width, with_text=with_text)
    return rows


def _when(moment: Moment | None) -> str | None:
    return f"{moment.label} ({moment.basis or 'stated'})" if moment else None


def _stamp_line(update: Update, stamp: str) -> Text:
    written = f'written "{fold(stamp)}"; ' if stamp else ""
    if update.time is None:
        return Text(written + _UNTIMED[update.kind])
    label = "first post" if update.kind is UpdateKind.ORIGINAL else fold(update.time.label)
    return Text.assemble((label, STRONG), f"  {written}{fold(update.time.basis or 'stated')}")


def _words(words: str, width: int, *, with_text: bool) -> list[Text]:
    if with_text:
        return [row for line in words.splitlines() if line.strip() for row in wrap(fold(line), width, "    ")]
    opening = Text("    " + (fold(words[: 4 * width]) or "(no text)"), QUIET)
    opening.truncate(width, overflow="ellipsis")
    return [opening]
