"""The sites that an address names."""

import re
from urllib.parse import unquote

_HOST = re.compile(r"https?://(?:[^/?#@]*@)?([^/?#:]+)", re.IGNORECASE)
_FORWARDED = re.compile(r"[?&;](?:url|u|q)=(https?(?::|%3A).+)", re.IGNORECASE)
_DOMAIN = re.compile(r"[\w-]{2,}(?:\.[\w-]+)*\.[a-z]{2,}", re.IGNORECASE)
_EDITION = re.compile(
    r"^(?:(?:www\d?|m|mobile|amp|feeds?|rss|edition|uk|us)\.)+(?=(?!com?\.)[^.]+\.)", re.IGNORECASE
)


def hosts_of(address: str) -> tuple[str, ...]:
    """Its own, then that of any page which it forwards to."""
    forwarded = _FORWARDED.search(address)
    found = map(_HOST.match, (address, unquote(forwarded[1]) if forwarded else ""))
    return tuple(each[1].lower() for each in found if each)


def without_edition(host: str) -> str:
    return _EDITION.sub("", host)


def is_site(name: str) -> bool:
    return _DOMAIN.fullmatch(name) is not None
