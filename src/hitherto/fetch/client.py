"""One GET, with a deadline, a size cap, and few redirects and retries."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version

import httpx

from hitherto.fetch.guard import GuardedTransport, Resolver
from hitherto.fetch.refusals import SAVE_IT, PassingError, refusal
from hitherto.model.capture import Capture
from hitherto.model.errors import HithertoError

_CONDITIONS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}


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
        # A gzipped body is passed on as it is: the readers inflate it within their limits.
        headers = {"User-Agent": f"hitherto/{version('hitherto')}", "Accept-Encoding": "gzip"}
        transport = GuardedTransport(self.guard) if self.guard else None
        try:
            with httpx.Client(headers={**headers, **conditions}, transport=transport) as client:
                return self._follow(client, url)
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

    def _follow(self, client: httpx.Client, url: str) -> Answer:
        deadline = time.monotonic() + self.timeout
        target = httpx.URL(url)
        for _ in range(self.most_redirects + 1):
            with client.stream("GET", target, timeout=max(0.001, deadline - time.monotonic())) as response:
                if response.has_redirect_location:
                    target = target.join(response.headers["location"])
                    continue
                if response.status_code == 304 and any(h in client.headers for h in _CONDITIONS.values()):
                    raise _UnchangedError
                if response.status_code not in (200, 203):
                    raise refusal(url, response)
                data = self._body(url, response, deadline)
                final = str(target.copy_with(fragment=None, username=None, password=None))
                now = datetime.now(UTC).replace(microsecond=0)
                return Answer(
                    Capture(url, data, final, response.charset_encoding, now), _conditions(response)
                )
        raise HithertoError(url, f"it redirects more than {self.most_redirects} times", SAVE_IT)

    def _body(self, url: str, response: httpx.Response, deadline: float) -> bytes:
        declared = response.headers.get("content-length", "")
        body = bytearray()
        if not (declared.isdigit() and int(declared) > self.most_bytes):
            for chunk in response.iter_raw():
                body += chunk
                if len(body) > self.most_bytes:
                    break
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("the body came too slowly")
            else:
                return bytes(body)
        cause = f"it is over the limit of {self.most_bytes / 1e6:g} MB for one address"
        raise HithertoError(url, cause, "If it is an archive of many reports, download it and give the file.")


def _conditions(response: httpx.Response) -> dict[str, str]:
    given = {ask: response.headers.get(name, "") for name, ask in _CONDITIONS.items()}
    # A value that cannot be sent back would fail every later request.
    return {ask: value for ask, value in given.items() if value and value.isascii() and value.isprintable()}
