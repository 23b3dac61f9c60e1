"""What a site's robots.txt lets a program fetch by itself (RFC 9309)."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

import httpx
from protego import Protego

from hitherto.fetch.client import PRODUCT, Fetcher
from hitherto.fetch.refusals import PassingError, ServerError
from hitherto.model.errors import HithertoError

KEPT_SECONDS = 86_400
MOST_BYTES = 512_000


@dataclass
class _Site:
    rules: Protego | None = None
    expires: float = 0
    asking: threading.Lock = field(default_factory=threading.Lock)


class Robots:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._sites: dict[tuple[str, bytes], _Site] = {}

    def require_leave(self, url: str, target: httpx.URL) -> None:
        """`target` is `url`, or where that has led."""
        site = self._sites.setdefault((target.scheme, target.netloc), _Site())
        with site.asking:
            if site.rules is None or site.expires <= self._now():
                try:
                    site.rules, site.expires = _rules(target), self._now() + KEPT_SECONDS
                except (PassingError, ServerError) as error:
                    if site.rules is None:  # Else the last copy holds until the site answers.
                        raise _unreachable(url, error) from None
        if not site.rules.can_fetch(str(target.copy_with(fragment=None)), PRODUCT):
            remedy = "Watch the site's feed instead, or save the page into a watched folder."
            raise HithertoError(url, f"the robots.txt of {target.host} forbids polling it", remedy)


def _rules(target: httpx.URL) -> Protego:
    try:
        data = Fetcher(tries=1).get(str(target.join("/robots.txt"))).data
    except (PassingError, ServerError):
        raise
    except HithertoError:  # A file that is missing or refused forbids nothing.
        data = b""
    if len(data) > MOST_BYTES:
        data = data[:MOST_BYTES].rpartition(b"\n")[0]
    return Protego.parse(data.decode("utf-8-sig", errors="replace"))


def _unreachable(url: str, error: HithertoError) -> PassingError:
    failure = PassingError(url, f"its robots.txt must be read first, and {error.cause}", error.remedy)
    failure.retry_after = error.retry_after if isinstance(error, PassingError) else None
    return failure
