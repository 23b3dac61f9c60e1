"""Have a second reader read a story. This never happens within the fold, or while a file is locked."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from platformdirs import user_cache_path

from hitherto.model.documents import Span
from hitherto.model.errors import HithertoError
from hitherto.model.ids import content_id
from hitherto.model.ledger import Ledger, Said
from hitherto.model.progress import Progress
from hitherto.model.second_reader import Cost, SecondReader
from hitherto.model.sittings import Sitting
from hitherto.model.terms import Bound
from hitherto.pipeline.build import Builder
from hitherto.pipeline.extraction import Extraction
from hitherto.pipeline.stored import Built, read_story, with_sittings
from hitherto.query.as_of.snapshot import snapshot
from hitherto.query.publishing.gate import Gate
from hitherto.second import endpoint, exam
from hitherto.second.consulting import Consultant
from hitherto.second.requests import BadReply, Request
from hitherto.second.sheets import Sheets
from hitherto.second.sitting import sitting_from
from hitherto.second.texts import Texts
from hitherto.views.wording.second_reader import sending


def texts_of(built: Built, ledger: Ledger | None = None) -> Texts:
    """Withheld names are masked, whatever the user has asked to see. `ledger` may be that of a moment."""
    gate = Gate(built.ledger, built.documents)
    shown = {each.id: gate.shown(each).text for each in built.documents}

    def masked(sentence: Said) -> str:
        own = sentence.statement
        return shown[own.document][slice(*gate.shown_span(own.document, (own.start, own.end)))]

    return Texts(ledger or built.ledger, masked, gate.shown, _numbers)


def cost_of(built: Built, context: int) -> Cost:
    """What `sit` would send."""
    return Sheets(texts_of(built), context).cost(built.sittings)


def sit(
    built: Built,
    reader: SecondReader,
    progress: Progress | None,
    keep: Callable[[Sitting], None] | None = None,
    steps: int | None = None,
) -> list[Sitting]:
    """The story's sittings once the reader has read all that was unread. Each new one is handed to `keep`.

    With `steps`, it is sent nothing beyond so many updates.
    """
    texts, held = texts_of(built), list(built.sittings)
    sheets = Sheets(texts, reader.context, steps=steps)
    cost = sheets.cost(held)
    if cost.requests:
        require_a_pass(reader, progress)
    return _sit(
        texts,
        sheets,
        held,
        reader,
        partial(progress, sending(reader, cost)) if progress else None,
        cost.requests,
        keep,
    )


def _sit(
    texts: Texts,
    sheets: Sheets,
    held: list[Sitting],
    reader: SecondReader,
    progress: Callable[[int, int], None] | None = None,
    requests: int = 0,
    keep: Callable[[Sitting], None] | None = None,
) -> list[Sitting]:
    done = 0
    while sheet := sheets.after(held):
        if progress and sheet.new:
            progress(done, requests)
        reply = endpoint.ask(reader, sheet.request) if sheet.new else None
        held.append(
            sitting_from(
                reply, sheet, texts, held, reader.model if sheet.new or not held else held[-1].author
            )
        )
        done += bool(sheet.new)
        if keep:
            keep(held[-1])
    if progress and done:
        progress(done, requests)
    return held


def consultant(built: Built, ledger: Ledger, reader: SecondReader, progress: Progress | None) -> Consultant:
    """Its seat for checking drafts and answering questions on the ledger of one moment."""

    def send(request: Request[Any]) -> str:
        require_a_pass(reader, progress)
        if progress:
            progress(f"Asking {reader}", 0, 1)
        return endpoint.ask(reader, request)

    return Consultant(texts_of(built, ledger), send, reader.model, reader.context)


def require_a_pass(reader: SecondReader, progress: Progress | None) -> None:
    """A model sits the exam on its first use."""
    try:
        faults = msgspec.json.decode(_result_path(reader).read_bytes(), type=list[str])
    except (OSError, ValueError, msgspec.DecodeError):
        faults = examine(reader, progress)
    if faults:
        remedy = "Name a stronger model, or none. `hitherto reader test` sets the exam again."
        raise HithertoError(
            str(reader), f"it has failed the exam for a second reader: {'; '.join(faults)}", remedy
        )


def examine(reader: SecondReader, progress: Progress | None = None) -> list[str]:
    """What the model gets wrong in the exam, so nothing if it passes. The result is remembered."""
    faults, stories = list[str](), exam.stories()
    for done, story in enumerate(stories):
        if progress:
            progress(f"Setting {reader} the exam, on fictional stories", done, len(stories))
        with Extraction(workers=1) as extraction:
            builder = Builder(extraction, None, quick=True)
            built = read_story(story["reports"], None, None, None, builder)
            texts = texts_of(built)
            try:
                held = _sit(texts, Sheets(texts, reader.context), [], reader)
            except BadReply as error:
                faults.append(error.cause)
                break
            built = with_sittings(built, held, builder)
        faults += exam.faults_in(
            snapshot(built.ledger, built.documents), story, sum(len(e.dropped) for e in held)
        )
        if faults:
            break
    with suppress(OSError):  # It is then set again at the next use.
        _result_path(reader).parent.mkdir(parents=True, exist_ok=True)
        _result_path(reader).write_bytes(msgspec.json.encode(faults))
    return faults


def _result_path(reader: SecondReader) -> Path:
    name = content_id("exam", reader.host, reader.model, exam.exam_text())
    return user_cache_path("hitherto") / "readers" / f"{name}.json"


def _numbers(text: str) -> list[tuple[Span, float, Bound]]:
    from hitherto.extract.numbers.numerals import numbers_in  # It brings in the parser's library.

    return numbers_in(text)
