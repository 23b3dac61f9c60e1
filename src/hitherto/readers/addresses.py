"""The one address of a report, however it was reached."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from hitherto.readers.cues import pattern, table
from hitherto.readers.stamps.grammar import read_stamp
from hitherto.readers.stamps.stamp import Stamp

_WAYBACK = pattern(
    r"https?://(?:(?:web|wayback|www)\.)?archive\.org/web/(\d{1,14})(?:[a-z]{2}_)?/(?:(https?):/+)?(.+)"
)
_FULL_TIME = re.compile(r"(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)")
_VISIT = pattern(f"(?:{'|'.join(table('identity')['visit'])})(?:=.*)?")
_OFTEN_A_VISIT = pattern(f"(?:{'|'.join(table('identity')['often_a_visit'])})(?:=.*)?")
_ADDRESS = pattern(r"(?:\w+://[^/?#\s]*|[\w-]+(?:\.[\w-]+)+|(?=/))([/?#].*|)")
_FRONT = pattern(rf"(?:/(?:{'|'.join(table('identity')['front'])}))*/?")
_SESSION_IN_PATH = pattern(r";jsessionid=[^/]*")
_ESCAPED_AMPERSAND = pattern(r"&(?:amp;|#0*38;|#x0*26;)+")
"""Feeds leave these in. `html.unescape` would also take "&copy=1" and "&section=2" for marks."""
_SCRIPT = pattern(r"(?:\A/?|\.(?:php\d?|pl|cgi|aspx?|jsp|cfm))\Z")
_STORY_NUMBER = re.compile(r"sid=[\d/]{1,20}")
_OWN_FRAGMENT = pattern(r"[!/].*|(?!comment)[^=]*\d[^=]*")
"""A route within an application, or one post of a live blog."""


def unarchived(address: str) -> tuple[str, Stamp | None]:
    """For a copy in the Wayback Machine, the page's own address and when it was captured."""
    if not (found := _WAYBACK.fullmatch(address)):
        return address, None
    when = _FULL_TIME.fullmatch(found[1])
    stamp = read_stamp("{}-{}-{}T{}:{}:{}Z".format(*when.groups())) if when else None
    return f"{found[2] or 'http'}://{found[3]}", stamp


def canonical(address: str) -> str:
    """Without what only tracks a visit. Unknown parameters stay, since one of them may name the report."""
    from courlan import normalize_url

    try:
        parts = urlsplit(_ESCAPED_AMPERSAND.sub("&", unarchived(address)[0]))
        if parts.scheme not in {"http", "https"}:
            return address
        kept = "&".join(each for each in parts.query.split("&") if not _names_a_visit(each, parts.path))
        fragment = parts.fragment if _OWN_FRAGMENT.fullmatch(parts.fragment) else ""
        path = _SESSION_IN_PATH.sub("", parts.path)
        # courlan would also drop `cid`, `ref` and others, by which some sites number their reports.
        page = urlsplit(
            normalize_url(parts._replace(path=path or "/" * bool(kept), query="", fragment=fragment))
        )
        pairs = sorted(parse_qsl(kept, errors="surrogateescape"), key=lambda pair: pair[0])
        keys = [each for each in kept.split("&") if each and "=" not in each]
        query = "&".join(filter(None, (*keys, urlencode(pairs, errors="surrogateescape"))))
        return page._replace(path=page.path or "/" * bool(query), query=query).geturl()
    except ValueError:
        return address  # It is no address, but still tells one report from another.


def bare(address: str) -> str:
    """Without its scheme, or the parameters that name a visit on most sites but a report on some."""
    page, _, query = address.partition("://")[2].partition("?")
    kept = "&".join(each for each in query.split("&") if not _OFTEN_A_VISIT.fullmatch(each))
    return f"{page.rstrip('/')}?{kept}" if page else address


def names_a_page(address: str) -> bool:
    """False for a home page or a section's, and for what only stands in an address's place, such as "TBC"."""
    found = _ADDRESS.fullmatch(address)
    return found is not None and not _FRONT.fullmatch(found[1])


def _names_a_visit(parameter: str, path: str) -> bool:
    # Some publishing systems number their stories as "article.php?sid=12".
    return bool(_VISIT.fullmatch(parameter)) and not (
        _STORY_NUMBER.fullmatch(parameter) and _SCRIPT.search(path)
    )
