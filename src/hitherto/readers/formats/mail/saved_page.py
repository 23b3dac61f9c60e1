"""MHTML: a page, with its address and the time at which it was saved."""

from dataclasses import replace
from typing import TYPE_CHECKING

from hitherto.model.errors import HithertoError
from hitherto.readers.formats.html.hidden import is_for_screens
from hitherto.readers.formats.html.stamps import machine_stamp
from hitherto.readers.formats.html.tree import parse
from hitherto.readers.formats.mail.mime import is_cut_short, member
from hitherto.readers.raw import Raw

if TYPE_CHECKING:
    from email.message import EmailMessage

_PAGES = {"text/html", "application/xhtml+xml"}


def is_saved_page(message: "EmailMessage") -> bool:
    """Browsers give it a sender too, but one with no address: "<Saved by Blink>"."""
    if "To" in message or "@" in message.get("From", ""):
        return False
    is_page = message.get_content_type() in {"multipart/related", *_PAGES}
    return is_page or "Snapshot-Content-Location" in message


def saved_page(message: "EmailMessage", raw: Raw) -> Raw:
    parts = [part for part in message.walk() if not part.is_multipart()]
    pages = [part for part in parts if part.get_content_type() in _PAGES]
    # The others are its frames.
    root = next((p for p in pages if p.get("Content-ID", "") == message.get_param("start")), None)
    root = pages[0] if root is None and pages else root
    if root is None or (root is parts[-1] and is_cut_short(message)):
        raise HithertoError(raw.place, "its page is missing or cut short", "Save the page again.")
    page = member(root, raw, raw.place)
    markup = page.text + _linked_styles(page, parts)
    address = _location(root) or "".join(message.get("Snapshot-Content-Location", "").split())
    return replace(
        page,
        open=Raw.of(markup.encode(), raw.place).open,
        charset="utf-8",
        url=address if address.startswith(("http://", "https://")) else raw.url,
        captured=machine_stamp(message.get("Date")) or raw.captured,
    )


def _linked_styles(page: Raw, parts: "list[EmailMessage]") -> str:
    """They say what is hidden, and a browser moves even the page's own into parts."""
    sheets = {_name(_location(part)): part for part in parts if part.get_content_type() == "text/css"}
    if not sheets:
        return ""
    links = filter(is_for_screens, parse(page.text, page.place).css("link[rel=stylesheet i][href]"))
    names = dict.fromkeys(_name(link.attrs["href"] or "") for link in links)
    used = (member(sheets[name], page, page.place).data for name in names if name in sheets)
    return "".join(f"<style>{sheet.decode('ascii', 'ignore').replace('<', ' ')}</style>" for sheet in used)


def _location(part: "EmailMessage") -> str:
    return "".join(part.get("Content-Location", "").split())


def _name(address: str) -> str:
    """A link may be relative, where the part's own address is whole."""
    return address.rpartition("/")[2]
