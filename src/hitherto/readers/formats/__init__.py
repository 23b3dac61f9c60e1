"""A module per format, chosen by content. Each turns a file into drafts."""

import re

from hitherto.model.errors import HithertoError
from hitherto.readers.decoding import decode
from hitherto.readers.draft import Draft
from hitherto.readers.formats import markdown, plain_text

_UNREAD_SIGNATURES = {
    b"%PDF-": "PDF",
    b"PK\x03\x04": "Word or ZIP",
    b"\x1f\x8b": "gzip",
    b"{\\rtf": "RTF",
    b"WARC/1.": "WARC",
}
_UNREAD_OPENINGS = {
    "HTML": r"<(?:!doctype\s+html|html|head|body|meta|div|p|article|section|h[1-6]|span|img|a|figure)[\s/>]",
    "XML": r"<(?:\?xml|!doctype|[\w:.-]+(?:\s+[\w:.-]+=|>))",
    "JSON": r'(?:\[\s*)?\{\s*["}]|\[\s*(?:\]\s*$|"[^"\n]*"\s*[,\]])',
}
_COMMENTS = re.compile(r"\s*(?:<!--.*?-->\s*)*", re.DOTALL)
_HTML_BLOCK_END = re.compile(r"</(?:p|div|li|h[1-6])>", re.IGNORECASE)
_SAMPLE = 20_000
_TEXT_FORMATS = (markdown, plain_text)


def read_file(data: bytes, place: str) -> list[Draft]:
    for signature, name in _UNREAD_SIGNATURES.items():
        if data.startswith(signature):
            raise _unread(name, place)
    text = decode(data, place)
    opening = _COMMENTS.sub("", text[:_SAMPLE], count=1)
    for name, start in _UNREAD_OPENINGS.items():
        if re.match(start, opening, re.IGNORECASE):
            raise _unread(name, place)
    if len(_HTML_BLOCK_END.findall(opening)) > 1 and not markdown.recognises(text):
        raise _unread("HTML", place)
    drafts: list[Draft] = next(form for form in _TEXT_FORMATS if form.recognises(text)).read(text, place)
    return drafts


def _unread(name: str, place: str) -> HithertoError:
    return HithertoError(
        place, f"{name} files are not read yet", "Save the report as plain text or Markdown."
    )
