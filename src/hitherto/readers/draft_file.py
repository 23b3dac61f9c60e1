"""The text of a draft's file: Word, RTF, HTML, Markdown or plain."""

import io
import re
import zipfile
from collections.abc import Iterable

from hitherto.model.errors import HithertoError
from hitherto.readers.decoding import decode
from hitherto.readers.draft_furniture import as_caption
from hitherto.readers.formats import rtf, word
from hitherto.readers.formats.word.styles import child, name_of, value_of
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

_SAVE_AS = "Save the draft as Word (.docx), RTF, HTML, Markdown or plain text."
_HEADING = re.compile(r"title|heading ?([1-6])")
_CAPTION = re.compile(r"caption|cutline|credit")
_BODY = re.compile(r"word/document\d*\.xml")


def text_of_file(data: bytes, name: str) -> str:
    """As it was typed; or of a word processor's file, its paragraphs with a blank line between them."""
    raw = Raw.of(data, name)
    try:
        if data.startswith(b"%PDF-"):
            raise HithertoError(name, "the draft is a PDF", _SAVE_AS)
        if word.recognises(raw):
            text = _with_styles(_joined(word.read(raw)), data)
        else:
            text = _joined(rtf.read(raw)) if rtf.recognises(raw) else decode(data, name).text
    except HithertoError as error:
        raise HithertoError(name, error.cause, _SAVE_AS) from error
    return text


def _joined(found: Iterable[ParsedReport | HithertoError]) -> str:
    texts = []
    for each in found:
        if isinstance(each, HithertoError):
            raise each
        texts.append(each.text)
    return "\n\n".join(texts)


def _with_styles(text: str, data: bytes) -> str:
    """With the marks of a heading or a caption on each paragraph that has such a style."""
    styles, lines = _styles(data), []
    for line in text.split("\n\n"):
        style = styles.get(_letters(line), "")
        if heading := _HEADING.fullmatch(style):
            line = f"{'#' * int(heading[1] or 1)} {line}"
        lines.append(as_caption(" ".join(line.split())) if _CAPTION.search(style) else line)
    return "\n\n".join(lines)


def _styles(data: bytes) -> dict[str, str]:
    """The name of each paragraph's style, by its letters. The reader of Word has found these parts sound."""
    from defusedxml.ElementTree import fromstring

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [fromstring(archive.read(name)) for name in _parts(archive.namelist())]
    elements = [each for part in parts for each in part.iter() if name_of(each) in {"style", "p"}]
    names = {value_of(e, "styleId"): value_of(child(e, "name")) for e in elements if name_of(e) == "style"}
    styles: dict[str, str] = {}
    for paragraph in (each for each in elements if name_of(each) == "p"):
        style = value_of(child(child(paragraph, "pPr"), "pStyle"))
        words = _letters("".join(each.text or "" for each in paragraph.iter() if name_of(each) == "t"))
        name = (names.get(style) or style).lower()
        # Words that stand in the body too are checked.
        styles[words] = name if styles.get(words, name) == name else ""
    return styles


def _parts(names: list[str]) -> list[str]:
    return [next(filter(_BODY.fullmatch, names)), *{"word/styles.xml"}.intersection(names)]


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text)
