"""An email: its body is a report, and so is each attached document or message."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from hitherto.model.errors import HithertoError
from hitherto.readers import limits
from hitherto.readers.formats.html.gaps import refuse_own_page
from hitherto.readers.formats.html.page import read_page
from hitherto.readers.formats.html.stamps import machine_stamp
from hitherto.readers.formats.html.tree import parse
from hitherto.readers.formats.mail.lines import html_lines, plain_lines, written
from hitherto.readers.formats.mail.mime import is_cut_short, member
from hitherto.readers.formats.mail.quoting import Letter, as_note, letters
from hitherto.readers.formats.mail.subjects import as_title, says_forward
from hitherto.readers.layout import lay_out, under_title
from hitherto.readers.layout.wrapping import unwrap
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

if TYPE_CHECKING:
    from email.message import EmailMessage

_NO_REPORT = re.compile(r"(?:image|audio|video)/|text/(?:calendar|css|(?:x-)?vcard)|.*-signature")
_FLOWED = re.compile(r"(?<!^--) \n(?=[^>\n])", re.MULTILINE)
_REMARK = re.compile(r"\([^()]*\)")


def read_message(message: "EmailMessage", raw: Raw) -> Iterator[ParsedReport | Raw | HithertoError]:
    html, plain = message.get_body(("html",)), message.get_body(("plain",))
    attached, left_out, forwards = [], [], False
    for number, part in enumerate(_leaves(message), 1):
        name = " ".join((part.get_filename() or f"part {number}").split())
        place = f"{raw.place}, {name}"
        if part is html or part is plain:
            continue
        if part.get_content_type() == "message/rfc822" and part.is_multipart():
            forwards = True
            inner = cast("EmailMessage", part.get_payload(0))
            for found in read_message(inner, replace(raw, place=place)):
                yield replace(found, place=found.place or place) if isinstance(found, ParsedReport) else found
        elif _NO_REPORT.match(part.get_content_type()):
            left_out.append(f'an attachment that is no text: "{name[:60]}"')
        else:
            attached.append(member(part, raw, place))
    markup, text = ("" if part is None else member(part, raw, raw.place).text for part in (html, plain))
    if plain is not None and str(plain.get_param("format")).lower() == "flowed":
        text = _FLOWED.sub("" if str(plain.get_param("delsp")).lower() == "yes" else " ", text)
    if reports := _body(message, markup, text, raw.place, has_message_attached=forwards):
        *notes, parsed = reports
        doubts = ("it is cut short, so its end may be missing",) if is_cut_short(message) else ()
        yield replace(parsed, left_out=(*parsed.left_out, *left_out), doubts=(*parsed.doubts, *doubts))
        yield from (replace(note, place=f"{raw.place}, note {n}") for n, note in enumerate(notes, 1))
    elif not (attached or forwards):
        cause = "this email has no text of its own that can be read"
        raise HithertoError(raw.place, cause, "Save the message that holds the report, unencrypted.")
    yield from attached


def _leaves(part: "EmailMessage") -> Iterator["EmailMessage"]:
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        for inner in part.iter_parts():
            yield from _leaves(cast("EmailMessage", inner))
    else:
        yield part


def _body(
    message: "EmailMessage", markup: str, text: str, place: str, *, has_message_attached: bool
) -> list[ParsedReport]:
    """A report for each note above a forward, then one for the message itself."""
    refuse_own_page(parse(markup, place), place)
    shown = html_lines(markup, place)
    if max(sum(len(line.text) for line in shown), len(text)) > limits.MOST_CHARACTERS:
        raise limits.too_long(place)
    sender, date, subject = (str(message.get(name, "")) for name in ("From", "Date", "Subject"))
    sent = Letter(shown or plain_lines(text), sender, date, subject)
    if has_message_attached and says_forward(subject):
        sent = as_note(sent)
    return [
        letter_report(letter, markup if shown and letter is sent else "", place)
        for letter in letters(sent, place)
        if any(line.words for line in letter.lines)
    ]


def letter_report(letter: Letter, page: str, place: str) -> ParsedReport:
    """`page` is the letter's markup, if all of that is its own."""
    title = as_title(letter.subject) or None
    if page:
        parsed = read_page(page, place, title)
    else:
        parsed = lay_out(under_title(title, unwrap(written(letter.lines))), title)
    doubts = list(letter.doubts)
    published = machine_stamp(_REMARK.sub("", letter.date))
    if letter.date and not published:
        doubts.append(f'its date "{letter.date[:60]}" could not be read')
    name, _, address = letter.sender.replace("[mailto:", "<").partition("<")
    sender = name.strip("\"' *,") or address.partition("<")[0]
    return replace(
        parsed,
        format="email",
        # An address alone names a person, and its host the outlet.
        outlet=parsed.outlet or sender.rpartition("@")[2].strip("<>] ") or None,
        published=parsed.published or published,
        left_out=(*parsed.left_out, *letter.left_out),
        doubts=(*parsed.doubts, *doubts),
    )
