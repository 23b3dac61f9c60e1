"""One GET, with a deadline, a size cap, and few redirects and retries."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version

import httpx

from hitherto.fetch import codings
from hitherto.fetch.deadline import Extensions, within
from hitherto.fetch.guard import GuardedTransport, Resolver
from hitherto.fetch.refusals import SAVE_IT, PassingError, refusal
from hitherto.model.capture import Capture
from hitherto.model.errors import HithertoError

PRODUCT = "hitherto"
_CONDITIONS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}


def user_agent() -> str:
    return f"{PRODUCT}/{version('hitherto')}"


@dataclass(frozen=True, slots=True)
class Answer:
    capture: Capture
    conditions: dict[str, str]
    """The headers that ask for it again only if it has changed."""


class _UnchangedError(Exception):
    """The answer to a conditional request, which has no page."""


@dataclass(frozen=True, slots=True)
class Fetcher:
    timeout: float = 30
    """Seconds for one whole try, redirects included."""
    most_bytes: int = 50_000_000
    most_redirects: int = 5
    tries: int = 3
    longest_wait: float = 10
    sleep: Callable[[float], None] = time.sleep
    guard: Resolver | None = None
    """Gives the addresses at which a host may be reached, or raises. Asked at every hop; no proxy is used."""
    require_leave: Callable[[str, httpx.URL], None] | None = None
    """Given the address and each hop from it, raises if that hop may not be fetched."""

    def get(self, url: str) -> Capture:
        for tried in range(1, self.tries):
            try:
                return self._try(url, {}).capture
            except PassingError as error:
                wait = 2.0 ** (tried - 1) if error.retry_after is None else error.retry_after
                if wait > self.longest_wait:
                    raise
                self.sleep(wait)
        return self._try(url, {}).capture

    def poll(self, url: str, conditions: Mapping[str, str]) -> Answer | None:
        """One try, since whoever polls will be back. None if the page has not changed."""
        try:
            return self._try(url, conditions)
        except _UnchangedError:
            return None

    def _try(self, url: str, conditions: Mapping[str, str]) -> Answer:
        try:
            return within(self.timeout, partial(self._exchange, url, conditions))
        except httpx.TimeoutException:
            cause = f"the server did not send it within {self.timeout:g} seconds"
            raise PassingError(url, cause, "Try again later.") from None
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError):
            raise HithertoError(
                url, "it is not, or does not lead to, an http(s) address", "Check it."
            ) from None
        except httpx.HTTPError as error:
            raise PassingError(
                url, f"it could not be fetched ({error})", "Check the address and your connection."
            ) from None

    def _exchange(self, url: str, conditions: Mapping[str, str], extensions: Extensions) -> Answer:
        headers = {"User-Agent": user_agent(), "Accept-Encoding": codings.ACCEPTED, **conditions}
        transport = GuardedTransport(self.guard) if self.guard else None
        with httpx.Client(headers=headers, transport=transport, timeout=self.timeout) as client:
            return self._follow(client, url, extensions)

    def _follow(self, client: httpx.Client, url: str, extensions: Extensions) -> Answer:
        target = httpx.URL(url)
        for _ in range(self.most_redirects + 1):
            if self.require_leave:
                self.require_leave(url, target)
            with client.stream("GET", target, extensions=extensions) as response:
                if response.has_redirect_location:
                    target = target.join(response.headers["location"])
                    continue
                if response.status_code == 304 and any(h in client.headers for h in _CONDITIONS.values()):
                    raise _UnchangedError
                if response.status_code not in (200, 203):
                    raise refusal(url, response)
                data = self._body(url, response)
                final = str(target.copy_with(fragment=None, username=None, password=None))
                now = datetime.now(UTC).replace(microsecond=0)
                return Answer(
                    Capture(url, data, final, response.charset_encoding, now), _conditions(response)
                )
        raise HithertoError(url, f"it redirects more than {self.most_redirects} times", SAVE_IT)

    def _body(self, url: str, response: httpx.Response) -> bytes:
        declared = response.headers.get("content-length", "")
        body = bytearray()
        if not (declared.isdigit() and int(declared) > self.most_bytes):
            for chunk in response.iter_raw():
                body += chunk
                if len(body) > self.most_bytes:
                    break
            else:
                coding = response.headers.get("content-encoding", "")
                data = codings.decoded(url, bytes(body), coding, self.most_bytes)
                if len(data) <= self.most_bytes:
                    return data
        cause = f"it is over the limit of {self.most_bytes / 1e6:g} MB for one address"
        raise HithertoError(url, cause, "If it is an archive of many reports, download it and give the file.")


def _conditions(response: httpx.Response) -> dict[str, str]:
    given = {ask: response.headers.get(name, "") for name, ask in _CONDITIONS.items()}
    # A value that cannot be sent back would fail every later request.
    return {ask: value for ask, value in given.items() if value and value.isascii() and value.isprintable()}
