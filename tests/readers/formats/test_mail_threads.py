"""Replies and forwards, laid out as each mail program does. All are fictional."""

from email.message import EmailMessage

import pytest

from hitherto.model.errors import HithertoError
from hitherto.readers.formats import read_raw
from hitherto.readers.raw import Raw

NEW = "Five people have now died in the fire, police said."
OLD = "Two people died in the fire, police said."
POLICE = "Averil Police <press@police.example>"
ESCAPED = 'Averil Police &lt;<a href="mailto:press@police.example">press@police.example</a>&gt;'
OUTLOOK = f"From: {POLICE}\nSent: Tuesday, March 4, 2031 4:30 PM\nTo: Ida\nSubject: Fire\n\n{OLD}"
OUTLOOK_HTML = (
    f"<hr><div id=divRplyFwdMsg><b>From:</b> {ESCAPED}<br><b>Sent:</b> 04 March 2031 16:30<br>"
    f"<b>To:</b> Ida<br><b>Subject:</b> Fire</div><div>{OLD}</div>"
)
EITHER = {
    "outlook": f"{'_' * 32}\n{OUTLOOK}",
    "outlook, original": f"-----Original Message-----\n{OUTLOOK}",
    "outlook, wrapped": OUTLOOK.replace("Ida", "Ida <i@desk.example>; Tom\nVale <t@desk.example>;\nAna"),
    "outlook, bold": OUTLOOK.replace("From:", "*From:*").replace("Sent:", "*Sent:*"),
    "outlook, mac": f'\ufeffOn 04 Mar 2031 16:30, "Averil Police" <press@police.example> wrote:\n\n    {OLD}',
    "outlook, html": OUTLOOK_HTML,
}
REPLIES = {
    **EITHER,
    "gmail": f"On Tue, Mar 4, 2031 at 4:30\u202fPM Averil Police <\npress@police.example> wrote:\n\n> {OLD}",
    "apple": f"> On Mar 4, 2031, at 4:30 PM, {POLICE} wrote:\n> \n> \ufeff{OLD}",
    "yahoo": f"    On Tuesday, March 4, 2031, 04:30:00 PM GMT, {POLICE} wrote:  \n \n {OLD}",
    "thunderbird": f"On 3/14/31 16:30, Averil Police wrote:\n> {OLD}",
    "german": f"Am 04.03.2031 um 16:30 schrieb {POLICE}:\n> {OLD}",
    "gmail, html": f"<div class=gmail_quote><div>On Tue, 4 Mar 2031 at 16:30, {ESCAPED} wrote:<br></div>"
    f"<blockquote class=gmail_quote>{f'<p>{OLD}</p>' * 20}</blockquote></div>",
    "apple, html": f"<blockquote type=cite><div>On 4 Mar 2031, at 16:30, {ESCAPED} wrote:</div><br>"
    f"<div>{OLD}</div></blockquote>",
    "yahoo, html": f"<div class=ydp1yahoo_quoted><div>On Tuesday 4 March 2031 at 16:30:00 GMT, {ESCAPED}"
    f" wrote:</div><div>{OLD}</div></div>",
}
FORWARDS = {
    **EITHER,
    "gmail": f"---------- Forwarded message ---------\nFrom: {POLICE}\nDate: Tue, Mar 4, 2031 at 4:30 PM\n"
    f"Subject: Fire\nTo: <i@desk.example>\n\n\n{OLD}",
    "apple": f"> Begin forwarded message:\n> \n> From: {POLICE}\n> Subject: Fire\n"
    f"> Date: 4 March 2031 at 16:30:00 GMT\n> To: Ida\n> \n> {OLD}",
    "yahoo": f'   ----- Forwarded Message ----- From: {POLICE}To: "i@desk.example" <i@desk.example>'
    f"Sent: Tuesday, March 4, 2031, 04:30:00 PM GMT+1Subject: Fire\n {OLD}",
    "thunderbird": "-------- Forwarded Message --------\nSubject: \tFire\n"
    f"Date: \tTue, 4 Mar 2031 16:30:00 +0000\nFrom: \t{POLICE}\nTo: \ti@desk.example\nCC: \tTom\n\n\n{OLD}",
    "apple, html": f"<div>Begin forwarded message:</div><blockquote type=cite><b>From:</b> {ESCAPED}<br>"
    f"<b>Date:</b> March 4, 2031 at 4:30:00 PM EST<br><b>Subject:</b> <b>Fire</b></blockquote>"
    f"<blockquote type=cite>{OLD}</blockquote>",
    "thunderbird, html": "<div>-------- Forwarded Message --------<table><tr><th>Subject:<td>Fire"
    f"<tr><th>Date:<td>Tue, 4 Mar 2031 16:30:00 +0000<tr><th>From:<td>{ESCAPED}</table><br>{OLD}</div>",
}


def read(subject: str, *parts: str) -> list:
    message = EmailMessage()
    message["From"], message["Subject"] = "Ida Roe <ida@desk.example>", subject
    message["Date"] = "Thu, 06 Mar 2031 10:00:00 +0000"
    if any("</" in part for part in parts):
        message.set_content("".join(f"<div>{part}</div>" for part in parts), subtype="html")
    else:
        message.set_content("\n\n".join(parts))
    return list(read_raw(Raw.of(bytes(message), "saved")))


