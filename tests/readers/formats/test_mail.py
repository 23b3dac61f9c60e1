"""Saved emails and MHTML, all fictional."""

import quopri
from email.message import EmailMessage

import pytest

from hitherto.model.errors import HithertoError
from hitherto.readers.formats import read_raw
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

TITLE = "Ferry aground — two hurt"
FIRST = "A ferry ran aground off Port Averil on Tuesday, and the café’s owner said that two were hurt."
OLDER = "Nobody was hurt when a ferry ran aground, the harbour master said."
SENT = "Tue, 04 Mar 2031 16:30:00 +0000"
PAGE = f"""<html><head><link rel=stylesheet href="cid:css-1@mhtml.blink"></head>
<h1>{TITLE}</h1><p>{FIRST}</p><p class="gate">{OLDER}</p>"""
MHTML = f"""From: <Saved by Blink>
Snapshot-Content-Location: https://courier.example/ferry
Date: {SENT}
MIME-Version: 1.0
Content-Type: multipart/related;
\ttype="text/html";
\tboundary="----Boundary--a----"

------Boundary--a----
Content-Type: text/html
Content-Transfer-Encoding: quoted-printable
Content-Location: https://courier.example/ferry

{quopri.encodestring(PAGE.encode()).decode()}
------Boundary--a----
Content-Type: text/css
Content-Location: cid:css-1@mhtml.blink

.gate {{ display: none; }}
------Boundary--a----
Content-Type: text/html

<p>{OLDER}</p>
------Boundary--a------
"""


def read(data: bytes | EmailMessage) -> list[ParsedReport]:
    found = list(read_raw(Raw.of(bytes(data), "saved")))
    assert all(isinstance(each, ParsedReport) for each in found)
    return found


def mail(text: str, subject: str = TITLE, sender: str = "Averil Courier", **how: str) -> EmailMessage:
    message = EmailMessage()
    message["From"], message["Subject"], message["Date"] = f"{sender} <a@courier.example>", subject, SENT
    message.set_content(text, **how)
    return message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_mhtml_gives_its_page_address_and_time_of_saving(encoding: str, line_end: str) -> None:
    (parsed,) = read(MHTML.replace("\n", line_end).encode(encoding))
    assert (parsed.text, parsed.url) == (f"{TITLE}\n\n{FIRST}", "https://courier.example/ferry")
    assert (parsed.published, parsed.captured.written) == (None, SENT)


def test_mhtml_that_ends_inside_its_page_is_refused() -> None:
    with pytest.raises(HithertoError, match="cut short"):
        read(MHTML[: MHTML.index("Tuesday")].encode())


@pytest.mark.parametrize(
    "message",
    [
        mail(FIRST, cte="base64"),
        mail(FIRST, cte="quoted-printable", charset="windows-1252"),
        mail(FIRST, cte="8bit", charset="utf-8"),
        mail(f"<div style='display:none'>{OLDER}</div><p>{FIRST}</p>", subtype="html"),
    ],
    ids=["base64", "windows", "8bit", "html"],
)
def test_an_email_is_a_report_under_its_subject_sender_and_date(message: EmailMessage) -> None:
    (parsed,) = read(message)
    assert (parsed.text, parsed.outlet) == (f"{TITLE}\n\n{FIRST}", "Averil Courier")
    assert (parsed.published.written, parsed.doubts) == (SENT, ())


def test_of_two_forms_of_a_body_the_html_is_read() -> None:
    message = mail("Open this in a browser.")
    message.add_alternative(f"<p>{FIRST}</p>", subtype="html")
    assert [each.text for each in read(message)] == [f"{TITLE}\n\n{FIRST}"]


@pytest.mark.parametrize(
    "quoted",
    [
        f"On Mon, 3 Mar 2031, Ida Roe wrote:\n> {OLDER}",
        f"-----Original Message-----\nFrom: Ida Roe\nSent: 3 March 2031\nSubject: Ferry\n\n{OLDER}",
    ],
)
def test_a_reply_is_read_without_what_it_quotes(quoted: str) -> None:
    (parsed,) = read(mail(f"{FIRST}\n\n{quoted}", f"Re: {TITLE}"))
    assert parsed.text == f"{TITLE}\n\n{FIRST}"
    assert "quotes" in parsed.doubts[0]


@pytest.mark.parametrize(
    "date", ["Date: Mon, Mar 3, 2031 at 9:15\u202fAM", "Sent: Monday, March 3, 2031 9:15 AM"]
)
@pytest.mark.parametrize(("mark", "subtype"), [("", "plain"), ("> ", "plain"), ("<br>", "html")])
def test_a_forward_has_the_first_sender_and_date(date: str, mark: str, subtype: str) -> None:
    inside = ["From: Lowdon Herald", date, f"Subject: {TITLE}", "To: Desk", "", FIRST]
    text = "See below.\n\n" + "\n".join(mark + line for line in inside)
    (parsed,) = read(mail(text, "Fwd: ferry", subtype=subtype))
    assert (parsed.text, parsed.outlet) == (f"{TITLE}\n\n{FIRST}", "Lowdon Herald")
    assert parsed.published.month_day == (3, 3)


def test_attached_reports_are_read_and_pictures_named() -> None:
    message = mail(FIRST)
    message.add_attachment(mail(OLDER, sender="Lowdon Herald"))
    message.add_attachment(OLDER, filename="release.txt")
    message.add_attachment(b"\x89PNG", "image", "png", filename="ferry.png")
    found = {each.place: each for each in read(message)}
    assert (found["saved, part 2"].outlet, found["saved, release.txt"].text) == ("Lowdon Herald", OLDER)
    assert "ferry.png" in found[None].left_out[0]


def test_a_mailbox_is_split_into_its_messages() -> None:
    box = b"\n".join(b"From a@b.example Tue Mar  4 2031\n" + bytes(mail(text)) for text in (FIRST, OLDER))
    assert [each.text.split("\n\n")[1:] for each in read(box)] == [[FIRST], [OLDER]]


def test_a_report_that_opens_with_labels_is_no_email() -> None:
    (parsed,) = read(f"From: our reporter\nDate: 4 March 2031\nSubject: Ferry\n\n{FIRST}".encode())
    assert parsed.format == "plain text"


@pytest.mark.parametrize(
    "part",
    ["--a\n\nx\n" * 5001, "--a\nContent-Type: multipart/mixed; boundary=a\n\n" * 51],
    ids=["parts", "groups"],
)
def test_too_many_parts_are_refused(part: str) -> None:
    with pytest.raises(HithertoError, match="over the limit"):
        read(f"Content-Type: multipart/mixed; boundary=a\n\n{part}".encode())
