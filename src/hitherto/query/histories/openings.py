"""The words that an update is listed by."""

from hitherto.model.documents import Document, Span, Update, UpdateKind

LONGEST_OPENING = 400


def opening_of(document: Document, update: Update, sentence: Span | None) -> tuple[Span, bool]:
    """A headline or a whole first sentence, so that its hedge and source stay with it; and if it was cut."""
    words = document.words(update)
    start = update.end - len(words.lstrip())
    headed = update.kind in (UpdateKind.ARTICLE, UpdateKind.FRAME)
    # A correction often opens by repeating the mistake, so it gets its whole paragraph.
    corrects = update.correction or words.lstrip().lower().startswith("correction")
    if headed and document.title and (place := words.find(document.title)) >= 0:
        start, end = update.body + place, update.body + place + len(document.title)
    elif sentence and not corrects:
        start, end = sentence
    else:
        end = start + len(words.strip().partition("\n\n")[0])
    if end - start <= LONGEST_OPENING:
        return (start, end), False
    limit = start + LONGEST_OPENING
    space = document.text.rfind(" ", start, limit)
    return (start, space if space > start else limit), True