def told(subject: str, *parts: str) -> list[tuple[str, int, str]]:
    return [(each.outlet, each.published.month_day[1], each.text) for each in read(subject, *parts)]


ORIGINAL = ("Averil Police", 4, f"Fire\n\n{OLD}")


@pytest.mark.parametrize("program", REPLIES)
def test_a_reply_gives_its_newest_words(program):
    assert told("Re: Fire", NEW, REPLIES[program]) == [("Ida Roe", 6, f"Fire\n\n{NEW}")]


@pytest.mark.parametrize(
    "program", ["gmail", "apple", "thunderbird", "outlook, mac", "gmail, html", "apple, html", "yahoo, html"]
)
def test_words_below_the_quotation_are_kept(program):
    assert told("Re: Fire", REPLIES[program], NEW) == [("Ida Roe", 6, f"Fire\n\n{NEW}")]


def test_answers_between_quoted_lines_are_kept_apart():
    (parsed,) = read("Re: Fire", f"Tom wrote:\n> {OLD}\n{NEW}\n> Any arrests?\nNobody has been arrested.")
    assert parsed.text == f"Fire\n\n{NEW}\n\nNobody has been arrested."


def test_answers_that_cannot_be_told_from_the_quoted_words_are_warned_of():
    (parsed,) = read("RE: Fire", "Our answers are below, in red.", f"{OUTLOOK} {NEW}")
    assert "unmarked" in parsed.doubts[-1]


@pytest.mark.parametrize(
    ("subject", "title"),
    [
        ("[EXTERNAL] RE: Fire", "Fire"),
        ("RE: [EXT] Re[2]: Fire", "Fire"),
        ("EXTERNAL: AW: FW: Fire", "Fire"),
        ("[CORRECTION] Re: Fire", "[CORRECTION] Fire"),
        ("UPDATE 2: Fire", "UPDATE 2: Fire"),
    ],
)
@pytest.mark.parametrize("program", ["outlook", "outlook, original", "gmail"])
def test_a_tag_or_a_retyped_subject_hides_no_reply(subject, title, program):
    assert told(subject, NEW, REPLIES[program]) == [("Ida Roe", 6, f"{title}\n\n{NEW}")]


@pytest.mark.parametrize("program", FORWARDS)
def test_a_forward_is_the_first_senders_and_a_note_with_news_is_the_forwarders(program):
    assert told("Fwd: Fire", FORWARDS[program]) == [ORIGINAL]
    assert told("[EXTERNAL] FW: Fire", NEW, FORWARDS[program]) == [ORIGINAL, ("Ida Roe", 6, NEW)]


@pytest.mark.parametrize(
    "note", ["FYI", "Hi Tom,\nplease see below.\n\nIda Roe\nNight editor, 555 0100", "Sent from my iPhone"]
)
def test_a_note_that_only_passes_a_message_on_is_named_as_left_out(note):
    (parsed,) = read("Fwd: Fire", note, FORWARDS["gmail"])
    assert (parsed.outlet, note[:3] in parsed.left_out[0]) == ("Averil Police", True)


@pytest.mark.parametrize("note", ["Now 5.", "Not true.", "FYI\n\nIda\n\nPS He has died."])
def test_a_short_note_may_be_news(note):
    assert told("Fwd: Fire", note, FORWARDS["gmail"]) == [ORIGINAL, ("Ida Roe", 6, note)]


def test_a_forward_under_a_new_subject_loses_neither_message():
    assert told("Toll rises", NEW, OUTLOOK) == [ORIGINAL, ("Ida Roe", 6, f"Toll rises\n\n{NEW}")]


def test_a_forwarded_reply_gives_the_reply():
    reply = f"From: Lowdon Herald\nSent: 5 March 2031 09:00\nSubject: RE: Fire\n\n{NEW}"
    assert told("FW: Fire", reply, OUTLOOK) == [("Lowdon Herald", 5, f"Fire\n\n{NEW}")]


def test_lines_that_yahoo_runs_together_are_parted():
    assert told("Re: Fire", NEW + REPLIES["yahoo"]) == [("Ida Roe", 6, f"Fire\n\n{NEW}")]
    assert told("Fw: Fire", NEW + FORWARDS["yahoo"]) == [ORIGINAL, ("Ida Roe", 6, NEW)]


@pytest.mark.parametrize(
    "words",
    [
        "On 4 March 2031, the mayor wrote:",
        "On Tuesday at 4:30 PM, the mayor wrote:",
        "From: Mill Lane\nTo: Quay Street\nDate: until further notice",
        "<blockquote>We are grieving.</blockquote>",
    ],
)
@pytest.mark.parametrize("subject", ["Fire", "Re: Fire"])
def test_a_writers_own_quotation_or_labels_open_no_earlier_message(subject, words):
    (parsed,) = read(subject, OLD, words, NEW)
    assert (OLD in parsed.text, parsed.text.endswith(NEW), parsed.doubts) == (True, True, ())


def test_endless_forwards_are_refused():
    with pytest.raises(HithertoError, match="saved"):
        read("Fwd: Fire", *[FORWARDS["gmail"]] * 101)
