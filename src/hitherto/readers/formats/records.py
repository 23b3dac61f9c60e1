"""A report as a row or an object, whose text may be HTML."""

import re
from collections.abc import Mapping
from dataclasses import replace
from html import unescape

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats.columns import NAMES, SUMMARY_NAMES, Record, plain_name, record_of
from hitherto.readers.formats.excerpts import CUT_SHORT, cut_at, pieced_together, whole_title
from hitherto.readers.formats.html.field import fragment_text
from hitherto.readers.formats.tokenised import closed_up
from hitherto.readers.formats.unread import unread_doubts, unread_sentences
from hitherto.readers.layout import lay_out, under_title
from hitherto.readers.layout.wrapping import unwrap
from hitherto.readers.parsed_report import ParsedReport

_MARKUP = re.compile(
    r"</(?:p|div|a|b|i|em|strong|span|li|h[1-6])>|<(?:p|br|img|li|ul|ol)\b[^<>]{0,500}>", re.I
)
_LINK = re.compile(r"<a [^<>]*>[^<>]*</a>", re.I)
_REFERENCE = re.compile(r"&#?\w{1,8};")
_ESCAPED_AGAIN = re.compile(r"&(?:amp;)?(#?\w{1,8};)")


def parsed_from_record(fields: Mapping[str, object], place: str, day_first: bool | None) -> ParsedReport:
    record = record_of(fields)
    written = record.known.get("title", "")
    title = title_of(fragment_text(written, place) if _MARKUP.search(written) else _unwrapped(written))
    parsed = report_of_excerpts(title, texts_of(record, place), place)
    parsed = described(parsed, record, place, day_first)
    taken = set(record.keys.values())
    unread = unread_doubts(fields, taken, parsed.text, has_body="text" in record.known)
    left_out = (f'the words under "{name[:80]}"' for name in unread_sentences(fields, taken, parsed.text))
    return replace(
        parsed,
        fields=tuple(record.others.items()),
        left_out=(*parsed.left_out, *left_out),
        doubts=(*parsed.doubts, *unread),
    )


def title_of(words: str) -> str:
    """A headline that a service may have escaped, split into tokens or cut short."""
    return whole_title(closed_up(unescaped_title(words)))


def unescaped_title(words: str) -> str:
    """Services escape a headline that its publisher had escaped already, so "&amp;#8211;" is a dash too."""
    return _ESCAPED_AGAIN.sub(lambda found: unescape(f"&{found[1]}"), words)


def report_of_excerpts(title: str, texts: list[str], place: str) -> ParsedReport:
    """A report of texts that may be cut short, or repeat one another."""
    is_cut = any(cut_at(text) is not None for text in texts)
    text = pieced_together(texts) if is_cut or len(texts) > 1 else texts[0]
    if is_cut and not title and not text:
        raise HithertoError(
            place, "its text is cut short within its first sentence", "Give the whole report."
        )
    parsed = report(title, text, place)
    return replace(parsed, doubts=(*parsed.doubts, CUT_SHORT)) if is_cut else parsed


def texts_of(record: Record, place: str) -> list[str]:
    """Its text and, where that is only an excerpt, its summaries too."""
    text = plain_words(record.known.get("text", ""), place)
    is_summary = plain_name(record.keys.get("text", "")) in SUMMARY_NAMES
    if cut_at(text) is None and not is_summary:
        return [text]
    others = [
        plain_words(value, place)
        for name, value in record.others.items()
        if plain_name(name) in SUMMARY_NAMES
    ]
    return [text, *others] if is_summary else [*others, text]


def described(parsed: ParsedReport, record: Record, place: str, day_first: bool | None) -> ParsedReport:
    return replace(
        parsed,
        url=record.known.get("url"),
        outlet=_outlet(record.known.get("outlet", ""), place) or None,
        author=record.known.get("author"),
        published=record.stamp("published", place, day_first),
        modified=record.stamp("modified", place, day_first) or parsed.modified,
        captured=record.stamp("captured", place, day_first),
        doubts=(*parsed.doubts, *record.doubts),
    )


def _outlet(written: str, place: str) -> str:
    """Some services give it as a link to its site."""
    return fragment_text(written, place) if _LINK.fullmatch(written) else written


def field_of(parsed: ParsedReport, name: str) -> str | None:
    """What its record had under that name, whatever the case or punctuation."""
    plain = plain_name(name)
    fields = {plain_name(each): value for each, value in parsed.fields} | dict(parsed.fields)
    stamp = parsed.published
    known = {
        "title": parsed.title,
        "url": parsed.url,
        "outlet": parsed.outlet,
        "author": parsed.author,
        "published": stamp and stamp.written,
    }
    taken = (value for field, value in known.items() if value and plain in NAMES[field])
    return fields.get(name) or fields.get(plain) or next(taken, None)


def report(title: str, text: str, place: str) -> ParsedReport:
    """A parsed report of a headline and a body in plain text. Either may be missing."""
    if len(title) + len(text) > limits.MOST_CHARACTERS:
        raise limits.too_long(place)
    title = " ".join(title.split())
    if not title and not text.strip():
        raise HithertoError(place, "it has no text and no title", "Give the report's words, or remove it.")
    return lay_out(under_title(title, text.strip()).rstrip(), title or None)


def plain_words(value: str, place: str) -> str:
    """A field that may or may not be HTML."""
    if _MARKUP.search(value):
        return fragment_text(value, place)
    return _REFERENCE.sub(lambda found: unescape(found[0]), _unwrapped(value))


def _unwrapped(value: str) -> str:
    return unwrap(re.sub(r"\r\n?", "\n", value))
