"""Post JSON to a webhook. Its address is a secret, so no message repeats any of it."""

import httpx

from hitherto.fetch.client import user_agent
from hitherto.fetch.deadline import Extensions, within
from hitherto.fetch.refusals import PassingError, retry_after
from hitherto.model.errors import HithertoError

PLACE = "the webhook"
_KEPT = "The alerts are kept in the story file, and will be posted again."


class Webhook:
    def __init__(self, address: str, timeout: float = 30) -> None:
        self._timeout = timeout
        try:
            self._url = httpx.URL(address.strip())
            is_valid = self._url.scheme in ("http", "https") and bool(self._url.host.encode("idna"))
        except (httpx.InvalidURL, UnicodeError):
            is_valid = False
        if not is_valid or (self._url.port or 0) > 65_535:
            raise HithertoError(PLACE, "this is not a web address", "Give one that starts with https://.")

    def post(self, body: str) -> None:
        """One try. A redirect is not followed, since it would hand the story to somebody else."""

        def exchange(extensions: Extensions) -> httpx.Response:
            headers = {"User-Agent": user_agent(), "Content-Type": "application/json"}
            with (
                httpx.Client(headers=headers, timeout=self._timeout) as client,
                client.stream("POST", self._url, content=body, extensions=extensions) as response,
            ):
                return response

        try:
            response = within(self._timeout, exchange)
        except httpx.TimeoutException:
            raise PassingError(PLACE, f"it did not answer within {self._timeout:g} seconds", _KEPT) from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise PassingError(PLACE, f"it could not be reached ({type(error).__name__})", _KEPT) from None
        if not response.is_success:
            is_busy = response.is_server_error or response.status_code in (408, 429)
            remedy = _KEPT if is_busy else f"Check its address. {_KEPT}"
            failure = PassingError(PLACE, f"it did not take a post (HTTP {response.status_code})", remedy)
            failure.retry_after = retry_after(response)
            raise failure
